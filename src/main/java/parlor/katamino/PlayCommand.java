package parlor.katamino;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.cli.Action;
import parlor.cli.Command;
import parlor.cli.InputFiles;
import parlor.katamino.solver.Ladder;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import parlor.option.Preset;
import parlor.play.Game;
import parlor.ui.draw.Text;

/** Katamino for one: a puzzle, a ladder of them, or a challenge from the book. */
final class PlayCommand {
    static final Invocation PLAY = Invocation.of("katamino", "play");

    static final Option<Ladder> LADDER = Option.choice("--ladder", "LEVEL", Ladder.class)
            .about("easy, medium or hard: start on 3x5, and earn a piece and a column at a time.")
            .forVisitors();

    private PlayCommand() {}

    static Command command() {
        Option<Integer> board = PuzzleOptions.WIDTH
                .inMenu(
                        "Board",
                        Preset.of("5x5, any five pieces", 5, PuzzleOptions.HEIGHT.is(5)),
                        Preset.of("8x5, any eight", 8, PuzzleOptions.HEIGHT.is(5)),
                        Preset.of("10x6, all twelve", 10, PuzzleOptions.HEIGHT.is(6)),
                        Preset.unset("12x5, all twelve", PuzzleOptions.PIECES.is("all")),
                        Preset.of("15x4, all twelve", 15, PuzzleOptions.HEIGHT.is(4)))
                .shownIf(above -> !above.hasAny(LADDER, PuzzleOptions.READY, PuzzleOptions.SET));
        Option<ReadyPuzzle> ready = PuzzleOptions.READY
                .inMenu("Pieces", sets())
                .shownIf(above -> !above.hasAny(LADDER, PuzzleOptions.READY));
        Option<Ladder> ladder = LADDER.inMenu(
                        "Ladder",
                        Preset.of("Easy", Ladder.EASY),
                        Preset.of("Medium", Ladder.MEDIUM),
                        Preset.of("Hard", Ladder.HARD))
                .shownIf(above -> above.hasAny(LADDER));
        return Command.of(
                        "Solve a puzzle yourself. With no pieces or shape, climb a ladder.",
                        (options, mode) -> play(options))
                .taking(PuzzleOptions.ALL)
                .taking(ready, board, ladder)
                .forVisitors()
                .withExamples(
                        "parlor katamino play --ladder hard",
                        "parlor katamino play --challenge 12",
                        "parlor katamino play --pieces L,Y,T,P,W",
                        "parlor katamino play --width 10 --height 6");
    }

    private static List<Preset<ReadyPuzzle>> sets() {
        List<Preset<ReadyPuzzle>> sets = new ArrayList<>(PuzzleOptions.readyPresets("Pentominoes"));
        sets.add(Preset.unset("The wooden box, 8x5", setOn("katamino", 8, 5)));
        sets.add(Preset.unset("Tetrominoes, 7x3", setOn("tetrominoes", 7, 3).and(PuzzleOptions.HOLES.is(1))));
        sets.add(Preset.unset("One-sided, 10x9", setOn("one-sided", 10, 9)));
        sets.add(Preset.unset("Hexominoes, 15x15", setOn("hexominoes", 15, 15).and(PuzzleOptions.HOLES.is(15))));
        return sets;
    }

    private static Options setOn(String set, int width, int height) {
        return PuzzleOptions.SET.is(set).and(PuzzleOptions.WIDTH.is(width)).and(PuzzleOptions.HEIGHT.is(height));
    }

    private static Action play(Options options) {
        Optional<Options> date = new PuzzleOptions(options).missingDate();
        if (date.isPresent()) {
            return new Action.Forward(PLAY.with(options).with(date.get()));
        } else if (new PuzzleOptions(options).given() || options.hasAny(LADDER)) {
            return new Action.Play(files -> game(options, files));
        }
        return new Action.Ask(
                Text.title("Katamino", "ladders"),
                "Fill the board, earn a piece and a column, and so on up to twelve.",
                List.of(
                        new Action.Answer("Easy", "the rungs with the most solutions", LADDER.is(Ladder.EASY)),
                        new Action.Answer("Medium", "those between", LADDER.is(Ladder.MEDIUM)),
                        new Action.Answer("Hard", "the rungs with the fewest", LADDER.is(Ladder.HARD))));
    }

    private static Game<?, ?> game(Options options, InputFiles files) {
        PuzzleOptions puzzle = new PuzzleOptions(options);
        if (options.hasAny(LADDER)) {
            if (puzzle.given()) {
                throw new BadInputException("--ladder chooses the pieces and the board: give it alone");
            }
            return PuzzleGame.ladder(options.get(LADDER));
        }
        return puzzle.challenge().map(PuzzleGame::challenge).orElseGet(() -> PuzzleGame.of(puzzle, files));
    }
}
