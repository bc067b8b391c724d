package parlor.mines.view;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Words;
import parlor.game.MatchView;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Figures;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Openings;
import parlor.mines.engine.Position;
import parlor.play.ControlKeys;
import parlor.play.Controls;
import parlor.play.Session;
import parlor.ui.Alarm;
import parlor.ui.Host;
import parlor.ui.ResultPanel;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;
import parlor.ui.widget.Banner;

/** Minesweeper's screen. */
public final class MinesScene implements Scene {
    /** How long a result is safe from keys and clicks that were meant for the game. */
    private static final Duration SLIP_TIME = Duration.ofMillis(500);

    private final Host host;
    private final Session<Minefield, MinesMove> session;
    private final ControlKeys<Minefield, MinesMove> controlKeys;
    private final String note;
    private final Cursor cursor;
    private final Clicks clicks = new Clicks();
    private final SolverHelp help;
    private final Optional<Autopilot> autopilot;

    /** Why the last move was refused. It shows until the cursor leaves the cell, or a hint is asked for. */
    private Optional<String> refusal = Optional.empty();

    private Cell refusedAt = Cell.ORIGIN;

    /** Kept, because ZiNi is too slow to count in every frame. */
    private Optional<ResultPanel> ending = Optional.empty();

    /** Only in a replay, where they give nothing away. */
    private Optional<Openings> openings = Optional.empty();

    private Duration lastMoveAt = Duration.ZERO;
    private boolean lastMoveByMouse;

    /** The note, such as " no-guess", is shown after the board's size in the title. */
    public MinesScene(Host host, Session<Minefield, MinesMove> session, String note) {
        this.host = host;
        this.session = session;
        this.controlKeys = new ControlKeys<>(host, session);
        this.note = note;
        this.cursor = new Cursor(rules().setup().size());
        session.onChange(this::changed);
        this.help = new SolverHelp(host, session, cursor);
        this.autopilot = session.controls().isPresent()
                ? Optional.of(new Autopilot(host.clock(), session, help, cursor))
                : Optional.empty();
        changed();
    }

    @Override
    public Text title() {
        return Text.of("Minesweeper", Theme.ACCENT)
                .and(match().assisted() ? " · helped" : "", Theme.NOTICE)
                .and(" · " + rules().setup().size() + note, Theme.MUTED);
    }

    @Override
    public List<Text> status() {
        String time = Words.clock(match().elapsed()) + "." + match().elapsed().toMillisPart() / 100;
        if (openings.isPresent()) {
            return Stream.concat(
                            Stream.of(Text.of(time, Theme.STRONG)),
                            Results.counters(Figures.of(match(), openings.get())).stream())
                    .toList();
        }
        return List.of(
                Text.figure("Mines", Integer.toString(field().counter())), Text.figure("Time", time), cursor.place());
    }

    @Override
    public Text message() {
        if (match().paused()) {
            return Text.of("Paused", Theme.NOTICE);
        } else if (field().revealed().isPresent()) {
            return Text.EMPTY;
        } else if (field().awaitsMines()) {
            return Text.of("Laying the mines…", Theme.MUTED);
        }
        return cursor.count()
                .or(this::refusalNote)
                .or(help::hintNote)
                .or(help::oddsNote)
                .or(cursor::viewNote)
                .orElseGet(() -> match().inProgress() ? Text.EMPTY : Messages.invitation(rules()));
    }

    private Optional<Text> refusalNote() {
        if (!refusedAt.equals(cursor.at())) {
            return Optional.empty();
        }
        return refusal.map(reason -> Text.of(reason, Theme.NOTICE));
    }

    @Override
    public Optional<ResultPanel> result() {
        return ending.map(panel -> help.verdict()
                .filter(any -> field().lost())
                .map(said -> panel.note(Text.of(said.why())))
                .orElse(panel));
    }

    @Override
    public List<String> about() {
        return Messages.RULES;
    }

