package parlor.katamino.view;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import parlor.base.Words;
import parlor.game.grid.Size;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceList;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.solver.Search;
import parlor.katamino.solver.Step;
import parlor.katamino.solver.tiling.Impossibility;
import parlor.play.TickTimer;
import parlor.ui.Alarm;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.widget.Speed;

/** Shows the search step by step. The search has no clock, so this scene decides when it takes each step. */
public final class SearchScene implements Scene {
    public static final int USUAL_DELAY = 300;

    /** How many steps to take at full speed before checking for keys, so that they still respond at once. */
    private static final int STEPS_BETWEEN_KEYS = 20_000;

    private enum State {
        SOLVING,
        PAUSED,
        SOLVED,
        EXHAUSTED
    }

    private final Host host;
    private final Puzzle puzzle;
    private final Search search;
    private final @Nullable IntConsumer chooseAgain;
    private SearchLayout layout;
    private final StepLog log = new StepLog();
    private final TickTimer timer;
    private State state = State.SOLVING;
    private final Speed speed;
    private boolean skipping;
    private int solutions;
    private int quarters;
    private @Nullable Arrangement lastSolution;

    private SearchScene(Host host, Puzzle puzzle, Arrangement start, int delay, @Nullable IntConsumer chooseAgain) {
        this.host = host;
        this.puzzle = puzzle;
        this.search = new Search(start, puzzle.pieces());
        this.chooseAgain = chooseAgain;
        this.layout = SearchLayout.fitting(puzzle, new Size(0, 0));
        this.timer = new TickTimer(host.clock());
        this.speed = new Speed(delay, 0);
        timer.restart(Duration.ofMillis(delay));
    }

    /** Takes the puzzle as a function of the pieces, since the player may choose them again. */
    public static Scene of(Host host, List<Piece> pieces, Function<List<Piece>, Puzzle> puzzles, int delay) {
        Puzzle puzzle = puzzles.apply(pieces);
        return new SearchScene(
                host, puzzle, puzzle.start(), delay, now -> host.replace(chooser(host, pieces, puzzles, now)));
    }

    /** Goes on from a player's position, whose pieces stay where they are. */
    static Scene from(Host host, Puzzle puzzle, Arrangement start) {
        return new SearchScene(host, puzzle, start, USUAL_DELAY, null);
    }

    public static Scene chooser(Host host, List<Piece> initial, Function<List<Piece>, Puzzle> puzzles, int delay) {
        return new ChooserScene(host, initial, chosen -> of(host, chosen, puzzles, delay));
    }

    @Override
    public Text title() {
        return Text.title("Katamino", piecesInBrief());
    }

    private String piecesInBrief() {
        return puzzle.pieces().size() > Piece.ALL.size() + 1
                ? Words.count(puzzle.pieces().size(), "piece")
                : PieceList.letters(puzzle.pieces());
    }

    @Override
    public List<Text> status() {
        return List.of(Text.figure("Step", Words.number(search.steps())), Text.figure("Delay", speed.millis() + " ms"));
    }

    @Override
    public Text message() {
        String steps = Words.count(search.steps(), "step");
        return switch (state) {
            case SOLVING -> Text.of("Solving", Theme.ACCENT);
            case PAUSED -> Text.of("Paused", Theme.NOTICE);
            case SOLVED ->
                Text.of("Solved", Theme.GOOD)
                        .and(
                                solutions == 1
                                        ? " in " + steps
                                        : ": solution " + Words.number(solutions) + ", after " + steps);
            case EXHAUSTED -> ending(steps);
        };
    }

    private Text ending(String steps) {
        if (solutions > 0) {
            return Text.of("No more solutions", Theme.NOTICE)
                    .and(": " + Words.number(solutions) + " in all, with turned and mirrored copies");
        }
        Optional<String> reason = Impossibility.of(puzzle.start(), puzzle.pieces());
        if (reason.isPresent() && search.steps() == 0) {
            return Text.of("No solution", Theme.BAD).and(": " + reason.get());
        }
        return Text.of("No solution", Theme.BAD).and(", after " + steps);
    }

    @Override
    public List<String> about() {
        return List.of(
                "The search takes the first empty cell, and tries each spin (turn or flip) of each unused piece on it."
                        + " It takes a piece back when that leaves a gap that no pieces can fill, when nothing"
                        + " fits the next cell, or when all has been tried after it.",
                "The log has + for a piece placed, and - for one taken back. Under 'at' is the piece's offset: the cell at the top left of the box around it.");
    }

