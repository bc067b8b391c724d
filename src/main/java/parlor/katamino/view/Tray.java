package parlor.katamino.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Piece;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/**
 * The pieces off the board, each under its letter in a slot of its own. If there are more pieces than slots, it shows a page of them, and the last slot says which.
 *
 * @param cellWidth how many columns a piece's cell takes
 * @param solidUnit that of each piece's {@link SolidView}, or 0 if the pieces are drawn from above
 * @param corners the top left of each slot
 */
record Tray(List<Piece> pieces, int cellWidth, int solidUnit, Size slot, List<Cell> corners) {
    static final Tray NONE = new Tray(List.of(), 1, 0, new Size(0, 0), List.of());
    private static final int LABEL_WIDTH = 5;

    /** A tray with no slots yet, of the size that these pieces need. */
    static Tray sizedFor(List<Piece> pieces, int wantedWidth) {
        int cellWidth = Math.max(PieceArt.narrowestCell(pieces), wantedWidth);
        Size box = PieceArt.box(pieces, cellWidth);
        int gap = cellWidth > 2 ? 2 : 1;
        return new Tray(
                pieces,
                cellWidth,
                0,
                new Size(Math.max(LABEL_WIDTH, box.width()) + gap, box.height() + gap),
                List.of());
    }

    static Tray ofSolids(List<Piece> pieces, int unit) {
        List<Size> sizes = pieces.stream()
                .map(piece -> new SolidView(piece.spins().get(0), unit).size())
                .toList();
        return new Tray(
                pieces,
                1,
                unit,
                new Size(
                        1 + sizes.stream().mapToInt(Size::width).max().orElseThrow(),
                        1 + sizes.stream().mapToInt(Size::height).max().orElseThrow()),
                List.of());
    }

    /** The room for so many slots, in rows of so many. */
    Size block(int slots, int columns) {
        return new Size(columns * slot.width(), (slots + columns - 1) / columns * slot.height());
    }

    /** Adds a block of slots, filled in reading order. */
    Tray with(int slots, int columns, Cell corner) {
        List<Cell> more = new ArrayList<>(corners);
        for (int index = 0; index < slots; index++) {
            more.add(corner.plus(index % columns * slot.width(), index / columns * slot.height()));
        }
        return new Tray(pieces, cellWidth, solidUnit, slot, more);
    }

    boolean scrolls() {
        return corners.size() < pieces.size();
    }

    /** How many pieces show at once. */
    int pageSize() {
        return Math.max(1, corners.size() - (scrolls() ? 1 : 0));
    }

    /** The focus, here and below, is the index of a piece on the page that shows. */
    Optional<Piece> pieceAt(Cell at, int focus) {
        List<Piece> page = page(focus);
        return IntStream.range(0, page.size())
                .filter(index -> slot.contains(at.minus(corners.get(index))))
                .mapToObj(page::get)
                .findFirst();
    }

    boolean isPageNumber(Cell at) {
        return scrolls() && slot.contains(at.minus(corners.get(pageSize())));
    }

    /** The focus that is so many pages on, going round. */
    int scrolled(int focus, int by) {
        return Math.floorMod(focus / pageSize() + by, pages()) * pageSize();
    }

    void draw(Canvas canvas, Arrangement board, Optional<Piece> held, int focus) {
        List<Piece> page = page(focus);

        for (int index = 0; index < page.size(); index++) {
            Piece piece = page.get(index);
            Canvas area = canvas.part(corners.get(index), slot);
            String label = PieceArt.label(piece).length() < slot.width() - 4
                    ? PieceArt.label(piece)
                    : String.valueOf(piece.letter());
            if (board.uses(piece)) {
                area.centre(0, Text.of("  " + label + " ✓", Theme.MUTED));
                continue;
            }
            area.centre(
                    0,
                    held.equals(Optional.of(piece))
                            ? Text.of("› " + label + " ‹", Theme.CURSOR)
                            : Text.of(label, Theme.STRONG));
            if (solidUnit > 0) {
                PieceArt.drawSolid(area.part(new Cell(0, 1), slot), piece, solidUnit);
            } else {
                PieceArt.draw(area.part(new Cell(0, 1), slot), piece, cellWidth);
            }
        }
        if (scrolls()) {
            Canvas area = canvas.part(corners.get(pageSize()), slot);
            area.centre(0, Text.of((focus / pageSize() + 1) + "/" + pages(), Theme.MUTED));
            area.centre(1, Text.of("PgDn", Theme.ACCENT));
        }
    }

    private int pages() {
        return Math.max(1, (pieces.size() + pageSize() - 1) / pageSize());
    }

    private List<Piece> page(int focus) {
        return pieces.stream().skip(scrolled(focus, 0)).limit(pageSize()).toList();
    }
}
