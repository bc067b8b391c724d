package parlor.mines;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlor.cli.EnumOption;
import parlor.cli.ForVisitors;
import parlor.cli.GameCommand;
import parlor.cli.InputFiles;
import parlor.cli.MenuEntry;
import parlor.game.BadInputException;
import parlor.game.Rng;
import parlor.game.Size;
import parlor.game.Words;
import parlor.mines.engine.Board;
import parlor.mines.engine.Dealer;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Layout;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Setup;
import parlor.mines.engine.SlowDealer;
import parlor.mines.engine.TathamId;
import parlor.mines.solver.Grade;
import parlor.mines.solver.NoGuess;
import parlor.mines.video.VideoFile;
import parlor.mines.video.VideoGame;
import parlor.mines.view.MinesPreview;
import parlor.play.Game;
import parlor.play.ImportedGame;
import parlor.play.MatchType;
import parlor.play.Measure;
import parlor.ui.menu.MenuCard;
import parlor.ui.menu.MenuOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@ForVisitors({"--width", "--height", "--mines", "--level", "--first-click", "--no-guess", "--grade", "--start"})
@Command(
        description = "Play Minesweeper, or analyse and make boards.",
        subcommands = {
            AnalyzeCommand.class,
            InspectCommand.class,
            GenerateCommand.class,
            DrillCommand.class,
            AutoplayCommand.class
        },
        footer = {
            "",
            "Examples:",
            "  parlor mines",
            "  parlor mines --level expert --no-guess",
            "  parlor mines --width 40 --height 20 --mines 160 --seed 7"
        })
public final class MinesCommand implements MenuEntry, GameCommand {
    private static final String NO_GUESS = "No guessing needed";
    private static final String CLASSIC = "Classic";
    private static final String CUSTOM = "Custom";
    private static final String DRILL = "Pattern drill";

    @Mixin
    private final BoardOptions size = new BoardOptions();

    @Option(
            names = "--first-click",
            paramLabel = "KIND",
            completionCandidates = BoardOptions.FirstClicks.class,
            description = BoardOptions.FIRST_CLICK_HELP)
    private @Nullable String firstClick;

    @Mixin
    private final NoGuessOptions noGuess = new NoGuessOptions();

    @Option(
            names = "--start",
            paramLabel = "CELL",
            description =
                    "Fix the first cell, such as c4, or X,Y from 0,0. With --seed, that gives everyone one board.")
    private @Nullable String start;

    @Option(
            names = "--board",
            paramLabel = "FILE",
            description = "Play a layout: MBF, a drawing, a Tatham game ID, or a video's.")
    private @Nullable String board;

    @Override
    public Game<?, ?> game(InputFiles files) {
        MinesRules rules = rules(files);
        return new MinesGame(
                rules,
                rules.dealer() instanceof Grade graded ? ", " + Words.of(graded) : noGuess.given() ? " no-guess" : "");
    }

    private MinesRules rules(InputFiles files) {
        if (board != null) {
            if (size.given() || noGuess.given() || firstClick != null || start != null) {
                throw new BadInputException("--board gives the size and the mines: leave out the other options");
            }
            List<Board> boards = BoardFile.read(files, board);
            if (boards.size() > 1) {
                throw new BadInputException(
                        "--board plays one board, and the file holds " + boards.size() + ": keep only one in it");
            }
            return MinesRules.known(boards.get(0).layout(), boards.get(0).start());
        }
        FirstClick promise =
                EnumOption.read("--first-click", firstClick == null ? "open" : firstClick, FirstClick.class);
        Setup setup = size.setup();
        SlowDealer anyGrade = (same, first, rng, stop) ->
                NoGuess.deal(setup, first, rng, stop).orElse(null);
        Dealer dealer = noGuess.grade().map(Dealer.class::cast).orElse(noGuess.given() ? anyGrade : promise);
        return new MinesRules(
                setup, dealer, Optional.ofNullable(start).map(text -> BoardOptions.start(text, setup.size())));
    }