    @Override
    public void bind(KeyMap keys) {
        boolean playing = !match().over() && !match().paused();
        boolean byHand = autopilot.filter(Autopilot::running).isEmpty();
        if (clicks.pending().isPresent()) {
            keys.onPointer(this::mouse);
        } else {
            keys.onMouse(this::mouse);
        }
        ignoreSlips(keys);
        keys.on(Keys.ACT, "open a cell, or chord a number", () -> play(openOrChord()))
                .footer(byHand ? "open" : "")
                .when(playing);
        keys.on(Keys.FLAG, "set or clear a flag", () -> play(new MinesMove.Flag(cursor.at())))
                .footer(byHand ? "flag" : "")
                .when(playing);
        if (session.controls().isPresent()) {
            keys.on(Keys.HINT, "hint: the proof, and then the cell", () -> askFor(help::askForHint))
                    .footer(byHand ? "hint" : "")
                    .when(playing && match().inProgress());
            keys.on(Keys.INSIGHT, "show or hide the odds", () -> askFor(help::toggleOdds))
                    .footer("odds")
                    .when(playing);
        }
        controlKeys.pause(keys, !match().over());
        autopilot.ifPresent(solver -> solver.bind(keys, playing));
        controlKeys.newGame(keys);
        session.controls().ifPresent(controls -> bindRestarts(keys, controls));
        if (!match().paused()) {
            cursor.bind(keys, field().position());
        }
    }

    @Override
    public Size layOut(Size room) {
        return cursor.view().layOut(room, host.look());
    }

    @Override
    public void draw(Canvas canvas) {
        cursor.keepInView();
        if (match().paused()) {
            cursor.view().draw(canvas, Tile::covered, Optional.empty());
            Banner.paused(canvas);
            return;
        }
        Overlay overlay = new Overlay(field(), help.odds(), help.hint(), help.showsCell(), host.look());
        // A watcher's cursor marks the last move, so before the first there is none.
        boolean hasCursor = !watching() || match().moves().size() > 0;
        Optional<Cell> marked = hasCursor ? Optional.of(cursor.at()) : Optional.empty();
        Map<Cell, Tile> special = new HashMap<>();
        match().gestures().trail().stream()
                .filter(field().position().size()::contains)
                .forEach(cell -> special.put(cell, overlay.tile(cell).crossed()));
        marked.ifPresent(cell -> special.put(cell, overlay.underCursor(cell)));
        special.putAll(help.stepMarks(host.look()));
        if (!match().underWay()) {
            rules().fixedStart().ifPresent(start -> {
                Tile safe = Tile.safe(false);
                special.put(start, special.containsKey(start) ? safe.underCursor(false, host.look()) : safe);
            });
        }
        session.judgement()
                .or(help::verdict)
                .ifPresent(said -> special.putAll(ReviewMarks.of(said, field(), host.look())));
        pressedCells().forEach(cell -> special.put(cell, Tile.pressed(cell)));
        cursor.view().draw(canvas, cell -> special.containsKey(cell) ? special.get(cell) : overlay.tile(cell), marked);
    }

    @Override
    public Optional<Alarm> alarm() {
        return Alarm.earlier(
                Alarm.every(Duration.ofMillis(100), host.clock(), match().stopwatch()),
                autopilot.flatMap(Autopilot::alarm));
    }

    /** The hidden cells under a button that is down: one, or for a chord those around it. */
    private List<Cell> pressedCells() {
        Optional<Cell> under = cursor.view().cellAt(clicks.pointer());
        if (clicks.pending().isEmpty() || under.isEmpty() || match().over() || watching()) {
            return List.of();
        }
        Position position = field().position();
        int index = position.size().index(under.get());
        if (position.isOpen(index) || clicks.pending().equals(Optional.of(Clicks.Click.CHORD))) {
            return IntStream.of(position.around(index, Position.HIDDEN))
                    .mapToObj(position.size()::cell)
                    .toList();
        }
        return position.at(index) == Position.HIDDEN ? List.of(under.get()) : List.of();
    }

