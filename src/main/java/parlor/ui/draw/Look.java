package parlor.ui.draw;

/**
 * What one player's terminal can show.
 *
 * @param light whether its own background is light
 */
public record Look(Depth depth, Glyphs glyphs, boolean light) {
    public Look(Depth depth, Glyphs glyphs) {
        this(depth, glyphs, false);
    }

    public enum Depth {
        NONE,
        BASIC,
        INDEXED,
        TRUE_COLOR
    }

    public boolean hasColor() {
        return depth != Depth.NONE;
    }

    /** Whether close shades can be told apart, and half blocks can paint with them. */
    public boolean paints() {
        return (depth == Depth.INDEXED || depth == Depth.TRUE_COLOR) && glyphs != Glyphs.ASCII;
    }
}
