package parlor.room;

import java.util.Locale;
import java.util.function.LongSupplier;

/** Secrets that a person can read out and type. Each has 50 bits, in letters and digits that look like no others. */
final class Codes {
    private static final String ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
    private static final int LENGTH = 10;

    private Codes() {}

    static String next(LongSupplier entropy) {
        long bits = entropy.getAsLong();
        StringBuilder code = new StringBuilder();
        for (int place = 0; place < LENGTH; place++) {
            code.append(ALPHABET.charAt((int) (bits >>> (5 * place)) & 31));
        }
        return code.insert(LENGTH / 2, '-').toString();
    }

    /** Letter case, blanks and the dash make no difference. */
    static String tidy(String typed) {
        StringBuilder code = new StringBuilder(typed.toUpperCase(Locale.ROOT).replaceAll("[\\s-]", ""));
        return code.insert(Math.min(code.length(), LENGTH / 2), '-').toString();
    }
}
