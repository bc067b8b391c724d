package parlor.katamino;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import parlor.base.Words;
import parlor.cli.Action;
import parlor.cli.Command;
import parlor.cli.Exit;
import parlor.cli.GameType;
import parlor.cli.InputFiles;
import parlor.cli.PlayMode;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceList;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.solver.Ladder;
import parlor.katamino.view.BoardView;
import parlor.katamino.view.SearchScene;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import parlor.option.Preset;
import parlor.play.PastMatches;
import parlor.play.offer.Book;
import parlor.play.offer.MatchType;
import parlor.play.offer.ModeRecord;
import parlor.ui.Host;
import parlor.ui.Scene;

/** All that Katamino offers. */
public final class KataminoType {
    private static final Invocation WATCH = Invocation.of("katamino");
    private static final Invocation DUEL = Invocation.of("katamino", "duel");

    private static final Option<Integer> DELAY = Option.whole("--delay", "MS", 0, 60_000)
            .about("Milliseconds between steps, {range} (default: 300 on the screen, 0 in print).")
            .forVisitors()
            .inMenu("Speed", Preset.unset("Normal"), Preset.of("Fast", 50), Preset.of("Slow", 1000));

    private static final Option<Boolean> TRACE =
            Option.flag("--trace").about("Print every step as a line, as when piped.");

    private static final Option<Boolean> JSON = Option.flag("--json").about("Print every step as a JSON object.");

    private KataminoType() {}

    public static GameType type() {
        Command command = Command.of(
                        "Pentominoes: watch a search fill a board, play, or count solutions.", KataminoType::search)
                .taking(PuzzleOptions.ALL)
                .taking(
                        PuzzleOptions.PIECES.inMenu(
                                "Pieces",
                                Preset.unset("Choose them"),
                                Preset.of("Five: L, Y, T, P, W", "L,Y,T,P,W"),
                                Preset.of("All twelve", "all")),
                        DELAY,
                        TRACE,
                        JSON)
                .withSubcommand("play", PlayCommand::command)
                .withSubcommand("challenges", ChallengesCommand::command)
                .withSubcommand("duel", DuelGame::command)
                .withSubcommand("solve", SolveCommand::command)
                .withSubcommand("design", DesignCommand::command)
                .withSubcommand("print", PrintCommand::command)
                .withSubcommand("count", CountCommand::command)
                .withSubcommand("sets", SetsCommand::command)
                .withExamples(
                        "parlor katamino                          choose the pieces on the screen",
                        "parlor katamino --pieces 1,2,9,5,10      watch the search",
                        "parlor katamino --pieces all --trace     print every step",
                        "parlor katamino --set soma               watch it build a cube",
                        "parlor katamino play                     solve it yourself");
        return GameType.of("Katamino", command)
                .card(BoardView::preview, false)
                .mode(
                        "Climb a ladder",
                        "From three pieces up to all twelve.",
                        PlayCommand.PLAY.with(PlayCommand.LADDER.is(Ladder.EASY)),
                        ModeRecord.wins(".* ladder"))
                .mode(
                        "Book of challenges",
                        "Numbered puzzles, from easy to hard.",
                        Invocation.of("katamino", "challenges"),
                        (past, stop) -> Book.progress(past, Challenges.ALL.size()))
                .mode(
                        "Today's calendar",
                        "Cover all but today's date.",
                        PlayCommand.PLAY.with(PuzzleOptions.READY.is(ReadyPuzzle.CALENDAR)),
                        (past, stop) -> streak(past))
                .mode(
                        "One puzzle",
                        "A rectangle, the beads or a cube.",
                        PlayCommand.PLAY,
                        ModeRecord.wins("(?!challenge|duel|design).*(?<!ladder|matches)"))
                .mode("Design", "Make a puzzle, or get help with a card.", DesignCommand.DESIGN, ModeRecord.NONE)
                .mode(
                        "Duel",
                        "Lay pieces in turn; who cannot, loses.",
                        DUEL,
                        ModeRecord.wins("duel against.*(?<!only)"))
                .mode("Watch the solver", "See a search try, fail and go back.", WATCH, ModeRecord.NONE)
                .match(MatchType.ofTurns(
                        "Katamino duel",
                        "Lay pieces in turn; who cannot, loses.",
                        DuelGame.OPTIONS,
                        chosen -> new MatchType.Board("8x8", true),
                        DUEL.with(DuelGame.SECOND.is(DuelGame.Player.HUMAN))))
                .leaderboards(Stream.of(Ladder.values())
                        .map(level -> PlayCommand.PLAY.with(PlayCommand.LADDER.is(level)))
                        .toArray(Invocation[]::new))
                .daily(rng -> PlayCommand.PLAY.with(PuzzleOptions.PIECES.is(
                        PieceList.letters(Ladder.MEDIUM.deal(rng).subList(0, 6)))))
                .build();
    }

    private static Action search(Options options, Supplier<PlayMode> mode) {
        if (options.hasAny(TRACE, JSON)) {
            return trace(options);
        } else if (mode.get() == PlayMode.SCREEN) {
            return new Action.Show(files -> scene(options, files));
        } else if (mode.get() == PlayMode.PLAIN && !options.hasAny(DELAY)) {
            // A search has no moves to type, so plain play is that of the puzzle.
            return new Action.Forward(PlayCommand.PLAY.with(options));
        }
        return trace(options);
    }

    private static Action trace(Options options) {
        return new Action.Run(console -> {
            Puzzle puzzle = new PuzzleOptions(options).puzzle(console.files());
            Trace.print(console, puzzle, Duration.ofMillis(options.find(DELAY).orElse(0)), options.get(JSON));
            return Exit.DONE;
        });
    }

    private static Function<Host, Scene> scene(Options options, InputFiles files) {
        PuzzleOptions chosen = new PuzzleOptions(options);
        Puzzle puzzle = chosen.puzzle(files);
        Function<List<Piece>, Puzzle> puzzles = pieces -> chosen.withPieces(puzzle, pieces);
        int millis = options.find(DELAY).orElse(SearchScene.USUAL_DELAY);
        return host -> chosen.given()
                ? SearchScene.of(host, puzzle.pieces(), puzzles, millis)
                : SearchScene.chooser(host, puzzle.pieces(), puzzles, millis);
    }

    private static String streak(PastMatches past) {
        int days = CalendarBoard.streak(past);
        return days == 0 ? "" : Words.count(days, "day") + " in a row";
    }
}
