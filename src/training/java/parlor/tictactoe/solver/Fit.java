package parlor.tictactoe.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;

/** Fits a model to games, in ever smaller steps. */
final class Fit {
    private static final int BATCH = 512;

    /** The positions of so many games are mixed at a time. */
    private static final int GAMES_AT_ONCE = 1500;

    private static final int WITHOUT_SHAPES_ONE_IN = 16;

    private final Model model;
    private final Map<Rule, SearchBoard> boards = new EnumMap<>(Rule.class);
    private final Random random = new Random(1);

    Fit(Model model) {
        this.model = model;
        for (Rule rule : Rule.values()) {
            boards.put(rule, new SearchBoard(TicTacToeRules.gomoku(SelfPlay.SIZE, rule), new Weights(model.toBytes())));
        }
    }

    /** Goes through the games so many times, and prints each round's mean losses. */
    void run(List<PlayedGame> played, int rounds, double firstStep) {
        List<PlayedGame> games = new ArrayList<>(played);
        for (int round = 0; round < rounds; round++) {
            Collections.shuffle(games, random);
            double[] losses = new double[2];
            int count = 0;
            for (int from = 0; from < games.size(); from += GAMES_AT_ONCE) {
                List<Sample> samples = samples(games.subList(from, Math.min(games.size(), from + GAMES_AT_ONCE)));
                Collections.shuffle(samples, random);
                double left = (rounds - round - (double) from / games.size()) / rounds;
                for (Sample sample : samples) {
                    if (random.nextInt(WITHOUT_SHAPES_ONE_IN) == 0) {
                        model.learn(sample, Weights.Head.WITHOUT_SHAPES, new double[2]);
                    } else {
                        model.learn(sample, sample.head(), losses);
                        if (++count % BATCH == 0) {
                            model.step(firstStep * left);
                        }
                    }
                }
            }
            System.out.printf(
                    Locale.ROOT,
                    "%d positions: loss %.4f for values, %.3f for moves%n",
                    count,
                    losses[0] / count,
                    losses[1] / count);
        }
    }

    List<Sample> samples(List<PlayedGame> games) {
        List<Sample> samples = new ArrayList<>();
        games.forEach(game -> samples.addAll(game.samples(boards.get(game.rule()))));
        return samples;
    }
}
