package parlor.mines;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.base.Rng;
import parlor.base.Words;
import parlor.cli.Action;
import parlor.cli.Command;
import parlor.cli.GameType;
import parlor.cli.InputFiles;
import parlor.mines.drill.DrillRules;
import parlor.mines.drill.Topic;
import parlor.mines.engine.Board;
import parlor.mines.engine.Dealer;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Level;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Setup;
import parlor.mines.engine.TathamId;
import parlor.mines.video.VideoFile;
import parlor.mines.video.VideoGame;
import parlor.mines.view.MinesPreview;
import parlor.mines.view.PatternCosts;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import parlor.option.Preset;
import parlor.play.Game;
import parlor.play.offer.ImportedGame;
import parlor.play.offer.MatchType;
import parlor.play.offer.Measure;
import parlor.play.offer.ModeRecord;
import parlor.ui.draw.Text;

/** All that Minesweeper offers. */
public final class MinesType {
    private static final String NAME = "mines";

    private static final Option<String> BOARD =
            Option.text("--board", "FILE").about("Play a layout: MBF, a drawing, a Tatham game ID, or a video's.");

    static final Option<Topic> TOPIC = Option.of("PATTERN", "PATTERN", Topic::read, Topic::word)
            .about(
                    "1-1, 1-2, 1-2-1, 1-2-2-1, holes, corners, triangles, reduced, counting, clicks, or own for where you were slow or wrong (default: the first four, and most often your weakest).")
            .suggesting(Topic.words())
            .forVisitors()
            .inMenu("Pattern", topics());

    private MinesType() {}

    public static GameType type() {
        Command command = Command.playing("Play Minesweeper, or analyse and make boards.", MinesType::game)
                .taking(BoardOptions.SIZE)
                .taking(
                        BoardOptions.NO_GUESS,
                        BoardOptions.GRADE,
                        BoardOptions.FIRST_CLICK,
                        BoardOptions.START,
                        BoardOptions.BBBV,
                        BOARD)
                .withSubcommand("analyze", AnalyzeCommand::command)
                .withSubcommand("inspect", InspectCommand::command)
                .withSubcommand("generate", GenerateCommand::command)
                .withSubcommand("drill", MinesType::drill)
                .withSubcommand("costs", MinesType::costs)
                .withSubcommand("import", ImportCommand::command)
                .withSubcommand("autoplay", AutoplayCommand::command)
                .withExamples(
                        "parlor mines",
                        "parlor mines --level expert --no-guess",
                        "parlor mines --width 40 --height 20 --mines 160 --seed 7");
        return GameType.of("Minesweeper", command)
                .card(MinesPreview::draw, false)
                .mode(
                        "No guessing needed",
                        "Boards that logic alone clears.",
                        Invocation.of(NAME).with(BoardOptions.NO_GUESS.is(true)),
                        ModeRecord.wins(".*no-guess.*|.*mines?, (easy|medium|hard).*"))
                .mode(
                        "Classic",
                        "Any board, with luck in it.",
                        Invocation.of(NAME),
                        ModeRecord.wins("\\d+x\\d+, \\d+ mines?(?!.*(no-guess|easy|medium|hard)).*"))
                .mode(
                        "Pattern drill",
                        "Ten positions against the clock.",
                        Invocation.of(NAME, "drill"),
                        ModeRecord.played(".*drill.*"))
                .mode(
                        "Where your time goes",
                        "The patterns that slow you down most.",
                        Invocation.of(NAME, "costs"),
                        ModeRecord.NONE)
                .match(new MatchType(
                        "Minesweeper race",
                        "Clear the same board first; a mine loses.",
                        MatchType.Form.RACE,
                        2,
                        command.options(),
                        MinesType::raceBoard,
                        (chosen, seats, rng) -> sharedBoard(chosen, rng)))
                .leaderboards(standardBoards())
                .daily(rng -> sharedBoard(Options.NONE, rng))
                .measures(MinesMeasures.ALL.toArray(Measure[]::new))
                .imports(new GameType.Importer(
                        List.of(), (fileName, bytes, options) -> imported(fileName, bytes), word -> false))
                .exports("mbf", "mine", "rawvf")
                .build();
    }

