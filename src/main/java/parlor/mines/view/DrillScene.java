package parlor.mines.view;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.drill.Attempt;
import parlor.mines.drill.Drill;
import parlor.mines.drill.DrillMove;
import parlor.mines.drill.DrillRules;
import parlor.mines.drill.Exercise;
import parlor.mines.drill.Weights;
import parlor.mines.solver.proof.NumberPattern;
import parlor.mines.solver.proof.Sighting;
import parlor.play.ControlKeys;
import parlor.play.Session;
import parlor.ui.Alarm;
import parlor.ui.Host;
import parlor.ui.ResultPanel;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;
import parlor.ui.widget.Banner;

/** The pattern drill's screen. */
public final class DrillScene implements Scene {
    private final Host host;
    private final Session<Drill, DrillMove> session;
    private final DrillRules rules;
    private final ControlKeys<Drill, DrillMove> controlKeys;
    private final Viewport view = new Viewport(Exercise.SIZE);
    private Cell cursor = Exercise.SIZE.centre();
    private List<Attempt> attempts = List.of();
    private Optional<String> refusal = Optional.empty();
    /** The player has asked to begin, and their recent games are being read. */
    private boolean weighing;

    public DrillScene(Host host, Session<Drill, DrillMove> session, DrillRules rules) {
        this.host = host;
        this.session = session;
        this.rules = rules;
        this.controlKeys = new ControlKeys<>(host, session);
        session.onChange(this::changed);
        changed();
    }

    @Override
    public Text title() {
        return Text.of("Minesweeper", Theme.ACCENT)
                .and(" · " + rules.only().map(NumberPattern::label).orElse("pattern") + " drill", Theme.MUTED);
    }

    @Override
    public List<Text> status() {
        return List.of(
                Text.figure("Position", (drill().dealt() ? drill().index() + 1 : 0) + "/" + DrillRules.LENGTH),
                Text.figure("Time", Words.clock(session.match().elapsed())),
                Text.figure("Missed", Integer.toString(drill().misses())));
    }

    @Override
    public Text message() {
        Drill drill = drill();
        if (drill.over()) {
            return Text.EMPTY;
        } else if (session.match().paused()) {
            return Text.of("Paused", Theme.NOTICE);
        } else if (!drill.dealt()) {
            return dealing()
                    ? Text.of("Dealing…", Theme.MUTED)
                    : Text.of("Ten positions, each with one pattern. Open the cells that it proves safe.");
        } else if (drill.miss().isPresent()) {
            return lesson(drill.miss().get());
        }
        Text task = refusal.map(reason -> Text.of(reason, Theme.NOTICE))
                .orElse(Text.of(
                        drill.opened().isEmpty()
                                ? "Open the cells that the pattern proves safe."
                                : "Safe. " + drill.toOpen() + " more to open."));
        Attempt last = attempts.isEmpty() ? null : attempts.get(attempts.size() - 1);
        return last != null && last.right() && drill.opened().isEmpty()
                ? Text.of("That was a " + last.pattern().label() + ", in " + seconds(last.seconds()) + ". ", Theme.GOOD)
                        .and(task)
                : task;
    }

    @Override
    public Optional<ResultPanel> result() {
        Drill drill = drill();
        if (!drill.over()) {
            return Optional.empty();
        }
        ResultPanel panel = ResultPanel.of(Text.of(
                        DrillRules.LENGTH - drill.misses() + " of " + DrillRules.LENGTH + " right",
                        drill.misses() == 0 ? Theme.GOOD : Theme.NOTICE))
                .figure("Time", seconds((double) session.match().elapsed().toMillis() / 1000));
        for (NumberPattern pattern : NumberPattern.values()) {
            List<Attempt> tried = attempts.stream()
                    .filter(attempt -> attempt.pattern() == pattern)
                    .toList();
            DoubleSummaryStatistics right = tried.stream()
                    .filter(Attempt::right)
                    .mapToDouble(Attempt::seconds)
                    .summaryStatistics();
            if (!tried.isEmpty()) {
                panel = panel.figure(
                        pattern.label(),
                        (right.getCount() == 0 ? "" : seconds(right.getAverage()) + " ") + right.getCount() + "/"
                                + tried.size());
            }
        }
        return Optional.of(panel.note(drill.miss()
                .map(this::lesson)
                .orElse(Text.of("A pattern's time is the mean of its right answers.", Theme.MUTED))));
    }