    @Override
    public Optional<List<String>> daily(Rng rng) {
        return Optional.of(sharedBoard(rng));
    }

    @Override
    public Optional<MatchType> matchType() {
        return Optional.of(new MatchType(
                "Minesweeper race",
                "Clear the same board first; a mine loses.",
                MatchType.Form.RACE,
                2,
                List.of(MenuOption.of(
                        "Board",
                        "Intermediate 16x16",
                        "Expert 30x16 = --level expert",
                        "Beginner 9x9 = --level beginner")),
                List.of("--level"),
                (chosen, seats, rng) -> chosen.isEmpty() ? sharedBoard(rng) : sharedBoard(chosen.get(1), 9, rng)));
    }

    @Override
    public List<Measure> measures() {
        return List.of(MinesGame.RATE, MinesGame.EFFICIENCY, MinesGame.THROUGHPUT);
    }

    @Override
    public Optional<ImportedGame> imported(String fileName, byte[] bytes) {
        BoardFile.refuseAsGame(fileName, bytes);
        return VideoFile.read(fileName, bytes)
                .map(video -> new ImportedGame(optionsOf(video), video.log(), video.player()));
    }

    /** A no-guess game is told by its options, as a kept one is. Its log has the mines, from the first opening on. */
    private static List<String> optionsOf(VideoGame video) {
        Layout layout = video.board().layout();
        if (!video.noGuess() || video.board().start().isEmpty() || layout.mineCount() == 0) {
            return List.of("--board", TathamId.write(layout));
        }
        Size size = layout.size();
        return Words.between("--width " + size.width() + " --height " + size.height() + " --mines " + layout.mineCount()
                + " --no-guess");
    }

    private static List<String> sharedBoard(Rng rng) {
        return sharedBoard("intermediate", 16, rng);
    }

    /** With a fixed start, one seed gives everyone the same board. The start lies in the top left square of this side. */
    private static List<String> sharedBoard(String level, int side, Rng rng) {
        return List.of("--level", level, "--no-guess", "--start", rng.below(side) + "," + rng.below(side));
    }

    @Override
    public MenuCard card() {
        return new MenuCard(
                "Minesweeper",
                "Clear the field by its numbers.",
                MinesPreview::draw,
                MenuOption.of("Mode", NO_GUESS + " = --no-guess", CLASSIC, DRILL + " = drill"),
                MenuOption.of(
                                "Pattern",
                                "All, your weakest most",
                                "1-1 = 1-1",
                                "1-2 = 1-2",
                                "1-2-1 = 1-2-1",
                                "1-2-2-1 = 1-2-2-1")
                        .onlyWith(DRILL),
                MenuOption.of(
                                "Board",
                                "Standard 20x20, 50 mines",
                                "Beginner 9x9, 10 mines = --level beginner",
                                "Intermediate 16x16, 40 = --level intermediate",
                                "Expert 30x16, 99 mines = --level expert",
                                CUSTOM)
                        .notWith(DRILL),
                MenuOption.number("Width", "--width", 2, Setup.MAX_SIDE, 20).onlyWith(CUSTOM),
                MenuOption.number("Height", "--height", 2, Setup.MAX_SIDE, 20).onlyWith(CUSTOM),
                MenuOption.number("Mines", "--mines", 1, Setup.MAX_SIDE * Setup.MAX_SIDE - 1, 50)
                        .onlyWith(CUSTOM),
                MenuOption.of(
                                "Grade",
                                "As it comes",
                                "Easy: one number = --grade easy",
                                "Medium: two numbers = --grade medium",
                                "Hard: three numbers = --grade hard")
                        .onlyWith(NO_GUESS),
                MenuOption.of("First click", "Opens an area", "Is only safe = --first-click safe")
                        .onlyWith(CLASSIC));
    }
}
