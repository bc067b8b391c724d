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
    private static final int USUAL = 26;
    private static final int WIDEST = 34;

    /** The board stays where it is if the result, or less of it, fits beside or under it. Otherwise it moves, or shrinks. */
    static BodyLayout of(Size room, Scene scene, int keyRows) {
        Size whole = scene.layOut(room);
        ResultPanel result = scene.result().orElse(null);
        if (!room.holds(whole)) {
            return alone(room, whole);
        }
        BodyLayout playing = withRoomForResult(room, whole, scene.resultRows());
        if (result == null) {
            return playing;
        }
        List<Text> rows = result.asRows(room.width() - 2);
        // With no message, its row is free too.
        Size free = new Size(room.width(), room.height() + (scene.message().width() == 0 ? 1 : 0));
        Stream<ResultPanel> versions = scene.resultRows() == 0
                ? Stream.of()
                : Stream.iterate(
                                Optional.of(result),
                                Optional::isPresent,
                                longer -> longer.flatMap(ResultPanel::shortened))
                        .map(Optional::orElseThrow);
        return versions.flatMap(version -> playing
                        .besideAsItIs(room, version, keyRows)
                        .or(() -> playing.underAsItIs(free, version.asRows(room.width() - 2)))
                        .stream())
                .findFirst()
                .or(() -> beside(room, whole, result, keyRows))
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
        return at(corner, board);
    }

    /** In the middle, unless that would leave no place for the result. */
    private static BodyLayout withRoomForResult(Size room, Size board, int rows) {
        Cell corner = alone(room, board).corner();
        int across = room.width() - board.width();
        int down = room.height() + 1 - board.height();
        if (rows > 0 && across - corner.x() < USUAL + 1) {
            if (down >= rows) {
                corner = new Cell(corner.x(), Math.min(corner.y(), down - rows));
            } else if (across > NARROWEST) {
                corner = new Cell(Math.max(0, across - USUAL - 1), corner.y());
            }
        }
        return at(corner, board);
    }

    private Optional<BodyLayout> besideAsItIs(Size room, ResultPanel result, int keyRows) {
        int spare = room.width() - corner.x() - board.width();
        int gap = spare > WIDEST + 3 ? 3 : 1;
        int width = Math.min(WIDEST, spare - gap);
        if (width < NARROWEST) {
            return Optional.empty();
        }
        List<Text> lines = result.asColumn(width - PADDING);
        int height = lines.size() + keyRows + 2;
        Cell at = new Cell(corner.x() + board.width() + gap, (room.height() - height) / 2);
        return height > room.height()
                ? Optional.empty()
                : Optional.of(new BodyLayout(corner, board, lines, at, width, true));
    }

    private Optional<BodyLayout> underAsItIs(Size room, List<Text> rows) {
        int spare = room.height() - bottom() - rows.size();
        return spare < 0
                ? Optional.empty()
                : Optional.of(new BodyLayout(
                        corner, board, rows, new Cell(0, bottom() + (spare > 1 ? 1 : 0)), room.width(), false));
    }

    /** The first row that neither the board nor rows under it use. */
    int bottom() {
        return beside || panel.isEmpty() ? corner.y() + board.height() : panelCorner.y() + panel.size();
    }

    /** The board moves left only as far as it must. */
    private static Optional<BodyLayout> beside(Size room, Size board, ResultPanel result, int keyRows) {
        Cell middle = alone(room, board).corner();
        int left = Math.min(middle.x(), Math.max(0, room.width() - board.width() - WIDEST - 2));
        return room.holds(board)
                ? at(new Cell(left, middle.y()), board).besideAsItIs(room, result, keyRows)
                : Optional.empty();
    }

    private static Optional<BodyLayout> under(Size room, Size board, List<Text> rows) {
        Cell middle = alone(room, board).corner();
        int top = Math.min(middle.y(), Math.max(0, room.height() - board.height() - rows.size() - 2));
        return room.holds(board) ? at(new Cell(middle.x(), top), board).underAsItIs(room, rows) : Optional.empty();
    }

    private static BodyLayout at(Cell corner, Size board) {
        return new BodyLayout(corner, board, List.of(), Cell.ORIGIN, 0, false);
    }
}
