package parlor.katamino.view;

import java.util.List;
import java.util.Optional;
import parlor.game.Cell;
import parlor.game.Size;
import parlor.katamino.engine.Piece;
import parlor.ui.Canvas;
import parlor.ui.Style;
import parlor.ui.Text;
import parlor.ui.Theme;

/** The twelve pieces in boxes, four to a row. */
final class PieceGrid {
    static final Size GRID = new Size(4, 3);

    private static final Size TILE = new Size(2 * PieceArt.BOX.width() + 6, PieceArt.BOX.height() + 2);
    private static final int PITCH = TILE.width() + 1;
    static final Size SIZE = new Size(GRID.width() * PITCH - 1, GRID.height() * TILE.height());

    private PieceGrid() {}

    static Piece pieceAt(Cell place) {
        return Piece.ALL.get(GRID.index(place));
    }

    static Optional<Cell> placeAt(Cell onScreen) {
        return SIZE.contains(onScreen)
                ? Optional.of(new Cell(onScreen.x() / PITCH, onScreen.y() / TILE.height()))
                : Optional.empty();
    }

    static void draw(Canvas canvas, List<Piece> chosen, Cell cursor) {
        for (Cell place : GRID.cells()) {
            Piece piece = pieceAt(place);
            boolean taken = chosen.contains(piece);
            boolean pointed = place.equals(cursor);
            Canvas tile = canvas.part(new Cell(place.x() * PITCH, place.y() * TILE.height()), TILE);
            tile.box(pointed ? Theme.NOTICE : taken ? Style.PLAIN : Theme.MUTED);
            String label = (taken ? "[x] " : "[ ] ") + piece + " " + piece.id();
            tile.centre(
                    0,
                    Text.of(
                            pointed ? "›" + label + "‹" : " " + label + " ",
                            pointed ? Theme.CURSOR : taken ? Theme.STRONG : Theme.MUTED));
            PieceArt.draw(tile, piece, taken);
        }
    }
}
