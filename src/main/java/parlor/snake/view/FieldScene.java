package parlor.snake.view;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import parlor.game.MatchView;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.play.ControlKeys;
import parlor.play.Seat;
import parlor.play.Session;
import parlor.play.Ticking;
import parlor.snake.engine.Field;
import parlor.snake.engine.Snake;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeState;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.widget.Banner;

/** What the screens for one snake, for several and for the tour have in common. */
abstract class FieldScene<S> implements Scene {
    final Session<S, SnakeMove> session;
    final FieldView view = new FieldView();
    final Host host;
    private final ControlKeys<S, SnakeMove> controlKeys;

    FieldScene(Host host, Session<S, SnakeMove> session) {
        this.session = session;
        this.controlKeys = new ControlKeys<>(host, session);
        this.host = host;
    }

    abstract Field field();

    abstract SnakeState state();

    @Override
    public Size layOut(Size room) {
        return view.layOut(field(), room, host.look());
    }

    @Override
    public boolean drawThumbnail(Canvas canvas) {
        Size size = view.layOut(field(), canvas.size(), host.look());
        if (!canvas.size().holds(size)) {
            return false;
        }
        view.draw(canvas.centredPart(size), field(), state(), List.of());
        return true;
    }

    final Text title(TickRate rate) {
        String maze = field().blocks().isEmpty() ? "" : "maze";
        String walls = field().walls() ? "walls" : "";
        String speed = rate.speedsUp() ? "speed-up" : "";
        return Text.title("Snake", playerName(), maze, walls, speed);
    }

    /** The name that a lone player gave, or nothing. */
    final String playerName() {
        String name = session.seats().get(0).name();
        return session.seats().size() > 1 || name.equals(Seat.SOLO.get(0).name()) ? "" : name;
    }

    final void bindControls(KeyMap keys) {
        session.controls()
                .ifPresent(
                        controls -> keys.on(Keys.ACT, "after a game that waits, go on to the next", controls::nextRound)
                                .footer(session.seats().size() > 1 ? "next" : "")
                                .when(staysOver()));
        session.controls()
                .ifPresent(controls -> keys.on(Keys.ACT, "start", controls::resume)
                        .footer("start")
                        .when(awaitsKey()));
        controlKeys.pause(keys, !staysOver() && !awaitsKey());
        controlKeys.newGame(keys);
    }

    /** For the result panel. Only a game at this keyboard is followed by another. */
    final Text whatComesNext(String game) {
        if (session.controls().isEmpty()) {
            return Text.EMPTY;
        } else if (paused()) {
            return waiting();
        }
        return Text.of(
                staysOver() ? "Press Space for the next " + game + "." : "The next " + game + " starts in a moment.",
                Theme.MUTED);
    }

    /** Says "Paused" or "Ready" on the field, where it does not hide a lone snake's head. */
    final void drawWait(Canvas canvas, boolean starting) {
        Canvas aside = FieldView.awayFromHead(canvas, field(), state().snake());
        if (paused() && !match().over()) {
            Banner.paused(aside);
        } else if (starting && aside.size().holds(new Size(9, 4))) {
            aside.centre(aside.size().height() / 2, Text.of(" Ready ", Theme.CURSOR));
        }
    }

    /** What a lone snake that has crashed ran into. */
    final String crash() {
        Snake snake = state().snake();
        boolean wall = field().next(snake.head(), Objects.requireNonNull(snake.crashHeading()))
                .isEmpty();
        return wall ? "The snake hit a wall." : "The snake bit itself.";
    }

    final void turn(int seat, Direction direction) {
        session.play(seat, new SnakeMove.Turn(state().tick() + 1, direction));
    }

    final String edges() {
        return field().walls() ? "The edges are walls." : "The edges wrap: leave on one side, enter on the other.";
    }

    final Text waiting() {
        if (paused()) {
            return Text.of("Paused", Theme.NOTICE);
        }
        if (awaitsKey()) {
            return Text.of("Ready. ", Theme.NOTICE)
                    .and(session.ownSeats().size() > 1 ? "Press Space to start." : "Press an arrow key to start.");
        }
        return ready() ? Text.of("Ready", Theme.NOTICE) : Text.EMPTY;
    }

    final MatchView<S, SnakeMove> match() {
        return session.match();
    }

    final int score() {
        return state().snake().score();
    }

    final boolean ready() {
        return session.phase() == Session.Phase.READY || awaitsKey();
    }

    final boolean awaitsKey() {
        return session.phase() == Session.Phase.WAITING;
    }

    final boolean paused() {
        return session.phase() == Session.Phase.PAUSED;
    }

    final boolean live() {
        return !paused() && !match().over();
    }

    /** Padded, so that a new digit does not move the rest. */
    static Text figure(String label, String value) {
        return Text.figure(label, Columns.padRight(value, 6));
    }

    /** Whether the result stays until a key is pressed. */
    private boolean staysOver() {
        Optional<Ticking<S, SnakeMove>> timing =
                session.controls().flatMap(controls -> controls.game().ticking());
        return match().over()
                && timing.isPresent()
                && timing.get().restartDelay().apply(match()).isEmpty();
    }

    @Override
    public int resultRows() {
        return 2;
    }
}
