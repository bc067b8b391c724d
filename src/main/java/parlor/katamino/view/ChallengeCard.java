package parlor.katamino.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import parlor.base.Words;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Challenge;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Shape;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** A picture of a challenge in the book, with the pieces to lay and the number of its solutions. */
public final class ChallengeCard {
    private static final int LARGEST_SCALE = 3;
    private static final Color WOOD = new Color(0xe0b880, Color.Basic.YELLOW);

    private ChallengeCard() {}

    public static void draw(Canvas card, Challenge challenge) {
        Puzzle puzzle = challenge.puzzle();
        int height = card.size().height();
        card.box(Theme.MUTED);
        card.centre(0, Text.of(" " + challenge.number() + " · " + challenge.name() + " ", Theme.STRONG));
        drawBoard(card.part(new Cell(1, 1), new Size(card.size().width() - 2, height - 4)), puzzle.start());
        List<Text> chips = puzzle.start().unused(puzzle.pieces()).stream()
                .map(PieceArt::chip)
                .toList();
        int perRow = (card.size().width() - 2) / 3;
        int inFirst = chips.size() > perRow ? chips.size() / 2 : 0;
        card.centre(height - 3, Text.join(chips.subList(0, inFirst), ""));
        card.centre(height - 2, Text.join(chips.subList(inFirst, chips.size()), ""));
        card.centre(
                height - 1,
                Text.of(
                        " " + Words.number(challenge.distinct())
                                + (challenge.distinct() == 1 ? " solution " : " solutions "),
                        Theme.MUTED));
    }

    private static void drawBoard(Canvas canvas, Arrangement board) {
        Shape shape = board.shape();
        IntFunction<Size> sizeAt = scale ->
                shape.isSolid() ? new SolidView(shape, scale).size() : new BoardView(shape, scale, false).size();
        int scale = IntStream.rangeClosed(2, LARGEST_SCALE)
                .filter(tried -> canvas.size().holds(sizeAt.apply(tried)))
                .max()
                .orElse(1);
        Canvas picture = canvas.centredPart(sizeAt.apply(scale));
        if (shape.isSolid()) {
            Map<Cube, SolidView.Paint> wood = new HashMap<>();
            shape.cubes()
                    .forEach(cube ->
                            wood.put(cube, new SolidView.Paint(PieceArt.shade(WOOD, 92 + 8 * cube.colour()), '#')));
            new SolidView(shape, scale).draw(picture, wood, 0);
        } else {
            new BoardView(shape, scale, false).draw(picture, board.occupants(), piece -> false);
            if (picture.look().paints()) {
                lightenEmptyCells(picture, board, scale);
            }
        }
    }

    /** An empty board is nearly the colour of a dark screen, which would hide a figure's outline. */
    private static void lightenEmptyCells(Canvas picture, Arrangement board, int scale) {
        for (Cell cell : board.shape().cells()) {
            if (board.at(cell).isEmpty()) {
                Color grey = PieceArt.shade(Theme.GREY, (cell.x() + cell.y()) % 2 == 0 ? 100 : 88);
                picture.part(new Cell(2 * scale * cell.x(), scale * cell.y()), new Size(2 * scale, scale))
                        .fill(Style.PLAIN.on(grey));
            }
        }
    }
}