    @Override
    public List<String> about() {
        return Stream.concat(
                        Stream.of(
                                "Each position holds one pattern. Open all the cells that it proves safe, by key or with a click. A cell that could be a mine is a miss. Every flag is right: subtract it from the numbers that touch it."),
                        Stream.of(NumberPattern.values()).map(pattern -> pattern.label() + ": " + pattern.lesson()))
                .toList();
    }

    @Override
    public void bind(KeyMap keys) {
        boolean playing = !drill().over()
                && !session.match().paused()
                && !session.ownSeats().isEmpty();
        keys.on(Keys.ACT, "begin, open a cell, or go on", this::act)
                .footer(action())
                .when(playing);
        if (playing) {
            keys.onMove("move", direction -> {
                cursor = Exercise.SIZE.clamp(cursor.step(direction));
                refusal = Optional.empty();
            });
            keys.onMouse(this::mouse);
        }
        controlKeys.pause(keys, session.match().inProgress());
        controlKeys.newGame(keys);
    }

    @Override
    public Size layOut(Size room) {
        return view.layOut(room, host.look());
    }

    @Override
    public void draw(Canvas canvas) {
        boolean paused = session.match().paused();
        if (paused || !drill().dealt()) {
            view.draw(canvas, Tile::covered, Optional.empty());
            if (paused) {
                Banner.paused(canvas);
            }
            return;
        }
        boolean choosing = !drill().answered() && !session.ownSeats().isEmpty();
        Optional<Cell> marked = choosing ? Optional.of(cursor) : Optional.empty();
        view.draw(
                canvas,
                cell -> marked.equals(Optional.of(cell))
                        ? tile(cell).underCursor(!drill().opened().contains(Exercise.SIZE.index(cell)), host.look())
                        : tile(cell),
                marked);
    }

    @Override
    public Optional<Alarm> alarm() {
        return Alarm.everySecond(host.clock(), session.match().stopwatch());
    }

    private Tile tile(Cell cell) {
        Drill drill = drill();
        Sighting answer = drill.exercise().answer();
        int index = Exercise.SIZE.index(cell);
        Tile plain = Tile.of(drill.exercise().position(), cell);
        if (drill.miss().equals(Optional.of(cell))) {
            return new Tile(
                    Tile.WRONG_FLAG,
                    Style.of(Theme.WHITE)
                            .on(new Color(0xd70000, Color.Basic.RED))
                            .bold());
        } else if (drill.opened().contains(index)
                || (drill.answered() && answer.safe().contains(index))) {
            return Tile.safe(false);
        } else if (drill.answered() && answer.mines().contains(index)) {
            return Tile.mine(cell);
        }
        return drill.answered() && answer.numbers().contains(index) ? plain.lit() : plain;
    }

    private Text lesson(Cell miss) {
        Sighting answer = drill().exercise().answer();
        return Text.of(
                        Notation.name(miss)
                                + (answer.mines().contains(Exercise.SIZE.index(miss))
                                        ? " is a mine. "
                                        : " could be a mine. "),
                        Theme.BAD)
                .and(answer.reason());
    }

    private void mouse(Mouse mouse) {
        if (mouse.pressed(Mouse.Button.LEFT)) {
            view.cellAt(mouse.at()).ifPresent(cell -> {
                cursor = cell;
                act();
            });
        }
    }

    private String action() {
        if (!drill().dealt()) {
            return "begin";
        }
        return drill().answered() ? "go on" : "open";
    }

    private void act() {
        if (drill().dealt()) {
            refusal = session.play(drill().answered() ? new DrillMove.Next() : new DrillMove.Open(cursor));
        } else if (!dealing()) {
            session.controls().ifPresent(controls -> {
                weighing = true;
                controls.recallMatches(Weights::from, weights -> {
                    weighing = false;
                    session.play(new DrillMove.Begin(weights));
                });
            });
        }
    }

    private void changed() {
        refusal = Optional.empty();
        attempts = Attempt.of(rules, session.match().moves().toList());
        if (drill().opened().isEmpty()) {
            cursor = Exercise.SIZE.centre();
        }
    }

    private boolean dealing() {
        return weighing || rules.slowDeal(drill()).isPresent();
    }

    private Drill drill() {
        return session.match().state();
    }

    private static String seconds(double seconds) {
        return Words.decimal(seconds, 1) + " s";
    }
}
