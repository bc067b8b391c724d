package parlor.mines.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Pixels;

/** The signs as pictures of 5 by 6 pixels, for cells in which a character would be lost. */
final class Sprites {
    private static final String SIGNS = "12345678⚑✱@✗✓?";
    private static final int WIDTH = 5;
    private static final List<String> ROWS = List.of(
            "..#.. .###. ####. #..#. ##### .###. ##### .###. .##.. #.#.# #.#.# ..... ..... .###.",
            ".##.. #...# ....# #..#. #.... #.... ....# #...# .#### .###. .###. #...# ....# #...#",
            "..#.. ...#. .###. #..#. ####. ####. ...#. .###. .###. ##### ##.## .#.#. ....# ...#.",
            "..#.. ..#.. ....# ##### ....# #...# ..#.. #...# .#... ##### ##.## ..#.. #..#. ..#..",
            "..#.. .#... ....# ...#. ....# #...# ..#.. #...# .#... .###. .###. .#.#. .##.. .....",
            ".###. ##### ####. ...#. ####. .###. ..#.. .###. ###.. #.#.# #.#.# #...# .#... ..#..");

    private Sprites() {}

    /** Draws the tile's sign in the middle of three rows. Returns whether there is a picture of it. */
    static boolean draw(Canvas canvas, Tile tile) {
        int which = SIGNS.indexOf(tile.sign());
        if (which < 0 || !canvas.look().paints()) {
            return false;
        }
        Pixels pixels = new Pixels(canvas.centredPart(new Size(WIDTH, ROWS.size() / 2)));
        for (Cell pixel : pixels.size().cells()) {
            if (ROWS.get(pixel.y()).charAt(which * (WIDTH + 1) + pixel.x()) == '#') {
                pixels.fill(
                        pixel.x(), pixel.y(), 1, 1, requireNonNull(tile.style().ink()));
            }
        }
        pixels.show();
        return true;
    }
}
