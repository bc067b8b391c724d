package parlor.ui.menu;

import java.util.List;
import java.util.function.Consumer;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Pixels;
import parlor.ui.draw.Style;
import parlor.ui.draw.Theme;

/** What a large window adds to the menu: the name in large letters, and pictures of twice the size. */
final class MenuArt {
    static final int NAME_ROWS = 5;

    private static final List<String> NAME = List.of(
            "###.  .##.  ###.  #...  .##.  ###.",
            "#..#  #..#  #..#  #...  #..#  #..#",
            "###.  ####  ###.  #...  #..#  ###.",
            "#...  #..#  #.#.  #...  #..#  #.#.",
            "#...  #..#  #..#  ####  .##.  #..#");
    private static final int LETTER_PITCH = 6;
    private static final List<Color> COLORS = List.of(Theme.BLUE, Theme.AMBER, Theme.GREEN, Theme.RED);

    private MenuArt() {}

    static void drawName(Canvas canvas) {
        Size size = new Size(NAME.get(0).length(), NAME_ROWS);
        Pixels pixels = new Pixels(canvas.part(
                new Cell(canvas.size().width() / 2 - size.width(), 0), new Size(2 * size.width(), NAME_ROWS)));
        for (Cell at : size.cells()) {
            if (NAME.get(at.y()).charAt(at.x()) == '#') {
                pixels.fill(2 * at.x(), 2 * at.y(), 2, 2, COLORS.get(at.x() / LETTER_PITCH % COLORS.size()));
            }
        }
        pixels.show();
    }

    /** Each character becomes four. Blocks and lines grow, and a letter stays one letter. */
    static void drawDoubled(Canvas canvas, Consumer<Canvas> preview) {
        Canvas small = new Canvas(MenuCard.PREVIEW, canvas.look());
        preview.accept(small);
        for (Cell at : MenuCard.PREVIEW.cells()) {
            int character = small.characterAt(at.x(), at.y());
            String four = switch (character) {
                case '▀' -> "██  ";
                case '▄' -> "  ██";
                case '█', '░', '▒' -> Character.toString(character).repeat(4);
                default ->
                    Character.toString(character) + onward(character, "─┼┌└╭╰", '─', "━┏┗", '━')
                            + onward(character, "│┼┌┐╭╮", '│', "┃┏┓", '┃') + " ";
            };
            Style style = small.styleAt(at.x(), at.y());
            canvas.write(2 * at.x(), 2 * at.y(), four.substring(0, 2), style);
            canvas.write(2 * at.x(), 2 * at.y() + 1, four.substring(2), style);
        }
    }

    /** The thin or thick line that goes on from a character, if one does. */
    private static char onward(int character, String thinOnes, char thin, String thickOnes, char thick) {
        if (thinOnes.indexOf(character) >= 0) {
            return thin;
        }
        return thickOnes.indexOf(character) >= 0 ? thick : ' ';
    }
}
