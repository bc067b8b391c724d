package parlor.katamino;

import static java.util.Objects.requireNonNull;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import parlor.base.BadInputException;
import parlor.cli.Action;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.InputFiles;
import parlor.cli.RecordingFiles;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.katamino.design.Design;
import parlor.katamino.design.DesignMove;
import parlor.katamino.design.DesignRules;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.view.DesignScene;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.Game;
import parlor.play.Practice;
import parlor.play.Seat;

/** The designer, and the way from it into a game. */
final class DesignCommand {
    static final Invocation DESIGN = Invocation.of("katamino", "design");

    private static final Option<String> FILE =
            Option.operand("FILE").about("A shape to begin with, as --board takes it.");
    private static final Size FIRST_BOX = new Size(10, 6);

    private DesignCommand() {}

    static Command command() {
        return Command.of(
                        "Make a puzzle of your own, or lay a card's pieces and get help with it.",
                        (options, mode) -> action(options))
                .heeding(CommonOptions.ASCII)
                .taking(FILE)
                .taking(PuzzleOptions.ALL)
                .taking(PuzzleOptions.READY.inMenu("Board", PuzzleOptions.readyPresets("Paint your own")))
                .withExamples(
                        "parlor katamino design",
                        "parlor katamino design --puzzle beads",
                        "parlor katamino design --width 7 --set katamino");
    }

    private static Action action(Options given) {
        PuzzleOptions options = new PuzzleOptions(
                given.and(given.find(FILE).map(PuzzleOptions.BOARD::is).orElse(Options.NONE)));
        if (options.missingDate().isPresent()) {
            return new Action.Forward(
                    DESIGN.with(given).with(options.missingDate().get()));
        }
        return new Action.Play(files -> game(options, files));
    }

    private static Game<Design, DesignMove> game(PuzzleOptions options, InputFiles files) {
        boolean blank = !options.hasShape()
                && !options.options().hasAny(PuzzleOptions.PIECES, PuzzleOptions.NO_FLIP, PuzzleOptions.HOLES);
        Design design = blank ? Design.empty(FIRST_BOX, options.pieceSet(files)) : Design.of(options.puzzle(files));
        Map<Cell, String> labels = options.labels();
        return Game.of(
                        new DesignRules(design),
                        "design",
                        Seat.SOLO,
                        (host, session) -> new DesignScene(host, session, labels, new DesignFiles()))
                .practice(new Practice.Offer<>(
                        "p", "play", "play this puzzle", false, (match, shown, stop) -> play(shown)))
                .build();
    }

    /** The game reads the same files that saving would write, and keeps its copies of them. */
    private static Practice play(Design design) {
        Puzzle puzzle =
                design.puzzle().orElseThrow(() -> new BadInputException("the shape has no cell: paint some first"));
        Map<String, String> stored = new HashMap<>();
        InputFiles files = new RecordingFiles(
                (name, most) -> requireNonNull(
                                DesignFiles.texts(puzzle, "design").get(name))
                        .getBytes(StandardCharsets.UTF_8),
                stored);
        Options options = DesignFiles.options(puzzle, "design");
        Game<?, ?> game = PuzzleGame.of(new PuzzleOptions(options), files);
        game.check().run();
        return new Practice(PlayCommand.PLAY.with(options), game, "", stored);
    }
}
