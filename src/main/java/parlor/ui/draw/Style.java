package parlor.ui.draw;

import org.jspecify.annotations.Nullable;

/** How a character is drawn. A colour that is absent is the terminal's own. */
public record Style(@Nullable Color ink, @Nullable Color paper, boolean isBold, boolean isReversed) {
    public static final Style PLAIN = new Style(null, null, false, false);

    public static Style of(Color ink) {
        return new Style(ink, null, false, false);
    }

    public Style on(@Nullable Color background) {
        return new Style(ink, background, isBold, isReversed);
    }

    public Style inked(@Nullable Color foreground) {
        return new Style(foreground, paper, isBold, isReversed);
    }

    public Style bold() {
        return new Style(ink, paper, true, isReversed);
    }

    /** Swaps ink and paper, which shows even where there is no colour. */
    public Style reversed() {
        return new Style(ink, paper, isBold, true);
    }
}
