package parlor.tictactoe;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.base.Resources;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.cli.Action;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.PlayMode;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.Game;
import parlor.play.PastMatches;
import parlor.play.Practice;
import parlor.play.Score;
import parlor.play.Seat;
import parlor.play.offer.Book;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Pieces;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.format.MoveText;
import parlor.tictactoe.puzzle.Examiner;
import parlor.tictactoe.puzzle.MissedWins;
import parlor.tictactoe.puzzle.Puzzle;
import parlor.tictactoe.puzzle.PuzzleRules;
import parlor.tictactoe.solver.Computer;
import parlor.tictactoe.solver.ForcedWins;
import parlor.tictactoe.solver.MoveReviewer;
import parlor.tictactoe.view.PlayerNames;
import parlor.tictactoe.view.PuzzleNarrator;
import parlor.tictactoe.view.PuzzleScene;
import parlor.tictactoe.view.StoneBoard;
import parlor.tictactoe.view.TicTacToeNarrator;
import parlor.ui.draw.Columns;

/** The book of puzzles, the player's own missed wins, and the game of one puzzle. */
final class PuzzlesCommand {
    static final Invocation PUZZLES = Invocation.of("gomoku", "puzzles");

    private static final int MOST_PUZZLES = 9999;
    private static final int GAMES_SEARCHED = 20;

    private static final Option<Integer> NUMBER = Option.whole("--number", "N", 1, MOST_PUZZLES)
            .about("Play the puzzle of this number.")
            .forVisitors();

    static final Option<Boolean> OWN = Option.flag("--own")
            .about("Open a book of the wins that you missed in your last " + GAMES_SEARCHED + " games.")
            .forVisitors();

    private record Report(
            int number,
            String rule,
            List<String> moves,
            String theme,
            List<String> solution,
            int stars,
            boolean solved) {}

    /** What `make puzzles` wrote. It is read at its first use. */
    private static final class Stored {
        static final List<Puzzle> ALL = Resources.lines(PuzzlesCommand.class, "puzzles.tsv").stream()
                .map(Puzzle::read)
                .toList();
    }

    private PuzzlesCommand() {}

    static Command command() {
        return Command.of("Open the book of puzzles. Piped, it lists them.", PuzzlesCommand::action)
                .taking(
                        NUMBER,
                        OWN,
                        BoardOptions.FROM.about("Play any position that has a forced win, as a puzzle."),
                        BoardOptions.RULE,
                        BoardOptions.WIDTH.about("Columns, {range} (default: 15)."),
                        BoardOptions.HEIGHT,
                        CommonOptions.JSON)
                .forVisitors()
                .withExamples(
                        "parlor gomoku puzzles", "parlor gomoku puzzles --number 12", "parlor gomoku puzzles --own");
    }

    static int count() {
        return Stored.ALL.size();
    }

    static Invocation daily(Rng rng) {
        return PUZZLES.with(NUMBER.is(1 + rng.below(count())));
    }

    /** From a review: the first missed win from the position that shows on, or else the game's first. */
    static Practice.Offer<Board, Cell> offer(Computer computer) {
        return new Practice.Offer<>(
                "p", "puzzle", "play a win that was missed, as a puzzle", true, (match, shown, stop) -> {
                    List<TicTacToeRules> missed = MissedWins.in(
                            computer,
                            computer.rules().stones(match),
                            Set.of(Mark.values()),
                            ForcedWins.REVIEWING,
                            stop);
                    TicTacToeRules rules = missed.stream()
                            .filter(one -> one.from().size() >= shown.moves())
                            .findFirst()
                            .or(() -> missed.stream().findFirst())
                            .orElseThrow(() -> new BadInputException("no forced win was missed in this game"));
                    return Practice.begun(play(own(rules)), game(own(rules)), List.of());
                });
    }

    private static Action action(Options options, Supplier<PlayMode> mode) {
        if (Stream.of(NUMBER, OWN, BoardOptions.FROM, CommonOptions.JSON)
                        .filter(options::hasAny)
                        .count()
                > 1) {
            throw new BadInputException("--number, --own, --from and --json do not go together: give one of them");
        } else if (!options.hasAny(BoardOptions.FROM)
                && options.hasAny(BoardOptions.RULE, BoardOptions.WIDTH, BoardOptions.HEIGHT)) {
            throw new BadInputException("each puzzle has its own rule and board: give those only with --from");
        } else if (options.hasAny(NUMBER)) {
            return new Action.Play(files -> game(Stored.ALL.get(options.getUpTo(NUMBER, 1, count(), "") - 1)));
        } else if (options.hasAny(BoardOptions.FROM)) {
            return new Action.Play(files -> game(own(BoardOptions.rules(options, Pieces.STONES))));
        } else if (options.get(OWN)) {
            return new Action.Recall((past, stop) -> new Action.OpenBook(ownBook(past, stop)));
        } else if (options.get(CommonOptions.JSON) || mode.get() != PlayMode.SCREEN) {
            return new Action.PrintWins((out, wins) ->
                    Stored.ALL.forEach(puzzle -> out.line(line(puzzle, wins.containsKey(setting(puzzle)), options))));
        }
        return new Action.OpenBook(book(Stored.ALL));
    }