    private static Game<?, ?> game(Options options, InputFiles files) {
        Optional<String> board = options.find(BOARD);
        if (board.isPresent()) {
            return MinesGame.of(knownBoard(board.get(), options, files), "");
        }
        Setup setup = BoardOptions.setup(options);
        String note = options.find(BoardOptions.GRADE)
                        .map(grade -> ", " + Words.of(grade))
                        .orElse(options.get(BoardOptions.NO_GUESS) ? " no-guess" : "")
                + options.find(BoardOptions.BBBV).map(range -> ", 3BV " + range).orElse("");
        Dealer dealer = BoardOptions.dealer(options);
        return MinesGame.of(new MinesRules(setup, dealer, BoardOptions.start(options, setup.size())), note);
    }

    private static MinesRules knownBoard(String file, Options options, InputFiles files) {
        if (BoardOptions.hasSize(options)
                || options.hasAny(
                        BoardOptions.NO_GUESS,
                        BoardOptions.GRADE,
                        BoardOptions.FIRST_CLICK,
                        BoardOptions.START,
                        BoardOptions.BBBV)) {
            throw new BadInputException("--board gives the size and the mines: leave out the other options");
        }
        List<Board> boards = BoardFile.read(files, file);
        if (boards.size() > 1) {
            throw new BadInputException(
                    "--board plays one board, and the file holds " + boards.size() + ": keep only one in it");
        }
        return MinesRules.known(boards.get(0).layout(), boards.get(0).start());
    }

    private static Command drill() {
        return Command.playing(
                        "Practise the patterns against the clock, ten positions at a time.",
                        (options, files) -> MinesGame.drill(new DrillRules(options.find(TOPIC))))
                .taking(TOPIC)
                .forVisitors()
                .withExamples("parlor mines drill", "parlor mines drill 1-2-1", "parlor mines drill own");
    }

    private static Command costs() {
        Action page = new Action.Report(
                Text.title("Minesweeper", "where your time goes"),
                (past, stop) -> PatternCosts.lines(past.last("", PatternCosts.GAMES, MinesRules.class), stop));
        return Command.of("Say which patterns have cost you most time in your last games.", (options, mode) -> page)
                .forVisitors()
                .withExamples("parlor mines costs");
    }

    private static List<Preset<Topic>> topics() {
        List<Preset<Topic>> presets = new ArrayList<>(List.of(Preset.unset("A mix, more of your weakest")));
        for (Topic topic : Topic.values()) {
            presets.add(Preset.of(topic.title(), topic));
        }
        return presets;
    }

    private static Invocation[] standardBoards() {
        List<Invocation> boards = new ArrayList<>(List.of(Invocation.of(NAME)));
        for (Level level : Level.values()) {
            Invocation board = Invocation.of(NAME).with(BoardOptions.LEVEL.is(level));
            boards.addAll(List.of(board, board.with(BoardOptions.NO_GUESS.is(true))));
        }
        return boards.toArray(Invocation[]::new);
    }

    private static MatchType.Board raceBoard(Options chosen) {
        Setup setup = chosen.find(BoardOptions.LEVEL).orElse(Level.INTERMEDIATE).setup();
        return new MatchType.Board(setup.size() + ", " + Words.count(setup.mines(), "mine"), true, "hit a mine");
    }

    /** With a fixed start, one seed gives everyone the same board. */
    private static Invocation sharedBoard(Options chosen, Rng rng) {
        // The start must be on the board, and the smallest level is 9x9. The usual one is 16x16.
        int side = chosen.hasAny(BoardOptions.LEVEL) ? 9 : 16;
        return Invocation.of(NAME)
                .with(BoardOptions.LEVEL.is(Level.INTERMEDIATE))
                .with(chosen)
                .with(BoardOptions.NO_GUESS.is(true))
                .with(BoardOptions.START.is(rng.below(side) + "," + rng.below(side)));
    }

    private static Optional<ImportedGame> imported(String fileName, byte[] bytes) {
        BoardFile.refuseAsGame(fileName, bytes);
        return VideoFile.read(fileName, bytes)
                .map(video -> new ImportedGame(
                        Invocation.of(NAME).with(optionsOf(video)),
                        video.log(),
                        video.player(),
                        video.date(),
                        Map.of()));
    }

    /** A no-guess video gets the options of a no-guess game, and its log lays the mines. Any other names its board. */
    private static Options optionsOf(VideoGame video) {
        Layout layout = video.board().layout();
        if (!video.noGuess() || video.board().start().isEmpty() || layout.mineCount() == 0) {
            return BOARD.is(TathamId.write(layout));
        }
        return BoardOptions.sized(layout.size(), layout.mineCount()).and(BoardOptions.NO_GUESS.is(true));
    }
}
