package parlor.tictactoe.engine;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;

/**
 * A state of the game.
 *
 * @param marks one character for each cell, in reading order: "X", "O" or "."
 * @param line the cells of the winning line, or lines; empty while there is none
 * @param latest the last two moves, if they are known
 * @param awarded the side that has won without a line, as White does after a {@link Foul}
 */
public record Board(
        Size size, String marks, List<Cell> line, List<Cell> latest, Opening opening, Optional<Mark> awarded) {
    private static final char FREE = '.';

    public Board(Size size, String marks, List<Cell> line) {
        this(size, marks, line, List.of(), Opening.KEPT, Optional.empty());
    }

    public Board with(Opening changed) {
        return new Board(size, marks, line, latest, changed, awarded);
    }

    public Board awardedTo(Mark winner) {
        return new Board(size, marks, line, latest, opening, Optional.of(winner));
    }

    /** The seat of the player who has that mark. */
    public int seatOf(Mark mark) {
        return (opening == Opening.SWAPPED ? mark.other() : mark).seat();
    }

    public Mark markOf(int seat) {
        return seatOf(Mark.X) == seat ? Mark.X : Mark.O;
    }

    /** In a swap2 opening, a player also lays stones of the other colour. */
    public int seatToMove() {
        return opening.over() ? seatOf(turn()) : opening.seat();
    }

    public static Board empty(Size size) {
        return new Board(size, String.valueOf(FREE).repeat(size.area()), List.of());
    }

    public Optional<Mark> at(Cell cell) {
        char mark = size.contains(cell) ? marks.charAt(size.index(cell)) : FREE;
        if (mark == FREE) {
            return Optional.empty();
        }
        return Optional.of(mark == 'X' ? Mark.X : Mark.O);
    }

    public int moves() {
        int count = 0;
        for (int index = 0; index < marks.length(); index++) {
            count += marks.charAt(index) == FREE ? 0 : 1;
        }
        return count;
    }

    /** The free cells, in reading order. */
    public List<Cell> free() {
        return size.cells().stream().filter(cell -> at(cell).isEmpty()).toList();
    }

    public List<Cell> cellsOf(Mark mark) {
        return size.cells().stream()
                .filter(cell -> at(cell).equals(Optional.of(mark)))
                .toList();
    }

    /** As {@link #cellsOf}, but with that side's latest move at the end. */
    public List<Cell> newestLast(Mark mark) {
        return cellsOf(mark).stream()
                .sorted(Comparator.comparing(latest::contains))
                .toList();
    }

    public Mark turn() {
        return moves() % 2 == 0 ? Mark.X : Mark.O;
    }

    public Optional<Mark> winner() {
        return line.isEmpty() ? awarded : at(line.get(0));
    }

    public boolean full() {
        return marks.indexOf(FREE) < 0;
    }

    String marksWith(Cell cell, Mark mark) {
        int index = size.index(cell);
        return marks.substring(0, index) + mark + marks.substring(index + 1);
    }

    /** Rows joined by "/", such as "X../.O./...". */
    @Override
    public String toString() {
        StringJoiner rows = new StringJoiner("/");
        for (int start = 0; start < marks.length(); start += size.width()) {
            rows.add(marks.substring(start, start + size.width()));
        }
        return rows.toString();
    }
}
