package parlor.ui.draw;

import org.jspecify.annotations.Nullable;

/** A theme. Scenes draw in the dark one, and the others are made from it, so a new game gets them all. */
public enum Scheme {
    /** Dark, unless the terminal says that its background is light. */
    AUTO,
    DARK,
    LIGHT,
    HIGH_CONTRAST,
    COLOUR_BLIND;

    private static final Color PALE_TABLE = new Color(0xeeeeee, Color.Basic.WHITE);
    private static final Color DEEP_TABLE = new Color(0x000000, Color.Basic.BLACK);
    private static final int MIDDLE = 128;

    /** Recolours a style. The ink of a block character fills an area, so it is not changed for contrast. */
    Style adapt(Style style, boolean block) {
        Color ink = adapt(style.ink());
        Color paper = adapt(style.paper());
        if (ink != null && !block && !style.isReversed()) {
            if (this == LIGHT && (paper == null || paper.equals(PALE_TABLE)) && brightness(ink) > MIDDLE) {
                ink = halfAsBright(ink);
            } else if (this == HIGH_CONTRAST && paper == null) {
                ink = null;
            } else if (this == HIGH_CONTRAST
                    && paper != null
                    && Math.abs(brightness(ink) - brightness(paper)) < MIDDLE) {
                ink = brightness(paper) < MIDDLE ? Theme.WHITE : DEEP_TABLE;
            }
        }
        return style.inked(ink).on(paper);
    }

    private @Nullable Color adapt(@Nullable Color color) {
        if (color == null) {
            return null;
        } else if (color.equals(Theme.TABLE)) {
            return switch (this) {
                case LIGHT -> PALE_TABLE;
                case HIGH_CONTRAST -> DEEP_TABLE;
                case AUTO, DARK, COLOUR_BLIND -> color;
            };
        }
        // Greens turn blue, since they are what is most often confused with red.
        int green = color.rgb() >> 8 & 0xff;
        return this == COLOUR_BLIND && color.basic() == Color.Basic.GREEN
                ? new Color(
                        (color.rgb() & 0xff0000) | (green * 3 / 4) << 8 | Math.min(0xff, green + 48), Color.Basic.CYAN)
                : color;
    }

    private static Color halfAsBright(Color color) {
        Color.Basic basic = color.basic() == Color.Basic.WHITE ? Color.Basic.BLACK : color.basic();
        return new Color(color.rgb() >> 1 & 0x7f7f7f, basic);
    }

    private static int brightness(Color color) {
        return (3 * (color.rgb() >> 16) + 6 * (color.rgb() >> 8 & 0xff) + (color.rgb() & 0xff)) / 10;
    }
}
