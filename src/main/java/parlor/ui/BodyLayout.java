package parlor.ui;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.ui.draw.Text;

/**
 * Where a scene's board stands in the room between the header and the message, and its result panel if it has one.
 *
 * @param panel the lines of the result, or none if there is no result or no room for it
 * @param beside whether the panel is a box beside the board, rather than rows under it
 */
record BodyLayout(Cell corner, Size board, List<Text> panel, Cell panelCorner, int panelWidth, boolean beside) {
    /** A border and a blank on each side. */
    static final int PADDING = 4;

    private static final int NARROWEST = 22;
    private static final int WIDEST = 34;

    /** The board keeps its size if the panel can stand beside or under it, and otherwise shrinks if it can. */
    static BodyLayout of(Size room, Scene scene, int keyRows) {
        Size whole = scene.layOut(room);
        ResultPanel result = scene.result().orElse(null);
        if (result == null || !room.holds(whole)) {
            return alone(room, whole);
        }
        List<Text> rows = result.asRows(room.width() - 2);
        return beside(room, whole, result, keyRows)
                .or(() -> under(room, whole, rows))
                .or(() -> withLessSaid(room, scene, whole, result, keyRows))
                .or(() -> beside(
                        room,
                        scene.layOut(new Size(Math.max(0, room.width() - NARROWEST - 8), room.height())),
                        result,
                        keyRows))
                .or(() -> under(
                        room, scene.layOut(new Size(room.width(), Math.max(0, room.height() - rows.size()))), rows))
                .orElseGet(() -> alone(room, scene.layOut(room)));
    }

    /** A board whose cells cannot shrink would have to scroll, so the notes give way first. The review has them whole. */
    private static Optional<BodyLayout> withLessSaid(
            Size room, Scene scene, Size whole, ResultPanel result, int keyRows) {
        boolean shrinks =
                scene.layOut(new Size(room.width(), whole.height() - 1)).width() < whole.width();
        scene.layOut(room);
        if (shrinks || result.leastRows() > 0) {
            return Optional.empty();
        }
        return Stream.iterate(result.shortened(), Optional::isPresent, longer -> longer.flatMap(ResultPanel::shortened))
                .map(Optional::orElseThrow)
                .flatMap(shorter ->
                        beside(room, whole, shorter, keyRows)
                                .or(() -> under(room, whole, shorter.asRows(room.width() - 2)))
                                .stream())
                .findFirst();
    }

    static BodyLayout alone(Size room, Size board) {
        Cell corner = new Cell((room.width() - board.width()) / 2, (room.height() - board.height()) / 2);
        return new BodyLayout(corner, board, List.of(), Cell.ORIGIN, 0, false);
    }

    /** The first row that neither the board nor rows under it use. */
    int bottom() {
        return beside || panel.isEmpty() ? corner.y() + board.height() : panelCorner.y() + panel.size();
    }

    /** The board moves left only as far as it must. */
    private static Optional<BodyLayout> beside(Size room, Size board, ResultPanel result, int keyRows) {
        int spare = room.width() - board.width();
        int gap = spare > WIDEST + 6 ? 3 : 1;
        int width = Math.min(WIDEST, spare - gap - (spare > NARROWEST + 2 ? 2 : 0));
        if (width < NARROWEST || !room.holds(board)) {
            return Optional.empty();
        }
        List<Text> lines = result.asColumn(width - PADDING);
        int height = lines.size() + keyRows + 2;
        int left = Math.min(spare / 2, Math.max(0, spare - gap - width - 1));
        Cell corner = new Cell(left, (room.height() - board.height()) / 2);
        Cell panelCorner = new Cell(left + board.width() + gap, (room.height() - height) / 2);
        return height > room.height()
                ? Optional.empty()
                : Optional.of(new BodyLayout(corner, board, lines, panelCorner, width, true));
    }

    private static Optional<BodyLayout> under(Size room, Size board, List<Text> rows) {
        int spare = room.height() - board.height() - rows.size();
        if (spare < 0 || !room.holds(board)) {
            return Optional.empty();
        }
        int gap = Math.min(1, spare);
        int top = Math.min((room.height() - board.height()) / 2, spare - gap);
        Cell corner = new Cell((room.width() - board.width()) / 2, top);
        return Optional.of(
                new BodyLayout(corner, board, rows, new Cell(0, top + board.height() + gap), room.width(), false));
    }
}
