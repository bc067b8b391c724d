package parlor.mines.view;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.drill.Attempt;
import parlor.mines.drill.Drill;
import parlor.mines.drill.DrillMove;
import parlor.mines.drill.DrillRules;
import parlor.mines.drill.Exercise;
import parlor.mines.drill.OwnPositions;
import parlor.mines.drill.Patch;
import parlor.mines.drill.Topic;
import parlor.mines.drill.Weights;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Position;
import parlor.mines.solver.proof.Inference;
import parlor.play.ControlKeys;
import parlor.play.PastMatches;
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

/** A drill's screen. */
public final class DrillScene implements Scene {
    private final Host host;
    private final Session<Drill, DrillMove> session;
    private final DrillRules rules;
    private final ControlKeys<Drill, DrillMove> controlKeys;
    private Size board = Exercise.SMALL;
    private Viewport view = new Viewport(board);
    private Cell cursor = board.centre();
    private final Clicks clicks = new Clicks();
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
                .and(" · " + rules.only().map(Topic::word).orElse("pattern") + " drill", Theme.MUTED);
    }

    @Override
    public List<Text> status() {
        Drill drill = drill();
        List<Text> figures = new ArrayList<>(List.of(
                Text.figure(
                        "Position",
                        drill.dealt()
                                ? drill.index() + 1 + "/" + drill.exercises().size()
                                : "0/" + DrillRules.LENGTH),
                Text.figure("Time", Words.clock(session.match().elapsed())),
                Text.figure("Missed", Integer.toString(drill.misses()))));
        if (drill.dealt() && drill.exercise().position().setup().mines() > 0) {
            figures.add(
                    0,
                    Text.figure(
                            "Mines left",
                            Integer.toString(
                                    position().setup().mines() - position().flags())));
        }
        return figures;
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
                    : refusal.map(reason -> Text.of(reason, Theme.NOTICE))
                            .orElse(Text.of(DrillText.introduction(rules)));
        } else if (drill.miss().isPresent()) {
            return DrillText.lesson(rules, drill.exercise(), drill.miss().get());
        }
        Text task = refusal.map(reason -> Text.of(reason, Theme.NOTICE)).orElse(Text.of(DrillText.task(rules, drill)));
        Attempt last = attempts.isEmpty() ? null : attempts.get(attempts.size() - 1);
        return last != null && last.right() && drill.clicks().isEmpty()
                ? DrillText.praise(rules, last).and(task)
                : task;
    }

    @Override
    public Optional<ResultPanel> result() {
        return drill().over() ? Optional.of(DrillText.result(rules, session.match(), attempts)) : Optional.empty();
    }

    @Override
    public List<String> about() {
        return DrillText.about();
    }

    @Override
    public void bind(KeyMap keys) {
        boolean playing = !drill().over()
                && !session.match().paused()
                && !session.ownSeats().isEmpty();
        keys.on(Keys.ACT, "begin, open a cell, or go on", this::act)
                .footer(action())
                .when(playing);
        keys.on(Keys.FLAG, "set a flag", () -> click(new MinesMove.Flag(cursor)))
                .footer("flag")
                .when(playing && isClearing());
        if (playing) {
            keys.onMove("move", direction -> {
                cursor = board.clamp(cursor.step(direction));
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
        view.follow(cursor);
        Position position = position();
        boolean choosing = !drill().answered() && !session.ownSeats().isEmpty();
        Optional<Cell> marked = choosing ? Optional.of(cursor) : Optional.empty();
        view.draw(
                canvas,
                cell -> marked.equals(Optional.of(cell))
                        ? tile(position, cell).underCursor(isClearing() || !drill().hasClicked(cell), host.look())
                        : tile(position, cell),
                marked);
    }

    @Override
    public Optional<Alarm> alarm() {
        return Alarm.every(Duration.ofSeconds(1), host.clock(), session.match().stopwatch());
    }

    /** Only in the drill of the fewest clicks do the clicks change it. After a miss there, it shows as it began. */
    private Position position() {
        Exercise exercise = drill().exercise();
        return isClearing()
                ? new Patch(exercise).after(drill().clicks()).orThrow().position()
                : exercise.position();
    }

    private boolean isClearing() {
        return rules.trains(Topic.CLICKS) && drill().dealt() && !drill().missed();
    }

    private Tile tile(Position position, Cell cell) {
        Drill drill = drill();
        Inference answer = drill.exercise().answer();
        int index = board.index(cell);
        Tile plain = Tile.of(position, cell);
        if (rules.trains(Topic.CLICKS)) {
            return plain;
        } else if (drill.miss().equals(Optional.of(cell))) {
            return new Tile(
                    Tile.WRONG_FLAG,
                    Style.of(Theme.WHITE)
                            .on(new Color(0xd70000, Color.Basic.RED))
                            .bold());
        } else if (drill.hasClicked(cell) || (drill.answered() && answer.safe().contains(index))) {
            return Tile.safe(false);
        } else if (drill.answered() && answer.mines().contains(index) && position.at(index) != Position.FLAG) {
            return Tile.mine(cell);
        } else if (!drill.exercise().area().contains(index)) {
            return plain.dimmed();
        }
        return drill.answered() && answer.numbers().contains(index) ? plain.lit() : plain;
    }

    private void mouse(Mouse mouse) {
        Optional<Clicks.Click> click = clicks.read(mouse);
        Optional<Cell> cell = view.cellAt(mouse.at());
        if (click.isPresent() && cell.isPresent()) {
            cursor = cell.get();
            if (click.get() != Clicks.Click.FLAG) {
                act();
            } else if (isClearing()) {
                click(new MinesMove.Flag(cursor));
            }
        }
    }

    private String action() {
        if (!drill().dealt()) {
            return "begin";
        }
        return drill().answered() ? "go on" : "open";
    }

    private void act() {
        if (drill().answered()) {
            session.play(new DrillMove.Next());
        } else if (drill().dealt()) {
            click(
                    isClearing() && position().at(cursor) >= 0
                            ? new MinesMove.Chord(cursor)
                            : new MinesMove.Open(cursor));
        } else if (!dealing()) {
            session.controls().ifPresent(controls -> {
                weighing = true;
                Rng rng = new Rng(session.match().seed());
                controls.recallMatches(past -> stop -> firstMove(past, rng, stop), first -> {
                    weighing = false;
                    refusal = first.isPresent()
                            ? session.play(first.get())
                            : Optional.of(
                                    "No game of yours has a slow or wrong move left to drill. Play, or import videos.");
                });
            });
        }
    }

    private void click(MinesMove.AtCell click) {
        refusal = session.play(new DrillMove.Click(click));
    }

    private Optional<DrillMove> firstMove(PastMatches past, Rng rng, Stop stop) {
        if (!rules.trains(Topic.OWN)) {
            return Optional.of(new DrillMove.Begin(Weights.from(
                    past.last("", Weights.MATCHES, DrillRules.class),
                    past.last("", Weights.MATCHES, MinesRules.class))));
        }
        List<Exercise> due = OwnPositions.due(
                past.last("", OwnPositions.GAMES, MinesRules.class),
                past.last(Topic.setting(rules.only()), OwnPositions.DRILLS, DrillRules.class),
                rng,
                stop);
        return due.isEmpty() ? Optional.empty() : Optional.of(new DrillMove.Take(due));
    }

    private void changed() {
        refusal = Optional.empty();
        attempts = Attempt.of(session.match());
        if (drill().dealt() && !drill().exercise().size().equals(board)) {
            board = drill().exercise().size();
            view = new Viewport(board);
        }
        if (drill().clicks().isEmpty()) {
            cursor = drill().dealt() ? drill().exercise().centre() : board.centre();
        }
    }

    private boolean dealing() {
        return weighing || rules.slowDeal(drill()).isPresent();
    }

    private Drill drill() {
        return session.match().state();
    }
}
