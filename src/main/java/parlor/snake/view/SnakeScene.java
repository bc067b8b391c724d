package parlor.snake.view;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlor.game.Direction;
import parlor.game.Match;
import parlor.game.Outcome;
import parlor.game.Size;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.SnakeState;
import parlor.ui.Banner;
import parlor.ui.Canvas;
import parlor.ui.Columns;
import parlor.ui.Host;
import parlor.ui.KeyMap;
import parlor.ui.Keys;
import parlor.ui.Pace;
import parlor.ui.Scene;
import parlor.ui.Text;
import parlor.ui.Theme;

public final class SnakeScene implements Scene {
    private static final Duration READY_TIME = Duration.ofSeconds(1);
    private static final Duration GAME_OVER_TIME = Duration.ofSeconds(3);

    private final Host host;
    private final SnakeRules rules;
    private final Duration tick;
    private final FieldView view;
    private final Turns turns = new Turns();
    private final Pace pace;
    private Match<SnakeState, SnakeMove> match;
    private boolean ready;

    /** Apart from the match's own pause, since it also holds the wait after a game. */
    private boolean paused;

    private int best;

    public SnakeScene(Host host, SnakeRules rules, Duration tick) {
        this.host = host;
        this.rules = rules;
        this.tick = tick;
        this.view = new FieldView(rules.field());
        this.pace = new Pace(host.clock());
        this.match = host.newMatch(rules);
        getReady();
    }

    @Override
    public Text title() {
        return Text.of("Snake", Theme.ACCENT).and(rules.field().walls() ? " · walls" : "", Theme.MUTED);
    }

    @Override
    public List<Text> status() {
        // Padded, so that a new digit does not move the rest.
        return List.of(
                Text.figure("Score", Columns.padRight(Integer.toString(score()), 6)),
                Text.figure("Best", Columns.padRight(Integer.toString(best), 6)));
    }

    @Override
    public Text message() {
        if (match.over()) {
            return verdict()
                    .and("  Your Score: " + score())
                    .and(paused || won() ? "" : "  A new game starts in a moment.", Theme.MUTED);
        }
        return paused ? Text.of("Paused", Theme.NOTICE) : ready ? Text.of("Ready", Theme.NOTICE) : Text.EMPTY;
    }

    @Override
    public List<String> about() {
        return List.of(
                "Steer to the diamonds. Each scores ten for every body segment, and adds one. Fill the field to win.",
                rules.field().walls()
                        ? "Running into the body or a wall ends the game."
                        : "Running into the body ends the game. The edges wrap: leave on one side, enter on the other.");
    }

    @Override
    public void bind(KeyMap keys) {
        keys.onMove("turn", this::turn).footer("turn").when(!paused && !match.over());
        keys.onPause(paused, this::pause, this::resume).when(!won());
        keys.on(Keys.NEW, "new game", () -> host.startOver(match.inProgress(), this::newGame))
                .footer("new game");
    }

    @Override
    public Size layOut(Size room) {
        return view.layOut(room, host.look());
    }

    @Override
    public void draw(Canvas canvas) {
        view.draw(canvas, match.state());
        Canvas aside = view.awayFromHead(canvas, match.state());
        if (match.over()) {
            Banner.draw(aside, List.of(verdict(), Text.of("Your Score: " + score())));
        } else if (paused) {
            Banner.paused(aside);
        } else if (ready && aside.size().holds(new Size(9, 4))) {
            aside.centre(aside.size().height() / 2, Text.of(" Ready ", Theme.CURSOR));
        }
    }

    @Override
    public Optional<Duration> deadline() {
        return paused || won() ? Optional.empty() : Optional.of(pace.due());
    }

    @Override
    public void wake() {
        if (match.over()) {
            newGame();
            return;
        }
        ready = false;
        match.play(0, turns.next(match.state().tick() + 1)).orThrow();
        best = Math.max(best, score());
        pace.advance(match.over() ? GAME_OVER_TIME : tick);
    }

    @Override
    public boolean pause() {
        if (paused || won()) {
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

    private void turn(Direction direction) {
        if (turns.offer(direction, match.state().snake().heading()) && ready) {
            pace.restart(Duration.ZERO);
        }
    }

    private void newGame() {
        match = host.newMatch(rules);
        getReady();
    }

    private void getReady() {
        paused = false;
        ready = !match.over();
        turns.clear();
        pace.restart(ready ? READY_TIME : GAME_OVER_TIME);
    }

    private Text verdict() {
        return won() ? Text.of("Victory! The field is full.", Theme.GOOD) : Text.of("Game Over", Theme.BAD);
    }

    private boolean won() {
        return match.outcome(0) == Outcome.WON;
    }

    private int score() {
        return match.state().snake().score();
    }
}
