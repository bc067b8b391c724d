package parlor.tictactoe.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;

/** What renju forbids Black, unless the same stone makes five. */
public enum Foul {
    OVERLINE("six or more in a row"),
    TWO_FOURS("two fours at once"),
    TWO_THREES("two open threes at once");

    private static final int FIVE = TicTacToeRules.GOMOKU_WIN;

    private final String words;

    Foul(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    /** Of a black stone on a free cell. The marks are as in a {@link Board}; they are changed, and changed back. */
    public static Optional<Foul> at(Size size, char[] marks, Cell cell) {
        List<Line> lines = TicTacToeRules.AXES.stream()
                .map(axis -> new Line(size, marks, cell, axis))
                .toList();
        marks[size.index(cell)] = 'X';
        Optional<Foul> foul = Optional.empty();
        if (!makesFive(size, marks, cell)) {
            if (lines.stream().anyMatch(line -> line.run() > FIVE)) {
                foul = Optional.of(OVERLINE);
            } else if (lines.stream().mapToInt(Line::fours).sum() > 1) {
                foul = Optional.of(TWO_FOURS);
            } else if (hasTwoThrees(lines)) {
                foul = Optional.of(TWO_THREES);
            }
        }
        marks[size.index(cell)] = '.';
        return foul;
    }

    /** A three counts only if a stone that Black may play makes it an open four, and makes no five at the same time. */
    private static boolean hasTwoThrees(List<Line> lines) {
        List<Line> threes =
                lines.stream().filter(line -> !line.openFourCells().isEmpty()).toList();
        return threes.size() > 1
                && threes.stream()
                                .filter(line -> line.openFourCells().stream()
                                        .anyMatch(cell -> !makesFive(line.size, line.marks, cell)
                                                && at(line.size, line.marks, cell)
                                                        .isEmpty()))
                                .count()
                        > 1;
    }

    private static boolean makesFive(Size size, char[] marks, Cell cell) {
        return TicTacToeRules.AXES.stream().anyMatch(axis -> new Line(size, marks, cell, axis).run() == FIVE);
    }

    /** One of the four lines through a black stone. Places count from that stone. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Line(Size size, char[] marks, Cell centre, Cell axis) {
        int run() {
            return end(1) - end(-1) - 1;
        }

        /** An open four is one four, though it can be completed at either end. */
        int fours() {
            int ways = 0;
            for (int step = -1; step <= 1; step += 2) {
                ways += with(end(step), () -> run() == FIVE) ? 1 : 0;
            }
            return run() == FIVE - 1 ? Math.min(1, ways) : ways;
        }

        List<Cell> openFourCells() {
            return fours() > 0
                    ? List.of()
                    : IntStream.of(end(-1), end(1))
                            .filter(place -> with(place, this::isOpenFour))
                            .mapToObj(this::cell)
                            .toList();
        }

        private boolean isOpenFour() {
            return run() == FIVE - 1 && with(end(-1), () -> run() == FIVE) && with(end(1), () -> run() == FIVE);
        }

        /** Whether the place is free, and something holds once a black stone is there. */
        private boolean with(int place, BooleanSupplier holds) {
            if (mark(place) != '.') {
                return false;
            }
            marks[size.index(cell(place))] = 'X';
            boolean held = holds.getAsBoolean();
            marks[size.index(cell(place))] = '.';
            return held;
        }

        /** The first place in that direction without a black stone. */
        private int end(int step) {
            int place = step;
            while (mark(place) == 'X') {
                place += step;
            }
            return place;
        }

        private char mark(int place) {
            return size.contains(cell(place)) ? marks[size.index(cell(place))] : 'O';
        }

        private Cell cell(int place) {
            return centre.plus(place * axis.x(), place * axis.y());
        }
    }
}
