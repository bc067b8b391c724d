package parlor.tictactoe.view;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlor.base.Clock;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.play.ControlKeys;
import parlor.play.Session;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.solver.Advice;
import parlor.tictactoe.solver.Computer;
import parlor.tictactoe.solver.Opinion;
import parlor.tictactoe.solver.Searcher;
import parlor.tictactoe.study.Study;
import parlor.tictactoe.study.StudyMove;
import parlor.ui.Alarm;
import parlor.ui.BackgroundJob;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;

/** The study board: stones of both colours, their variations, and the engine's opinion as it grows. */
public final class StudyScene implements Scene {
    private static final int LINES = 3;
    private static final long FIRST_POSITIONS = 4_000;

    /** About half a minute of thought in all, after which an idle board costs nothing. */
    private static final long MOST_POSITIONS = 5_000_000;

    private static final int WHOLE_LINE = TicTacToeRules.MAX_SIDE * TicTacToeRules.MAX_SIDE;

    private final Session<Study, StudyMove> session;
    private final ControlKeys<Study, StudyMove> controlKeys;
    private final Computer computer;
    private final StoneBoard view;
    private final TypedCell typed;
    private final BackgroundJob job;
    private final Clock clock;

    /** A job that was cancelled may still be using it, so the next takes it only once that has put it back. */
    private final AtomicReference<@Nullable Searcher> idle = new AtomicReference<>();

    private Optional<Opinion> opinion = Optional.empty();

    /** An alarm waits while another screen is shown, and so then does the engine. */
    private Optional<Alarm> deeper = Optional.empty();

    private boolean thinks = true;
    private boolean numbered = true;
    private Cell cursor;
    private String remark = "";

    public StudyScene(Host host, Session<Study, StudyMove> session, Computer computer) {
        this.session = session;
        this.controlKeys = new ControlKeys<>(host, session);
        this.computer = computer;
        this.view = new StoneBoard(computer.rules(), 2 * MovePanel.WIDTH);
        this.typed = new TypedCell(computer.rules().size(), this::moveTo, this::place);
        this.job = host.newJob();
        this.clock = host.clock();
        this.cursor = computer.rules().size().centre();
        session.onChange(this::changed);
        changed();
    }

    @Override
    public Text title() {
        return Text.title("Gomoku", "study", computer.rules().ruleInWords());
    }

    @Override
    public List<Text> status() {
        return List.of(Text.figure("Move", Integer.toString(board().moves())));
    }

    @Override
    public Text message() {
        if (computer.rules().isOver(board())) {
            return Text.of(
                            board().winner()
                                    .map(winner -> computer.rules().side(winner) + " has won"
                                            + (board().awarded().isPresent()
                                                    ? ", since Black's move is forbidden."
                                                    : "."))
                                    .orElse("It is a draw."),
                            Theme.STRONG)
                    .and(remark.isEmpty() ? "" : " " + remark, Theme.NOTICE);
        }
        return typed.prompt()
                .orElseGet(() -> Text.of(remark.isEmpty() ? "" : remark + " ", Theme.NOTICE)
                        .and(computer.rules().side(board().turn()), Theme.STRONG)
                        .and(" to move"));
    }

    @Override
    public List<String> about() {
        return List.of(
                "Lay stones for both sides. A stone that differs from the line that you had begins a variation, and all of them are kept.",
                "The engine's best moves are marked with the chance of the side to move, in percent. W is a proved win, and L a proved loss. A + marks a move that you have tried from here.",
                "Mouse: click a crossing to lay a stone, and turn the wheel to go back and on.");
    }

    @Override
    public void bind(KeyMap keys) {
        keys.onMouse(this::mouse);
        if (typed.bind(keys)) {
            return;
        }
        keys.onMove("move", direction -> moveTo(view.step(cursor, direction)));
        keys.on(Keys.ACT, "lay a stone", () -> place(cursor));
        keys.onWhich(Keys.range(", .", ",."), "a move back, or on", which -> play(new StudyMove.Go(2 * which - 1)))
                .footer("step");
        keys.on(Keys.of(Key.BACKSPACE), "", () -> play(new StudyMove.Go(-1)));
        keys.onWhich(
                Keys.of(Key.HOME, Key.END),
                "the start, or the end of this line",
                which -> play(new StudyMove.Go((2 * which - 1) * WHOLE_LINE)));
        keys.on(Keys.of(Key.TAB), "the next variation of the last move", this::nextVariation)
                .footer("variation")
                .when(study().siblings().size() > 1);
        List<Opinion.Line> lines = opinion.map(Opinion::lines).orElse(List.of());
        keys.onWhich(
                        Keys.range("1-3", "123"),
                        "play one of the engine's moves",
                        which -> lines.stream().skip(which).findFirst().ifPresent(line -> place(line.first())))
                .footer("best");
        keys.on(Keys.of("x"), "delete the last move, with all that follows it", () -> play(new StudyMove.Cut()))
                .footer("delete");
        keys.on(Keys.of("m"), "make this the main line", () -> play(new StudyMove.Promote()));
        keys.on(Keys.INSIGHT, "turn the engine off or on", () -> {
            thinks = !thinks;
            changed();
        });
        keys.on(Keys.of("#"), "hide or show the stones' numbers", () -> numbered = !numbered);
        controlKeys.undo(keys, move -> {});
    }