    /** r, t and u lie beside the keys of play, and the panel's buttons may appear under a mouse that is still clicking. */
    private void ignoreSlips(KeyMap keys) {
        boolean justEnded = match().over()
                && !watching()
                && host.clock().now().minus(lastMoveAt).compareTo(SLIP_TIME) < 0;
        keys.on(Keys.range("", lastMoveByMouse ? "rtunq" : "rtu"), "", () -> {}).when(justEnded);
    }

    private void bindRestarts(KeyMap keys, Controls<Minefield, MinesMove> controls) {
        keys.on(Keys.of("r"), "new game without asking; u takes that back", controls::newGame);
        keys.on(Keys.of("t"), "after a game, try the same board again", () -> controls.newGame(sameBoard()))
                .footer("retry")
                .inPanel()
                .when(field().revealed().isPresent());
        Runnable undo = controls.wayBack().orElse(controls::undo);
        keys.on(Keys.UNDO, "after a loss, undo the move and go on", undo)
                .footer("undo")
                .when(controls.wayBack().isPresent() || field().lost());
    }

    private MinesRules sameBoard() {
        return MinesRules.known(field().revealed().orElseThrow(), Optional.ofNullable(field().start()));
    }

    private void mouse(Mouse mouse) {
        Optional<Clicks.Click> click = clicks.read(mouse);
        Optional<Cell> cell = cursor.view().cellAt(mouse.at());
        if (match().paused()) {
            // The click that resumes must not also open a cell that the player cannot see.
            if (click.isPresent()) {
                session.controls().ifPresent(Controls::resume);
            }
        } else if (mouse.wheel() != 0) {
            cursor.scroll(mouse.wheel());
        } else if (cell.isPresent() && click.isPresent() && !match().over()) {
            cursor.pointAt(cell.get());
            play(
                    switch (click.get()) {
                        case OPEN -> openOrChord();
                        case FLAG -> new MinesMove.Flag(cell.get());
                        case CHORD -> new MinesMove.Chord(cell.get());
                    });
            lastMoveByMouse = true;
        }
    }

    private MinesMove openOrChord() {
        return field().position().at(cursor.at()) >= 0
                ? new MinesMove.Chord(cursor.at())
                : new MinesMove.Open(cursor.at());
    }

    private void play(MinesMove move) {
        autopilot.ifPresent(Autopilot::stop);
        cursor.forgetCount();
        lastMoveAt = host.clock().now();
        lastMoveByMouse = false;
        refusedAt = cursor.at();
        refusal = session.play(move);
    }

    private void askFor(Runnable aid) {
        refusal = Optional.empty();
        aid.run();
    }

    private void changed() {
        boolean noBoard = match().moves().last().orElse(null) instanceof MinesMove.Withdraw;
        refusal = noBoard ? Optional.of(Messages.noBoard(rules())) : Optional.empty();
        refusedAt = cursor.at();
        ending = field().revealed().map(shown -> Results.of(match(), shown, new Openings(shown)));
        Layout layout = field().layout();
        if (layout == null || !session.isHindsight()) {
            openings = Optional.empty();
        } else if (openings.isEmpty()) {
            openings = Optional.of(new Openings(layout));
        }
        if (session.judgement().map(said -> said.played().move()).orElse(null) instanceof MinesMove.AtCell judged) {
            cursor.moveTo(judged.cell());
        } else if (match().moves().size() == 0) {
            rules().fixedStart().ifPresent(cursor::moveTo);
        } else if (field().lost() && !watching()) {
            cursor.moveTo(field().hits().get(0));
        } else if (watching() && match().lastMove().orElse(null) instanceof MinesMove.AtCell last) {
            // A watcher's cursor goes where the player last acted, and takes the view with it.
            cursor.moveTo(last.cell());
        }
    }

    private boolean watching() {
        return session.ownSeats().isEmpty();
    }

    private MatchView<Minefield, MinesMove> match() {
        return session.match();
    }

    private Minefield field() {
        return match().state();
    }

    private MinesRules rules() {
        return MinesRules.of(match());
    }

    @Override
    public int resultRows() {
        return 5;
    }
}