    private static String line(Puzzle puzzle, boolean solved, Options options) {
        Report report = new Report(
                puzzle.number(),
                Words.of(puzzle.rules().rule()),
                puzzle.rules().from().stream().map(Notation::name).toList(),
                Words.of(puzzle.theme()),
                puzzle.solution().stream().map(Notation::name).toList(),
                puzzle.stars(),
                solved);
        return CommonOptions.jsonOr(
                options,
                report,
                Columns.padLeft(Integer.toString(report.number()), 4) + "  " + Columns.padRight(report.theme(), 9)
                        + Columns.padRight(report.rule(), 7) + Columns.padRight("*".repeat(report.stars()), 7)
                        + MoveText.joined(puzzle.rules().from()) + (solved ? "  solved" : ""));
    }

    private static Book ownBook(PastMatches past, Stop stop) {
        List<Puzzle> puzzles = past.last("")
                .filter(played -> played.match().rules() instanceof TicTacToeRules rules
                        && rules.win() == TicTacToeRules.GOMOKU_WIN
                        && played.match().over()
                        && played.byAPerson())
                .limit(GAMES_SEARCHED)
                .flatMap(played -> {
                    TicTacToeRules rules = (TicTacToeRules) played.match().rules();
                    Mark own = ((Board) played.match().state()).markOf(played.seat());
                    return MissedWins.in(
                            new Computer(rules, FittedWeights::get),
                            rules.stones(played.match()),
                            Set.of(own),
                            MissedWins.AT_A_GLANCE,
                            stop)
                            .stream();
                })
                .distinct()
                .map(PuzzlesCommand::own)
                .toList();
        if (puzzles.isEmpty()) {
            throw new BadInputException("no forced win was missed in your last games of gomoku: play some more");
        }
        return book(puzzles);
    }

    private static Book book(List<Puzzle> puzzles) {
        List<Book.Page> pages = new ArrayList<>();
        for (Puzzle puzzle : puzzles) {
            TicTacToeRules rules = puzzle.rules();
            pages.add(new Book.Page(
                    pages.size() + 1,
                    puzzle.isOwn() ? "Wins that you missed" : puzzle.theme().title(),
                    rules.side(rules.from().size() % 2 == 0 ? Mark.X : Mark.O) + " to move, " + Words.of(rules.rule()),
                    Book.stars(puzzle.stars()),
                    canvas -> StoneBoard.drawCard(canvas, rules),
                    play(puzzle),
                    setting(puzzle)));
        }
        return new Book(
                "Gomoku",
                "puzzles",
                "Any move that also wins is accepted.",
                pages,
                puzzles.get(0).isOwn()
                        ? List.of()
                        : List.of(new Book.Link("o", "your missed wins", PUZZLES.with(OWN.is(true)))));
    }

    private static Puzzle own(TicTacToeRules rules) {
        return new Puzzle(0, rules, Puzzle.Theme.THREES, List.of(), 0);
    }

    private static Invocation play(Puzzle puzzle) {
        if (!puzzle.isOwn()) {
            return PUZZLES.with(NUMBER.is(puzzle.number()));
        }
        return PUZZLES.with(BoardOptions.of(puzzle.rules()))
                .with(BoardOptions.FROM.is(MoveText.joined(puzzle.rules().from())));
    }

    private static String setting(Puzzle puzzle) {
        if (!puzzle.isOwn()) {
            return Book.setting(puzzle.number());
        }
        TicTacToeRules rules = puzzle.rules();
        return Book.setting(
                "your own puzzles", rules.size() + " " + Words.of(rules.rule()) + " " + MoveText.joined(rules.from()));
    }

    private static Game<Board, Cell> game(Puzzle puzzle) {
        Computer computer = new Computer(puzzle.rules(), FittedWeights::get);
        PuzzleRules rules = new PuzzleRules(puzzle.rules());
        Examiner examiner = new Examiner(puzzle, computer);
        PlayerNames names = new PlayerNames("You", "Computer", Pieces.STONES);
        Game.Builder<Board, Cell> game = Game.of(
                        rules,
                        setting(puzzle),
                        List.of(Seat.person(names.x()), Seat.computer(names.o())),
                        (host, session) -> new PuzzleScene(host, session, computer, puzzle))
                .options(play(puzzle).options())
                .bot(examiner)
                .matchup(seat -> "")
                .takesSittings()
                .narrator(() -> new PuzzleNarrator(puzzle, new TicTacToeNarrator(puzzle.rules(), names, examiner)))
                .reviewer(() -> new MoveReviewer(computer))
                .practice(StudyCommand.offer(puzzle.rules()))
                .score(match -> match.outcome(0) == Outcome.WON ? Score.timed(match.elapsed(), Map.of()) : Score.NONE);
        game.standing((past, stop) -> Book.solved(past, count()));
        if (puzzle.isOwn()) {
            game.check(examiner::requireAWin);
        } else if (puzzle.number() < count()) {
            game.next(() -> game(Stored.ALL.get(puzzle.number())));
        }
        return game.build();
    }
}
