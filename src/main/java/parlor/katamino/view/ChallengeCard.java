package parlor.katamino.view;

import java.util.List;
import java.util.stream.IntStream;
import parlor.base.Words;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Challenge;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Shape;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** A picture of a challenge in the book, with the pieces to lay and the number of its solutions. */
public final class ChallengeCard {
    private static final int LARGEST_SCALE = 3;

    private ChallengeCard() {}

    public static void draw(Canvas card, Challenge challenge) {
        Puzzle puzzle = challenge.puzzle();
        int height = card.size().height();
        card.box(Theme.MUTED);
        card.centre(0, Text.of(" " + challenge.number() + " · " + challenge.name() + " ", Theme.STRONG));
        List<Piece> pieces = puzzle.start().unused(puzzle.pieces());
        Canvas inside = card.part(new Cell(1, 1), new Size(card.size().width() - 2, height - 2));
        int bare = sizeAt(puzzle.shape(), 1).height();
        int rows = drawPieces(inside, pieces, bare);
        if (rows + bare < inside.size().height()) {
            rows++;
        }
        drawBoard(
                inside.part(
                        Cell.ORIGIN,
                        new Size(inside.size().width(), inside.size().height() - rows)),
                puzzle.start());
        card.centre(
                height - 1,
                Text.of(
                        " " + Words.number(challenge.distinct())
                                + (challenge.distinct() == 1 ? " solution " : " solutions "),
                        Theme.MUTED));
    }

    /** At the bottom, as pictures or, where the board would not fit above those, as letters. Returns their rows. */
    private static int drawPieces(Canvas canvas, List<Piece> pieces, int boardRows) {
        int cellWidth = PieceArt.narrowestCell(pieces);
        Size slot = PieceArt.box(pieces, cellWidth);
        boolean pictured = boardRows
                        + (slot.height() + 1)
                                * rowsOf(pieces.size(), canvas.size().width() / (slot.width() + 1))
                <= canvas.size().height() + 1;
        Size step = pictured ? new Size(slot.width() + 1, slot.height() + 1) : new Size(3, 1);
        int rows = rowsOf(pieces.size(), canvas.size().width() / step.width());
        int across = rowsOf(pieces.size(), rows);
        Cell corner = new Cell(
                (canvas.size().width() - across * step.width() + 1) / 2,
                canvas.size().height() - rows * step.height() + (pictured ? 1 : 0));
        for (int index = 0; index < pieces.size(); index++) {
            Cell at = corner.plus(index % across * step.width(), index / across * step.height());
            if (pictured) {
                PieceArt.draw(canvas.part(at, slot), pieces.get(index), cellWidth);
            } else {
                canvas.write(at.x(), at.y(), PieceArt.chip(pieces.get(index)));
            }
        }
        return canvas.size().height() - corner.y();
    }

    private static int rowsOf(int things, int across) {
        return (things + Math.max(1, across) - 1) / Math.max(1, across);
    }

    private static Size sizeAt(Shape shape, int scale) {
        return shape.isSolid() ? new SolidView(shape, scale).size() : new BoardView(shape, scale, false).size();
    }

    private static void drawBoard(Canvas canvas, Arrangement board) {
        Shape shape = board.shape();
        int scale = IntStream.rangeClosed(2, LARGEST_SCALE)
                .filter(tried -> canvas.size().holds(sizeAt(shape, tried)))
                .max()
                .orElse(1);
        Canvas picture = canvas.centredPart(sizeAt(shape, scale));
        if (shape.isSolid()) {
            new SolidView(shape, scale).draw(picture, BoardView.inWood(shape), 0);
        } else {
            new BoardView(shape, scale, false).draw(picture, board.occupants(), piece -> false);
        }
    }
}