    @Override
    public void bind(KeyMap keys) {
        keys.onMouse(mouse -> {
            if (mouse.wheel() != 0) {
                scroll(3 * mouse.wheel());
            }
        });
        boolean searching = state == State.SOLVING || state == State.PAUSED;
        keys.on(Keys.of(Key.SPACE, Key.ENTER, Key.TAB), "after a solution, look for the next", this::resume)
                .footer("next solution")
                .when(state == State.SOLVED);
        keys.onPause(state == State.PAUSED, this::pause, this::resume).when(searching);
        keys.on(Keys.STEP, "pause, and take one step", this::singleStep)
                .footer("step")
                .when(state != State.EXHAUSTED);
        speed.bind(keys, searching, () -> {
            skipping = false;
            timer.restart(speed.frame());
        });
        keys.on(Keys.of(Key.of('e'), Key.END), "skip to the end: a solution, or none", this::skip)
                .footer(searching ? "end" : "")
                .when(state != State.EXHAUSTED);
        if (puzzle.shape().isSolid()) {
            keys.on(Keys.of("v"), "turn the picture", () -> quarters = (quarters + 1) % 4)
                    .footer("view");
        }
        IntConsumer choose = chooseAgain;
        if (choose != null && Piece.ALL.containsAll(puzzle.pieces())) {
            keys.on(Keys.NEW, "choose pieces again", () -> choose.accept(speed.millis()))
                    .footer(searching ? "pieces" : "choose again");
        }
        keys.onMove("scroll the log", direction -> scroll(direction.dy()));
        keys.onPage("scroll the log by a page", pages -> scroll(pages * layout.logRows()));
    }

    @Override
    public Size layOut(Size room) {
        layout = SearchLayout.fitting(puzzle, room);
        return layout.size();
    }

    @Override
    public void draw(Canvas canvas) {
        layout.draw(
                canvas,
                puzzle.start(),
                state == State.EXHAUSTED && lastSolution != null ? lastSolution : search.arrangement(),
                log,
                quarters);
    }

    @Override
    public Optional<Alarm> alarm() {
        return state == State.SOLVING ? Optional.of(new Alarm(timer.due(), this::advance)) : Optional.empty();
    }

    private void advance() {
        boolean fullSpeed = skipping || speed.millis() == 0;
        int batch = fullSpeed ? STEPS_BETWEEN_KEYS : speed.stepsAFrame();
        for (int taken = 0; taken < batch && state == State.SOLVING; taken++) {
            step();
        }
        timer.advance(fullSpeed ? Duration.ZERO : speed.frame());
    }

    @Override
    public boolean pause() {
        boolean wasSolving = state == State.SOLVING;
        if (wasSolving) {
            state = State.PAUSED;
        }
        return wasSolving;
    }

    @Override
    public void resume() {
        state = State.SOLVING;
        skipping = false;
        timer.restart(Duration.ZERO);
    }

    @Override
    public Optional<Canvas> scrollback(boolean interrupted) {
        return interrupted ? Optional.empty() : Optional.of(outcome());
    }

    private Canvas outcome() {
        if (lastSolution != null) {
            return BoardView.picture(Text.of("Solved", Theme.GOOD), lastSolution, Map.of(), host.look());
        }
        Text heading = state == State.EXHAUSTED
                ? Text.of("No solution", Theme.BAD).and(" for " + piecesInBrief())
                : Text.of("Stopped after " + Words.count(search.steps(), "step"));
        return BoardView.picture(heading, search.arrangement(), Map.of(), host.look());
    }

    private void step() {
        Optional<Step> step = search.next();
        step.ifPresent(log::add);
        if (step.isEmpty()) {
            state = State.EXHAUSTED;
        } else if (search.solved()) {
            state = State.SOLVED;
            solutions++;
            lastSolution = search.arrangement();
        }
    }

    private void singleStep() {
        state = State.PAUSED;
        step();
    }

    private void skip() {
        resume();
        skipping = true;
    }

    /** Scrolling back pauses the search, since the log cannot be read while it moves. */
    private void scroll(int rows) {
        if (rows < 0) {
            pause();
        }
        log.scroll(rows, layout.logRows());
    }
}
