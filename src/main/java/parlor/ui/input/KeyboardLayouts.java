package parlor.ui.input;

import java.util.List;

/** Finds the Latin key under a letter of another script, so that a player need not switch layouts. */
final class KeyboardLayouts {
    /** Each layout's letters, and then the keys that they are on. */
    private static final List<List<String>> LAYOUTS = List.of(
            // Russian, and the letters in which Ukrainian and Belarusian differ
            List.of("йцукенгшщзфывапролдячсмитьбюіў", "qwertyuiopasdfghjklzxcvbnm,.so"),
            // Greek
            List.of("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
            // Hebrew
            List.of("קראטוןםפשדגכעיחלךזסבהנמצתץ", "ertyuiopasdfghjklzxcvbnm,."),
            // Arabic
            List.of("ضصثقفغعهخحشسيبلاتنمئءؤرىةوز", "qwertyuiopasdfghjklzxcvnm,."));

    private KeyboardLayouts() {}

    /** A key that is in no layout is given back as it is. */
    static Key latin(Key key) {
        Key small = key.unshifted();
        if (small.name().length() != 1) {
            return key;
        }
        for (List<String> layout : LAYOUTS) {
            int at = layout.get(0).indexOf(small.name());
            if (at >= 0) {
                char letter = layout.get(1).charAt(at);
                return Key.of(small.equals(key) ? letter : Character.toUpperCase(letter));
            }
        }
        return key;
    }

    /** Whether the key is a letter for which no Latin key is known. */
    static boolean isUnknown(Key key) {
        int character = latin(key).name().codePointAt(0);
        return character > 0x7f && Character.isLetter(character);
    }
}
