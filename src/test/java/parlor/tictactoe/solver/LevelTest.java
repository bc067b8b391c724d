package parlor.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.tictactoe.FittedWeights;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Positions;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;

class LevelTest {
    private static final TicTacToeRules CLASSIC = TicTacToeRules.CLASSIC;

    private static Cell choose(Level level, TicTacToeRules rules, Board board, Rng rng) {
        return new Computer(rules, FittedWeights::get).choose(level, board, rng, Stop.NEVER);
    }

    private static List<Cell> finest(String position) {
        return Solution.of(CLASSIC, Positions.read(position, 3), Solution.FULL_BUDGET, Stop.NEVER)
                .orElseThrow()
                .finest();
    }

    private static Board after(TicTacToeRules rules, Board board, Cell move) {
        return rules.apply(board, board.turn().seat(), move).orThrow();
    }

    /** Follows every move that best may choose, and every answer. */
    private static void assertNeverLoses(Board board, Mark computer, Set<Board> seen) {
        assertThat(CLASSIC.outcome(board, computer.seat())).as("%s", board).isNotEqualTo(Outcome.LOST);
        if (CLASSIC.outcome(board, 0) == Outcome.UNFINISHED && seen.add(board)) {
            List<Cell> moves = board.turn() == computer ? finest(board.toString()) : board.free();
            if (board.turn() == computer) {
                assertThat(moves).contains(choose(Level.EIGHT, CLASSIC, board, new Rng(seen.size())));
            }
            moves.forEach(move -> assertNeverLoses(after(CLASSIC, board, move), computer, seen));
        }
    }

    @ParameterizedTest
    @EnumSource(Mark.class)
    void bestNeverLosesToAnyOpponent(Mark computer) {
        assertNeverLoses(CLASSIC.start(), computer, new HashSet<>());
    }

    @Test
    void bestWinsFastLosesSlowlyAndSetsTraps() {
        assertThat(finest("XOX/.O./X..")).containsExactly(new Cell(1, 2));
        assertThat(finest("XO./.X./...")).containsExactly(new Cell(2, 2));
        assertThat(finest(".../.../...")).containsExactly(Cell.ORIGIN, new Cell(2, 0), new Cell(0, 2), new Cell(2, 2));
        assertThat(IntStream.range(0, 30)
                        .mapToObj(seed -> choose(Level.EIGHT, CLASSIC, CLASSIC.start(), new Rng(seed)))
                        .distinct())
                .hasSize(4);
    }

    @Test
    void easyAlwaysTakesAWinInOneButDoesNotAlwaysBlock() {
        Function<String, Set<Cell>> choices = position -> IntStream.range(0, 40)
                .mapToObj(seed -> choose(Level.ONE, CLASSIC, Positions.read(position, 3), new Rng(seed)))
                .collect(Collectors.toSet());
        assertThat(choices.apply("XOX/.O./X..")).containsExactly(new Cell(1, 2));
        assertThat(choices.apply("XX./.../O..")).contains(new Cell(2, 0)).hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @CsvSource({
        "3, 3, THREE, ONE, 100",
        "3, 3, EIGHT, TWO, 100",
        "15, 5, THREE, ONE, 100",
        "15, 5, EIGHT, THREE, 2",
        "15, 5, TWO, ONE, 40",
        "15, 5, THREE, TWO, 40",
        "15, 5, FOUR, THREE, 40",
        "15, 5, SIX, FOUR, 10",
        "12, 6, SIX, TWO, 10"
    })
    void eachLevelBeatsTheOneBelow(int side, int win, Level stronger, Level weaker, int games) {
        TicTacToeRules rules = new TicTacToeRules(new Size(side, side), win);
        Rng rng = new Rng(1);
        int lead = 0;
        for (int game = 0; game < games; game++) {
            Board board = rules.start();
            while (rules.outcome(board, 0) == Outcome.UNFINISHED) {
                board = after(
                        rules, board, choose(board.turn().seat() == game % 2 ? stronger : weaker, rules, board, rng));
            }
            Outcome outcome = rules.outcome(board, game % 2);
            lead += outcome == Outcome.WON ? 1 : outcome == Outcome.LOST ? -1 : 0;
        }
        assertThat(lead).isGreaterThan(games / 20);
    }

    private static int minimax(TicTacToeRules rules, Board board) {
        return board.winner().isPresent()
                ? -1
                : board.free().stream()
                        .mapToInt(move -> -minimax(rules, after(rules, board, move)))
                        .max()
                        .orElse(0);
    }

    @Property(seed = "1", tries = 150)
    void valuesAgreeWithPlainMinimax(@ForAll long seed) {
        Rng rng = new Rng(seed);
        TicTacToeRules rules = new TicTacToeRules(new Size(3 + rng.below(2), 3 + rng.below(2)), 3 + rng.below(2));
        Board board = rules.start();
        while (board.free().size() > 7) {
            Board next = after(rules, board, rng.pick(board.free()));
            board = next.winner().isPresent() ? rules.start() : next;
        }
        Board position = board;
        assertThat(Solution.of(rules, position, Solution.FULL_BUDGET, Stop.NEVER)
                        .orElseThrow()
                        .values())
                .hasSize(7)
                .allSatisfy((move, value) -> assertThat(value)
                        .isEqualTo(List.of(Outcome.WON, Outcome.DRAW, Outcome.LOST)
                                .get(1 + minimax(rules, after(rules, position, move)))));
    }

    @Property(seed = "1", tries = 30)
    void aCellWinsByItsPatternsJustWhenItWinsByTheRules(@ForAll long seed) {
        Rng rng = new Rng(seed);
        TicTacToeRules rules = new TicTacToeRules(
                new Size(7 + rng.below(3), 1 + rng.below(8)),
                2 + rng.below(6),
                rng.below(2) == 0 ? Rule.EXACT : Rule.FREE);
        SearchBoard stones = new SearchBoard(rules, FittedWeights.get());
        for (Board board = rules.start(); rules.outcome(board, 0) == Outcome.UNFINISHED; ) {
            int side = board.turn().seat();
            int score = stones.evaluate(side);
            for (Cell cell : board.free()) {
                assertThat(stones.threat(side, rules.size().index(cell)) == Rating.WINS)
                        .isEqualTo(after(rules, board, cell).winner().isPresent());
                stones.put(1 - side, rules.size().index(cell));
                stones.take();
            }
            assertThat(stones.evaluate(side)).isEqualTo(score);
            Cell move = rng.pick(board.free());
            stones.put(side, rules.size().index(move));
            board = after(rules, board, move);
        }
    }
}
