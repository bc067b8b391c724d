package parlor.snake.view;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlor.game.Direction;
import parlor.game.Match;
import parlor.game.Size;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.SnakeState;
import parlor.ui.Host;
import parlor.ui.Pace;
import parlor.ui.Scene;
import parlor.ui.Text;
import parlor.ui.Theme;

/** What every game of Snake does: get ready, tick, pause, and start again a moment after the end. */
abstract class FieldScene implements Scene {
    private static final Duration GAME_OVER_TIME = Duration.ofSeconds(3);

    final Host host;
    final SnakeRules rules;
    final Tempo tempo;
    final FieldView view;
    final Pace pace;
    private final Duration readyTime;
    private final List<Turns> turns = new ArrayList<>();
    private Match<SnakeState, SnakeMove> match;
    private boolean ready;

    /** Apart from the match's own pause, since it also holds the wait after a game. */
    private boolean paused;

    FieldScene(Host host, SnakeRules rules, Tempo tempo, Duration readyTime) {
        this.host = host;
        this.rules = rules;
        this.tempo = tempo;
        this.readyTime = readyTime;
        this.view = new FieldView(rules.field());
        this.pace = new Pace(host.clock());
        this.match = host.newMatch(rules);
        getReady();
    }

    /** Plays one frame's worth of the game, and returns the time until the next. */
    abstract Duration play();

    /** Whether the game has ended in a way that stays on the screen. */
    boolean resting() {
        return false;
    }

    @Override
    public Text title() {
        return Text.of("Snake", Theme.ACCENT)
                .and(rules.field().blocks().isEmpty() ? "" : " · maze", Theme.MUTED)
                .and(rules.field().walls() ? " · walls" : "", Theme.MUTED)
                .and(tempo.speedsUp() ? " · speed-up" : "", Theme.MUTED);
    }

    @Override
    public Size layOut(Size room) {
        return view.layOut(room, host.look());
    }

    @Override
    public Optional<Duration> deadline() {
        return paused || resting() ? Optional.empty() : Optional.of(pace.due());
    }

    @Override
    public void wake() {
        if (match.over()) {
            newGame();
            return;
        }
        ready = false;
        Duration interval = play();
        pace.advance(match.over() ? GAME_OVER_TIME : interval);
    }

    @Override
    public boolean pause() {
        if (paused || resting()) {
            return false;
        }
        paused = true;
        match.pause();
        return true;
    }

    @Override
    public void resume() {
        match.resume();
        getReady();
    }

    void newGame() {
        match = host.newMatch(rules);
        getReady();
    }

    final void getReady() {
        paused = false;
        ready = !match.over() && !host.replaying();
        turns.clear();
        match.state().snakes().forEach(snake -> turns.add(new Turns()));
        pace.restart(ready ? readyTime : GAME_OVER_TIME);
    }

    /** Queues a turn, and returns whether the snake can go that way. */
    final boolean queue(int seat, Direction direction) {
        return turns.get(seat).offer(direction, state().snakes().get(seat).heading());
    }

    /** A turn by the only person playing, which cuts the wait short. */
    final void turn(Direction direction) {
        if (queue(0, direction) && ready) {
            pace.restart(Duration.ZERO);
        }
    }

    /** Takes the seat's next turn from its queue. */
    final Direction steered(int seat) {
        return turns.get(seat).next(state().snakes().get(seat).heading());
    }

    final void step(Direction... headings) {
        match.play(0, state().step(List.of(headings))).orThrow();
    }

    final String edges() {
        return rules.field().walls()
                ? "The edges are walls."
                : "The edges wrap: leave on one side, enter on the other.";
    }

    final Text waiting() {
        return paused ? Text.of("Paused", Theme.NOTICE) : ready ? Text.of("Ready", Theme.NOTICE) : Text.EMPTY;
    }

    final Match<SnakeState, SnakeMove> match() {
        return match;
    }

    final SnakeState state() {
        return match.state();
    }

    final boolean ready() {
        return ready;
    }

    final boolean paused() {
        return paused;
    }

    final boolean live() {
        return !paused && !match.over();
    }
}
