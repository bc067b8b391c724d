package parlor.tictactoe.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.tictactoe.FittedWeights;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;

/** Checks that a chance means what it says, on games of self-play that the weights were not fitted to. */
public final class Calibration {
    private static final int TENTHS = 10;
    private static final int LONGEST = 140;

    private Calibration() {}

    /** For each tenth: how many positions had such a chance, the mean of their chances, and what they then scored. */
    public static List<String> of(int games, long positions) {
        double[][] sums = new double[TENTHS][3];
        IntStream.range(0, games)
                .parallel()
                .mapToObj(game -> play(positions, new Rng(-1_000_000 - game)))
                .toList()
                .stream()
                .flatMap(List::stream)
                .forEach(seen -> {
                    double[] tenth = sums[(int) (TENTHS * seen[0])];
                    tenth[0]++;
                    tenth[1] += seen[0];
                    tenth[2] += seen[1];
                });
        return Stream.of(sums)
                .map(tenth -> String.format(
                        Locale.ROOT,
                        "%.0f positions: said %.1f%%, scored %.1f%%",
                        tenth[0],
                        100 * tenth[1] / tenth[0],
                        100 * tenth[2] / tenth[0]))
                .toList();
    }

    /** Each position that is not proved, as its chance and the score of its side to move. */
    private static List<double[]> play(long positions, Rng rng) {
        TicTacToeRules rules = TicTacToeRules.gomoku(SelfPlay.SIZE, Rule.FREE);
        Searcher searcher = new Searcher(rules, FittedWeights.get(), positions);
        Board board = rules.from(SelfPlay.opening(rules, searcher, 400, 0, rng)).start();
        List<double[]> seen = new ArrayList<>();
        Searcher.Choice choice = searcher.choose(board, positions, Stop.NEVER);
        while (!choice.isProved() && board.moves() < LONGEST) {
            seen.add(new double[] {choice.chance(), 0});
            board = rules.marked(board, choice.cell());
            choice = searcher.choose(board, positions, Stop.NEVER);
        }
        double score = choice.isProved() ? choice.chance() : 0.5;
        for (int index = seen.size() - 1; index >= 0; index--) {
            score = 1 - score;
            seen.get(index)[1] = score;
        }
        return seen;
    }

    /** Openings that a search finds about even, for matches. */
    public static List<List<Cell>> evenOpenings(Rule rule, int count) {
        TicTacToeRules rules = TicTacToeRules.gomoku(SelfPlay.SIZE, rule);
        Searcher searcher = new Searcher(rules, FittedWeights.get(), 20_000);
        Rng rng = new Rng(-1);
        return Stream.generate(() -> SelfPlay.opening(rules, searcher, 70, 20_000, rng))
                .limit(count)
                .toList();
    }
}