    @Override
    public Size layOut(Size room) {
        return view.layOut(room);
    }

    @Override
    public void draw(Canvas canvas) {
        Map<Cell, String> labels = new LinkedHashMap<>();
        opinion.ifPresent(known -> known.lines().forEach(line -> labels.put(line.first(), mark(line.chance()))));
        study().next().forEach(cell -> labels.putIfAbsent(cell, "+"));
        view.draw(
                canvas,
                new BoardPainter.Shown(
                        board(),
                        study().path(),
                        Optional.of(cursor),
                        Advice.NONE,
                        Optional.empty(),
                        numbered && view.isLarge(),
                        labels,
                        panel()));
    }

    @Override
    public boolean drawThumbnail(Canvas canvas) {
        return view.drawThumbnail(canvas, board());
    }

    @Override
    public Optional<Alarm> alarm() {
        return deeper;
    }

    @Override
    public void left() {
        job.cancel();
    }

    private List<Text> panel() {
        List<Text> rows = new ArrayList<>();
        if (study().siblings().size() > 1) {
            rows.add(Text.figure("Variations", names(study().siblings())));
        }
        if (!study().next().isEmpty()) {
            rows.add(Text.figure("Next", names(study().next())));
        }
        opinion.ifPresent(known -> {
            rows.add(Text.of("For " + computer.rules().side(board().turn()), Theme.NOTICE)
                    .and(", " + Words.count(known.positions(), "position"), Theme.MUTED));
            known.lines()
                    .forEach(line -> rows.add(Text.of(Columns.padLeft(line.worth(), 4) + " ", Theme.STRONG)
                            .and(names(line.moves()))));
        });
        return rows;
    }

    private void changed() {
        remark = "";
        opinion = Optional.empty();
        job.cancel();
        think(FIRST_POSITIONS);
    }

    private void think(long positions) {
        Board board = board();
        deeper = Optional.empty();
        if (thinks && !computer.rules().isOver(board) && !session.ownSeats().isEmpty()) {
            job.run(
                    stop -> {
                        Searcher searcher = Objects.requireNonNullElseGet(
                                idle.getAndSet(null), () -> computer.searcher(MOST_POSITIONS));
                        Opinion found = Opinion.of(searcher, board, LINES, positions, stop);
                        idle.set(searcher);
                        return found;
                    },
                    found -> {
                        opinion = Optional.of(found);
                        if (!found.isProved() && positions < MOST_POSITIONS) {
                            deeper = Optional.of(new Alarm(clock.now().plusMillis(1), () -> think(3 * positions)));
                        }
                    });
        }
    }

    private void nextVariation() {
        List<Cell> siblings = study().siblings();
        Cell next =
                siblings.get((siblings.indexOf(study().path().get(study().path().size() - 1)) + 1) % siblings.size());
        play(new StudyMove.Go(-1));
        place(next);
    }

    private void mouse(Mouse mouse) {
        if (mouse.wheel() != 0) {
            play(new StudyMove.Go(Integer.signum(mouse.wheel())));
        } else if (mouse.pressed(Mouse.Button.LEFT)) {
            view.cellAt(mouse.at()).ifPresent(this::place);
        }
    }

    private void moveTo(Cell cell) {
        if (board().size().contains(cell)) {
            cursor = cell;
        }
        remark = "";
    }

    private void place(Cell cell) {
        typed.cancel();
        moveTo(cell);
        play(new StudyMove.Place(cell));
    }

    private void play(StudyMove move) {
        remark = session.play(move).orElse("");
    }

    private Study study() {
        return session.match().state();
    }

    private Board board() {
        return study().board();
    }

    private static String names(List<Cell> cells) {
        return cells.stream().map(Notation::name).collect(Collectors.joining(" "));
    }

    /** Only a proof has a chance of 0 or 1. */
    private static String mark(double chance) {
        if (chance == 0 || chance == 1) {
            return chance == 1 ? "W" : "L";
        }
        return Long.toString(Math.round(100 * chance));
    }
}
