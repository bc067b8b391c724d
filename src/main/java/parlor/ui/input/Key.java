package parlor.ui.input;

import java.util.Locale;

/** A key press: a character, or the name of a key that types none. */
public record Key(String name) implements Event {
    public static final Key UP = new Key("Up");
    public static final Key DOWN = new Key("Down");
    public static final Key LEFT = new Key("Left");
    public static final Key RIGHT = new Key("Right");
    public static final Key HOME = new Key("Home");
    public static final Key END = new Key("End");
    public static final Key PAGE_UP = new Key("PgUp");
    public static final Key PAGE_DOWN = new Key("PgDn");
    public static final Key SPACE = new Key("Space");
    public static final Key ENTER = new Key("Enter");
    public static final Key TAB = new Key("Tab");
    public static final Key BACK_TAB = new Key("Shift-Tab");
    public static final Key BACKSPACE = new Key("Backspace");
    public static final Key ESCAPE = new Key("Esc");

    public static final Key DELETE = new Key("Delete");

    /** With a capital letter. */
    public static Key control(char letter) {
        return new Key("Ctrl-" + letter);
    }

    public static Key of(int character) {
        return character == ' ' ? SPACE : new Key(Character.toString(character));
    }

    /** What the key types, or nothing. */
    String text() {
        if (equals(SPACE)) {
            return " ";
        }
        return name.codePointCount(0, name.length()) == 1 ? name : "";
    }

    /** The same key without Shift or Caps Lock. */
    Key unshifted() {
        return name.length() == 1 ? new Key(name.toLowerCase(Locale.ROOT)) : this;
    }
}
