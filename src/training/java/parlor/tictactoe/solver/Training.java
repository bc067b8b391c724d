package parlor.tictactoe.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import parlor.base.Rng;
import parlor.tictactoe.engine.Rule;

/**
 * Improves gomoku's weights. In each generation they play themselves, and are then fitted to the newest games. All that
 * is done is kept in a folder, so that a run that was stopped goes on where it was.
 */
public final class Training {
    private static final int GAMES = 20_000;
    private static final int POSITIONS_A_MOVE = 2_000;
    private static final int GAMES_KEPT = 150_000;
    private static final List<Rule> RULES = List.of(Rule.FREE, Rule.RENJU, Rule.FREE, Rule.EXACT, Rule.FREE);

    private Training() {}

    /** The arguments are the file of weights, the folder, and how many generations the folder is to hold. */
    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        Path folder = Files.createDirectories(Path.of(args[1]));
        Model model = new Model();
        List<PlayedGame> games = new ArrayList<>();
        for (int generation = 0; generation < Integer.parseInt(args[2]); generation++) {
            Path played = folder.resolve(generation + ".games");
            Path fitted = folder.resolve(generation + ".model");
            play(new Weights(Files.readAllBytes(file)), played, generation, GAMES, POSITIONS_A_MOVE);
            Files.readAllLines(played).forEach(line -> games.add(PlayedGame.read(line)));
            if (Files.exists(fitted)) {
                model.load(fitted);
            } else {
                new Fit(model)
                        .run(
                                games.subList(Math.max(0, games.size() - GAMES_KEPT), games.size()),
                                generation == 0 ? 6 : 2,
                                generation == 0 ? 1 : 0.5);
                Files.write(file, model.toBytes());
                model.save(fitted);
            }
        }
    }

    /** Adds games to a file until it has so many. */
    static void play(Weights weights, Path file, int generation, int games, int positions) throws IOException {
        Files.write(file, List.of(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        for (int done = Files.readAllLines(file).size(); done < games; done += 100) {
            List<String> lines = IntStream.range(done, done + 100)
                    .parallel()
                    .mapToObj(game -> SelfPlay.play(
                                    RULES.get(game % RULES.size()),
                                    weights,
                                    positions,
                                    new Rng(1_000_000L * generation + game))
                            .toString())
                    .toList();
            Files.write(file, lines, StandardOpenOption.APPEND);
        }
    }
}
