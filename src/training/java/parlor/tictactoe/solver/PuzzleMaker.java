package parlor.tictactoe.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.grid.Cell;
import parlor.tictactoe.FittedWeights;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.format.MoveText;
import parlor.tictactoe.puzzle.Puzzle;

/** Writes gomoku's book of puzzles from games of self-play. With the same weights it comes out the same each time. */
public final class PuzzleMaker {
    private static final Map<Puzzle.Theme, Integer> WANTED =
            Map.of(Puzzle.Theme.FOURS, 120, Puzzle.Theme.THREES, 140, Puzzle.Theme.DEFENCE, 60);
    private static final List<Rule> RULES = List.of(Rule.FREE, Rule.RENJU, Rule.EXACT, Rule.FREE);
    private static final int MOST_STONES = 50;
    private static final int MOST_FOURS = 12;
    private static final int LONGEST_SOLUTION = 17;
    private static final long GLANCE = 1_500;
    private static final long PROOF = 20_000;

    /** A defence must stand against a search of this size, with a fair chance. */
    private static final long DEFENCE = 150_000;

    /** The work is how many positions a fresh search needs to prove the win, or that every other defence loses. */
    private record Found(TicTacToeRules rules, Puzzle.Theme theme, List<Cell> solution, long work) {
        /** A person must also see further ahead in a long line, which a search hardly notices. */
        long difficulty() {
            return work * Math.max(5, solution.size());
        }
    }

    private final List<Found> found = new ArrayList<>();

    private PuzzleMaker() {}

    /** The argument is the file to write. */
    public static void main(String[] args) throws IOException {
        PuzzleMaker maker = new PuzzleMaker();
        for (int game = 0; Stream.of(Puzzle.Theme.values()).anyMatch(maker::needs); game++) {
            maker.search(SelfPlay.play(RULES.get(game % RULES.size()), FittedWeights.get(), 400, new Rng(-1 - game)));
        }
        Files.write(Path.of(args[0]), maker.lines());
    }

    /** Each fifth of the book, by difficulty, has one star more. */
    private List<String> lines() {
        found.sort(Comparator.comparingLong(Found::difficulty));
        List<String> lines = new ArrayList<>();
        for (Puzzle.Theme theme : Puzzle.Theme.values()) {
            for (int rank = 0; rank < found.size(); rank++) {
                Found one = found.get(rank);
                if (one.theme() == theme) {
                    lines.add(String.join(
                            "\t",
                            Integer.toString(lines.size() + 1),
                            Words.of(one.rules().rule()),
                            MoveText.write(one.rules().from()).strip(),
                            Words.of(theme),
                            MoveText.write(one.solution()).strip(),
                            Integer.toString(1 + 5 * rank / found.size())));
                }
            }
        }
        return lines;
    }

    private boolean needs(Puzzle.Theme theme) {
        return found.stream().filter(one -> one.theme() == theme).count() < WANTED.get(theme);
    }

    /** A game gives at most one puzzle, so that no two are alike. */
    private void search(PlayedGame game) {
        List<Cell> stones =
                IntStream.of(game.stones()).mapToObj(SelfPlay.SIZE::cell).toList();
        TicTacToeRules rules = TicTacToeRules.gomoku(SelfPlay.SIZE, game.rule());
        Computer computer = new Computer(rules, FittedWeights::get);
        int first = game.opening().length;
        for (int count = first + 4; count < Math.min(MOST_STONES, stones.size()); count++) {
            int score = game.moves()[3 * (count - first) + 2];
            boolean wins = score > Searcher.DECIDED;
            boolean pressed = score < 0 && score > -Weights.SCORE_SCALE;
            if ((wins && (needs(Puzzle.Theme.FOURS) || needs(Puzzle.Theme.THREES)))
                    || (pressed && needs(Puzzle.Theme.DEFENCE))) {
                TicTacToeRules at = rules.from(stones.subList(0, count));
                if (computer.wins(at.start(), at.start().turn().other()).isEmpty()) {
                    Optional<Found> puzzle =
                            (wins ? win(at, computer) : defence(at, computer)).filter(one -> needs(one.theme()));
                    if (puzzle.isPresent()) {
                        found.add(puzzle.get());
                        return;
                    }
                }
            }
        }
    }

