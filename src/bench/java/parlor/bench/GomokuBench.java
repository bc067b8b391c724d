package parlor.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.Match;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.grid.Symmetry;
import parlor.testing.FakeClock;
import parlor.testing.Pty;
import parlor.tictactoe.FittedWeights;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.solver.Calibration;
import parlor.tictactoe.solver.Computer;
import parlor.tictactoe.solver.Level;
import parlor.tictactoe.solver.Solution;

/** A referee: 15x15 under the rule in RULE, each opening played with both colours. */
final class GomokuBench {
    private static final TicTacToeRules RULES = TicTacToeRules.gomoku(
            TicTacToeRules.GOMOKU_SIZE, Words.choose("RULE", System.getenv().getOrDefault("RULE", "free"), Rule.class));
    private static final int MILLIS = Integer.parseInt(System.getenv().getOrDefault("MILLIS", "200"));
    private static final int GAMES = Integer.parseInt(System.getenv().getOrDefault("GAMES", "200"));

    /** A game that lasts so long is called a draw, since neither side has room left to attack. */
    private static final int LONGEST = 140;

    private final int[] late = new int[2];
    private final int[] illegal = new int[2];
    private double slowest;

    private GomokuBench() {}

    static void analyze() {
        TicTacToeRules rules = new TicTacToeRules(new Size(5, 5), 4);
        Samples.report(
                "the empty 5x5 with four, warm",
                "%.0f ms",
                Samples.warm(
                                3,
                                () -> Solution.of(rules, rules.start(), Solution.FULL_BUDGET, Stop.NEVER)
                                        .orElseThrow()
                                        .value())
                        .median());
    }

    static void matches() throws IOException, InterruptedException {
        for (String name : List.of("WINE", "RAPFI", "RAPFI_CLASSICAL")) {
            Optional<String> path = Peer.path(name);
            if (path.isPresent()) {
                new GomokuBench().match(name, path.get());
            }
        }
    }

    /** Plays the build in BASELINE until a sequential test can tell, with 5% error, a gain of 20 Elo from none. */
    static void versions() throws IOException, InterruptedException {
        Optional<String> baseline = Peer.path("BASELINE");
        if (baseline.isEmpty()) {
            return;
        }
        List<Outcome> results = new ArrayList<>();
        double evidence = 0;
        GomokuBench referee = new GomokuBench();
        try (Brain ours = new Brain(Pty.BINARY.toString(), "tictactoe", "engine");
                Brain theirs = new Brain(baseline.get(), "tictactoe", "engine")) {
            for (Iterator<List<Cell>> left = openings().iterator();
                    left.hasNext() && Math.abs(evidence) < Math.log(19); ) {
                List<Cell> opening = left.next();
                for (int seat = 0; seat < 2; seat++) {
                    results.add(referee.play(List.of(ours, theirs), seat, opening));
                }
                double better = 1 / (1 + Math.pow(10, -20 / 400.0));
                evidence = Collections.frequency(results, Outcome.WON) * Math.log(2 * better)
                        + Collections.frequency(results, Outcome.LOST) * Math.log(2 - 2 * better);
            }
        }
        Samples.report(
                "against the baseline", "%s; log-likelihood ratio %.2f, of 2.94 to accept", score(results), evidence);
    }

    static void chances() {
        Calibration.of(GAMES, Long.parseLong(System.getenv().getOrDefault("POSITIONS_A_MOVE", "10000")))
                .forEach(tenth -> Samples.report("a tenth", "%s", tenth));
    }

    /** Each level against the one below. */
    static void levels() {
        Computer computer = new Computer(RULES, FittedWeights::get);
        List<List<Cell>> openings = openings();
        for (int index = 1; index < Level.NUMBERED.size(); index++) {
            List<Level> pair = Level.NUMBERED.subList(index - 1, index + 1);
            List<Outcome> results = IntStream.range(0, GAMES)
                    .parallel()
                    .mapToObj(game -> {
                        Rng rng = new Rng(game);
                        Board board = openings.get(game / 2).stream()
                                .reduce(RULES.start(), RULES::marked, (one, other) -> other);
                        while (board.winner().isEmpty() && board.moves() < LONGEST) {
                            board = RULES.marked(
                                    board,
                                    computer.choose(
                                            pair.get(board.turn().seat() == game % 2 ? 1 : 0), board, rng, Stop.NEVER));
                        }
                        return RULES.outcome(board, game % 2);
                    })
                    .toList();
            Samples.report("level " + (index + 1) + " against " + index, "%s", score(results));
        }
    }

