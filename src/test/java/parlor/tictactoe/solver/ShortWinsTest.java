package parlor.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Size;
import parlor.tictactoe.FittedWeights;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Foul;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;

/** Compares the search with one that tries every move, on the rules alone. */
class ShortWinsTest {
    private static final Size SIZE = new Size(9, 9);

    @ParameterizedTest
    @EnumSource(Rule.class)
    void noWinInThreeMovesIsMissedAndNoneIsMadeUp(Rule rule) {
        int positions = Integer.getInteger("positions", 150);
        TicTacToeRules rules = TicTacToeRules.gomoku(SIZE, rule);
        Computer computer = new Computer(rules, FittedWeights::get);
        Rng rng = new Rng(1);
        int wins = 0;
        for (int tried = 0; tried < positions; ) {
            Board board = rules.start();
            for (int stones = 10 + rng.below(24); stones > 0 && !rules.isOver(board); stones--) {
                Board before = board;
                board = rules.marked(
                        board,
                        rng.pick(board.free().stream()
                                .filter(cell -> cell.distance(SIZE.centre()) <= 5
                                        && rules.foul(before, cell).isEmpty())
                                .toList()));
            }
            if (!rules.isOver(board)) {
                tried++;
                boolean forced = new Obvious(rules, board).wins(board.turn(), 3);
                Searcher.Choice choice = computer.forcedWins(3_000).look(board, Stop.NEVER);
                assertThat(choice.score() >= Searcher.WIN - 5).as("%s", board).matches(claimed -> !claimed || forced);
                assertThat(!forced || choice.wins()).as("%s", board).isTrue();
                wins += forced ? 1 : 0;
            }
        }
        assertThat(wins).isBetween(positions / 10, positions * 9 / 10);
    }

    private static final class Obvious {
        private final TicTacToeRules rules;
        private final char[] marks;

        Obvious(TicTacToeRules rules, Board board) {
            this.rules = rules;
            this.marks = board.marks().toCharArray();
        }

        boolean wins(Mark side, int moves) {
            if (any(side, cell -> makesFive(side, cell))) {
                return true;
            }
            return moves > 1 && any(side, cell -> after(side, cell, () -> !escapes(side.other(), moves - 1)));
        }

        private boolean escapes(Mark side, int rivalsMoves) {
            // What does not win against a pass does not win against a move, but for the fouls that a move can undo.
            return any(side, cell -> makesFive(side, cell))
                    || !wins(side.other(), rivalsMoves)
                    || any(side, cell -> after(side, cell, () -> !wins(side.other(), rivalsMoves)));
        }

        private boolean any(Mark side, IntPredicate works) {
            for (int cell = 0; cell < marks.length; cell++) {
                if (marks[cell] == '.'
                        && works.test(cell)
                        && !(rules.rule() == Rule.RENJU
                                && side == Mark.X
                                && Foul.at(SIZE, marks, SIZE.cell(cell)).isPresent())) {
                    return true;
                }
            }
            return false;
        }

        private boolean after(Mark side, int cell, BooleanSupplier holds) {
            marks[cell] = side.name().charAt(0);
            boolean held = holds.getAsBoolean();
            marks[cell] = '.';
            return held;
        }

        private boolean makesFive(Mark side, int cell) {
            char own = side == Mark.X ? 'X' : 'O';
            for (int axis = 0; axis < 4; axis++) {
                int across = axis == 0 ? 0 : 1;
                int down = axis == 0 ? 1 : axis - 2;
                int run = 1;
                for (int way = -1; way <= 1; way += 2) {
                    for (int x = cell % 9 + way * across, y = cell / 9 + way * down;
                            x >= 0 && y >= 0 && x < 9 && y < 9 && marks[9 * y + x] == own;
                            x += way * across, y += way * down) {
                        run++;
                    }
                }
                if (run == 5 || (run > 5 && !rules.rule().isExactFor(side))) {
                    return true;
                }
            }
            return false;
        }
    }
}