    private Optional<Found> win(TicTacToeRules rules, Computer computer) {
        Board board = rules.start();
        SearchBoard stones = new SearchBoard(rules, FittedWeights.get());
        stones.setUp(
                board.newestLast(Mark.X), board.newestLast(Mark.O), board.turn().seat());
        List<Cell> solution = List.of();
        for (int fours = 0; fours <= MOST_FOURS && solution.isEmpty(); fours++) {
            solution = byFours(stones, board.turn().seat(), fours, new HashSet<>());
        }
        Puzzle.Theme theme = solution.isEmpty() ? Puzzle.Theme.THREES : Puzzle.Theme.FOURS;
        if (solution.isEmpty() && needs(theme)) {
            solution = computer.forcedWins(PROOF).line(board, Stop.NEVER);
        }
        boolean endsInFive = solution.stream()
                .reduce(board, rules::marked, (one, other) -> other)
                .winner()
                .equals(Optional.of(board.turn()));
        if (!endsInFive
                || solution.size() < (theme == Puzzle.Theme.FOURS ? 7 : 5)
                || solution.size() > LONGEST_SOLUTION
                || !computer.forcedWins(PROOF)
                        .look(rules.marked(board, solution.get(0)), Stop.NEVER)
                        .loses()) {
            return Optional.empty();
        }
        if (winsAfterAPass(rules, computer)) {
            return Optional.empty();
        }
        return Optional.of(new Found(rules, theme, solution, work(computer, board)));
    }

    /** Where the win keeps, nearly any move would solve the puzzle. */
    private static boolean winsAfterAPass(TicTacToeRules rules, Computer computer) {
        Board board = rules.start();
        return computer.searcher(PROOF)
                .choose(
                        board.newestLast(Mark.X),
                        board.newestLast(Mark.O),
                        board.turn().other().seat(),
                        5 * PROOF,
                        Stop.NEVER)
                .loses();
    }

    private static Optional<Found> defence(TicTacToeRules rules, Computer computer) {
        Board board = rules.start();
        Searcher searcher = computer.searcher(GLANCE);
        Searcher.Choice best = searcher.choose(board, GLANCE, Stop.NEVER);
        Optional<Searcher.Choice> other = best.isProved()
                ? Optional.empty()
                : searcher.chooseOther(board, List.of(best.cell()), GLANCE, Stop.NEVER);
        if (other.filter(Searcher.Choice::loses).isEmpty()) {
            return Optional.empty();
        }
        Board after = rules.marked(board, best.cell());
        Searcher.Choice reply = computer.forcedWins(DEFENCE).look(after, Stop.NEVER);
        // A four only puts the question off.
        if (reply.isProved()
                || reply.chance() > 0.8
                || !computer.wins(after, board.turn()).isEmpty()) {
            return Optional.empty();
        }

        return Optional.of(new Found(
                rules, Puzzle.Theme.DEFENCE, List.of(best.cell()), other.get().positions()));
    }

    /** The least budget, in steps of a quarter, with which a fresh search proves the win. */
    private static long work(Computer computer, Board board) {
        long budget = 16;
        while (budget < PROOF
                && !computer.searcher(budget).choose(board, budget, Stop.NEVER).wins()) {
            budget += budget / 4;
        }
        return budget;
    }

    /** Tries every series of so many fours. Returns both sides' moves up to the five, or none. */
    private static List<Cell> byFours(SearchBoard stones, int side, int fours, Set<Long> tried) {
        if (stones.count(side, Rating.WINS) > 0) {
            return List.of(SelfPlay.SIZE.cell(stones.find(side, Rating.WINS)));
        }
        for (int cell = 0; cell < SelfPlay.SIZE.area() && fours > 0 && (cell > 0 || tried.add(stones.hash())); cell++) {
            if (stones.threat(side, cell) >= Rating.MAKES_BARE_FOUR && !stones.isFoul(side, cell)) {
                stones.put(side, cell);
                int block = stones.find(side, Rating.WINS);
                List<Cell> rest = List.of();
                if (stones.count(1 - side, Rating.WINS) == 0 && !stones.isFoul(1 - side, block)) {
                    stones.put(1 - side, block);
                    rest = byFours(stones, side, fours - 1, tried);
                    stones.take();
                }
                stones.take();
                if (!rest.isEmpty()) {
                    return Stream.concat(Stream.of(cell, block).map(SelfPlay.SIZE::cell), rest.stream())
                            .toList();
                }
            }
        }
        return List.of();
    }
}