    private void match(String name, String path) throws IOException, InterruptedException {
        List<Outcome> results = new ArrayList<>();
        try (Brain ours = new Brain(Pty.BINARY.toString(), "tictactoe", "engine").reporting();
                Brain theirs = new Brain(path)) {
            for (List<Cell> opening : openings()) {
                for (int seat = 0; seat < 2; seat++) {
                    results.add(play(List.of(ours, theirs), seat, opening));
                }
            }
            Samples.report("against " + name, "%s", score(results));
            Samples.report(
                    "  ours", "late %d, illegal %d, slowest %.0f ms; %s", late[0], illegal[0], slowest, ours.speed());
            Samples.report("  theirs", "late %d, illegal %d; %s", late[1], illegal[1], theirs.speed());
        }
    }

    /** The interval comes from the spread of the pairs of games that share an opening. */
    private static String score(List<Outcome> results) {
        double[] pairs = new double[results.size() / 2];
        for (int game = 0; game < results.size(); game++) {
            pairs[game / 2] += results.get(game) == Outcome.WON ? 50 : results.get(game) == Outcome.LOST ? 0 : 25;
        }
        double mean = DoubleStream.of(pairs).average().orElseThrow();
        double error = 1.96
                * Math.sqrt(DoubleStream.of(pairs)
                                .map(pair -> (pair - mean) * (pair - mean))
                                .sum()
                        / (pairs.length - 1)
                        / pairs.length);
        int won = Collections.frequency(results, Outcome.WON);
        int lost = Collections.frequency(results, Outcome.LOST);
        return String.format(
                Locale.ROOT,
                "%.1f%% (95%%: %.1f to %.1f): won %d, drew %d, lost %d",
                mean,
                mean - error,
                mean + error,
                won,
                results.size() - won - lost,
                lost);
    }

    /**
     * One for each pair of games. The file has an opening a line, as Gomocup gives them: x,y pairs from the centre. Each time
     * that the list runs out it is used again, turned another way. Without a file they are random ones that the engine finds even.
     */
    private static List<List<Cell>> openings() {
        List<List<Cell>> listed = Peer.path("OPENINGS").map(GomokuBench::read).orElse(List.of());
        if (listed.isEmpty()) {
            return Calibration.evenOpenings(RULES.rule(), GAMES / 2);
        }
        return IntStream.range(0, GAMES / 2)
                .mapToObj(pair -> listed.get(pair % listed.size()).stream()
                        .map(cell -> List.of(Symmetry.values())
                                .get(pair / listed.size() % 8)
                                .apply(cell, RULES.size()))
                        .toList())
                .toList();
    }

    private static List<List<Cell>> read(String file) {
        try {
            return Files.readAllLines(Path.of(file)).stream()
                    .filter(line -> !line.isBlank())
                    .map(line -> Pattern.compile("(-?\\d+),(-?\\d+)")
                            .matcher(line)
                            .results()
                            .map(pair -> RULES.size()
                                    .centre()
                                    .plus(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2))))
                            .toList())
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** An illegal move loses. A late one is counted, and stands. */
    private Outcome play(List<Brain> brains, int ourSeat, List<Cell> opening) throws IOException, InterruptedException {
        Match<Board, Cell> match = new Match<>(RULES, new Rng(0), new FakeClock());
        List<Cell> moves = new ArrayList<>(opening);
        opening.forEach(cell -> match.play(match.state().turn().seat(), cell).orThrow());
        for (Brain brain : brains) {
            brain.newGame(RULES, MILLIS);
        }
        double previous = MILLIS;
        while (!match.over() && moves.size() < LONGEST) {
            int seat = match.state().turn().seat();
            int who = seat == ourSeat ? 0 : 1;
            Thread.sleep(who == 1 ? (long) Math.max(0, 50 - previous) : 0);
            long start = System.nanoTime();
            Cell move = brains.get(who).move(moves);
            previous = (System.nanoTime() - start) / 1e6;
            late[who] += previous > MILLIS ? 1 : 0;
            slowest = Math.max(slowest, who == 0 ? previous : 0);
            if (match.play(seat, move).refusal().isPresent()) {
                illegal[who]++;
                return who == 0 ? Outcome.LOST : Outcome.WON;
            }
            moves.add(move);
        }
        return match.view().outcome(ourSeat);
    }
}
