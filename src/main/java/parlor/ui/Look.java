package parlor.ui;

/** What one player's terminal can show. */
public record Look(Depth depth, Glyphs glyphs) {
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
