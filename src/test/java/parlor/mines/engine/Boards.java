package parlor.mines.engine;

import java.util.BitSet;
import java.util.stream.IntStream;
import parlor.game.grid.Size;

/** Games on layouts written as text: rows joined by "/", with "*" for a mine. */
public final class Boards {
    private Boards() {}

    public static Layout layout(String text) {
        String cells = text.replace("/", "");
        int width = text.contains("/") ? text.indexOf('/') : text.length();
        BitSet mines = new BitSet();
        IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == '*')
                .forEach(mines::set);
        return new Layout(new Size(width, cells.length() / width), mines);
    }

    public static MinesRules rules(String text) {
        Layout layout = layout(text);
        return new MinesRules(new Setup(layout.size(), layout.mineCount()), (setup, start, rng) -> layout);
    }
}
