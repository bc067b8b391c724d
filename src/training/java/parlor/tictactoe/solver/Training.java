package parlor.tictactoe.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import parlor.base.Rng;

/** Fits gomoku's weights from nothing. Each generation plays itself, and the next is fitted to the newest games. */
public final class Training {
    private record Generation(int games, int positionsAMove) {}

    private static final List<Generation> GENERATIONS = List.of(
            new Generation(500, 400),
            new Generation(700, 400),
            new Generation(1000, 500),
            new Generation(1500, 600),
            new Generation(2500, 800),
            new Generation(4000, 1000),
            new Generation(6000, 1500),
            new Generation(8000, 2500));

    private static final int GENERATIONS_KEPT = 3;
    private static final int ROUNDS = 8;

    private Training() {}

    /** The argument is the file to write, after each generation. */
    public static void main(String[] args) throws IOException {
        Model model = new Model();
        Deque<List<Sample>> kept = new ArrayDeque<>();
        for (int number = 0; number < GENERATIONS.size(); number++) {
            Generation generation = GENERATIONS.get(number);
            Weights weights = new Weights(model.toBytes());
            long seed = 1_000_000L * number;
            kept.addFirst(IntStream.range(0, generation.games())
                    .parallel()
                    .mapToObj(game -> SelfPlay.play(weights, generation.positionsAMove(), new Rng(seed + game)))
                    .flatMap(List::stream)
                    .toList());
            List<Sample> samples = kept.stream().flatMap(List::stream).toList();
            double[] losses = model.fit(samples, ROUNDS);
            if (kept.size() == GENERATIONS_KEPT) {
                kept.removeLast();
            }
            Files.write(Path.of(args[0]), model.toBytes());

            System.out.printf(
                    Locale.ROOT,
                    "generation %d: %d positions; loss %.4f for values, %.3f for moves%n",
                    number + 1,
                    samples.size(),
                    losses[0],
                    losses[1]);
        }
    }
}
