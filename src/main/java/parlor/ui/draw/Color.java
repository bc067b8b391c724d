package parlor.ui.draw;

/**
 * A colour, and what stands in for it on a terminal with only the basic sixteen.
 *
 * @param rgb as 0xRRGGBB
 */
public record Color(int rgb, Basic basic) {
    public enum Basic {
        /** The terminal's own text or background colour. */
        DEFAULT,
        BLACK,
        RED,
        GREEN,
        YELLOW,
        BLUE,
        MAGENTA,
        CYAN,
        WHITE
    }
}
