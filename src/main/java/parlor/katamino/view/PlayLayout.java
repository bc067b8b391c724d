package parlor.katamino.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Shape;
import parlor.ui.draw.Canvas;

/** The board in the middle, and the tray under it or on both sides of it. */
record PlayLayout(BoardView board, Cell boardCorner, Tray tray, Size size) {
    private static final int WIDEST_GAP = 4;
    private static final int NARROWEST_TRAY = 32;
    private static final int FEWEST_SLOTS = 4;

    /** The largest board that fits with all the pieces, or else with a tray that scrolls; or else the smallest layout. */
    static PlayLayout fitting(Shape shape, List<Piece> pieces, Size room) {
        BoardView bare = new BoardView(shape, 1, false);
        List<BoardView> views = new ArrayList<>(BoardView.choices(shape, true));
        views.add(bare);
        views.removeIf(view -> !room.holds(view.size()));
        if (pieces.isEmpty()) {
            BoardView view = views.isEmpty() ? bare : views.get(0);
            return new PlayLayout(view, Cell.ORIGIN, Tray.NONE, view.size());
        }
        Optional<PlayLayout> withSolids = views.stream()
                .filter(view -> view.unit() > 0 && view.panels().area() >= shape.depth())
                .flatMap(view ->
                        around(view, Tray.ofSolids(pieces, Math.min(2, view.unit())), pieces.size(), room).stream())
                .findFirst();
        if (withSolids.isPresent()) {
            return withSolids.get();
        }
        Tray smallest = Tray.sizedFor(pieces, 1);
        for (BoardView view : views) {
            // The tray's cells are never larger than the board's, nor lost beside them.
            int widest = Math.max(2, Integer.highestOneBit(view.scale()));
            for (int cellWidth = widest; 4 * cellWidth >= view.scale(); cellWidth /= 2) {
                Optional<PlayLayout> layout = around(view, Tray.sizedFor(pieces, cellWidth), pieces.size(), room);
                if (layout.isPresent()) {
                    return layout.get();
                }
            }
            // Rather than shrink the board to its smallest, a long tray scrolls.
            boolean small = view.scale() <= 2 && view.unit() <= 2 && pieces.size() > Piece.ALL.size();
            int fewest = view.scale() > 1 ? Piece.ALL.size() : FEWEST_SLOTS;
            for (int slots = Math.min(
                            pieces.size() - 1, room.area() / smallest.slot().area());
                    small && slots >= fewest;
                    slots--) {
                Optional<PlayLayout> layout = around(view, smallest, slots, room);
                if (layout.isPresent()) {
                    return layout.get();
                }
            }
        }
        return below(bare, smallest, pieces.size() > Piece.ALL.size() ? FEWEST_SLOTS : pieces.size(), room);
    }

    private static Optional<PlayLayout> around(BoardView board, Tray tray, int slots, Size room) {
        return Stream.of(below(board, tray, slots, room), beside(board, tray, slots, room))
                .filter(layout -> room.holds(layout.size))
                .findFirst();
    }

    private static PlayLayout below(BoardView board, Tray tray, int slots, Size room) {
        int most = Math.max(NARROWEST_TRAY, room.width()) / tray.slot().width();
        int columns = groups(slots, groups(slots, most));
        Size block = tray.block(slots, columns);
        int top = board.size().height() + 1;
        Size size = new Size(Math.max(board.size().width(), block.width()), top + block.height());
        return new PlayLayout(
                board,
                new Cell((size.width() - board.size().width()) / 2, 0),
                tray.with(slots, columns, new Cell((size.width() - block.width()) / 2, top)),
                size);
    }

    private static PlayLayout beside(BoardView board, Tray tray, int slots, Size room) {
        int half = groups(slots, 2);
        int columns = groups(half, room.height() / tray.slot().height());
        Size wing = tray.block(half, columns);
        int gap = Math.max(1, Math.min(WIDEST_GAP, (room.width() - board.size().width()) / 2 - wing.width() - 1));
        Size size = new Size(
                board.size().width() + 2 * (gap + wing.width()),
                Math.max(board.size().height(), wing.height()));
        int top = (size.height() - wing.height() + 1) / 2;
        Tray wings = tray.with(half, columns, new Cell(0, top))
                .with(slots - half, columns, new Cell(size.width() - wing.width(), top));
        return new PlayLayout(
                board,
                new Cell(wing.width() + gap, (size.height() - board.size().height()) / 2),
                wings,
                size);
    }

    /** How many groups of at most this size hold so many things. A group holds at least one. */
    private static int groups(int things, int most) {
        return (things - 1) / Math.max(1, most) + 1;
    }

    /** With this layer in view, where there is room for only one. */
    PlayLayout showing(int layer) {
        return new PlayLayout(board.showing(layer), boardCorner, tray, size);
    }

    Canvas boardArea(Canvas canvas) {
        return canvas.part(boardCorner, board.size());
    }

    Optional<Cube> cubeAt(Cell onScreen) {
        return board.cubeAt(onScreen.minus(boardCorner));
    }
}
