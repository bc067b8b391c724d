package parlor.snake.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.play.Controls;
import parlor.play.Session;
import parlor.snake.engine.Field;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.SnakeState;
import parlor.ui.Host;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.widget.Speed;

/** One snake, steered by the player or by the autopilot. */
public final class SnakeScene extends FieldScene<SnakeState> {
    private final SnakeRules rules;
    private final TickRate rate;
    private final BestScore best;
    private final Speed speed;
    private @Nullable Pilot pilot;
    private boolean showsPlan;

    public SnakeScene(
            Host host, Session<SnakeState, SnakeMove> session, SnakeRules rules, TickRate rate, boolean autopilot) {
        super(host, session);
        this.rules = rules;
        this.rate = rate;
        this.best = new BestScore(session, this::score);
        this.speed = new Speed(rate.millis(), 1);
        session.controls().ifPresent(controls -> {
            session.onChange(() -> changed(controls));
            if (autopilot) {
                handOver(controls);
            }
        });
    }

    @Override
    Field field() {
        return rules.field();
    }

    @Override
    SnakeState state() {
        return match().state();
    }

    @Override
    public Text title() {
        return title(rate);
    }

    @Override
    public List<Text> status() {
        List<Text> figures = new ArrayList<>(List.of(figure("Score", Integer.toString(score()))));
        figures.add(
                pilot == null
                        ? figure("Best", Integer.toString(best.points()))
                        : figure("Steps", Integer.toString(state().tick())));
        if (pilot != null || rate.speedsUp()) {
            figures.add(figure("Tick", (pilot == null ? rate.at(state()).toMillis() : speed.millis()) + " ms"));
        }
        return figures;
    }

    @Override
    public Text message() {
        if (match().over()) {
            return Text.EMPTY;
        }
        if (pilot == null || paused()) {
            return waiting();
        }
        return pilot.sure()
                ? Text.of("Autopilot", Theme.GOOD).and("  It is sure to fill the field.", Theme.MUTED)
                : Text.of("Autopilot", Theme.NOTICE).and("  It may not be able to fill this field.");
    }

    @Override
    public Optional<ResultPanel> result() {
        if (!match().over()) {
            return Optional.empty();
        }
        boolean filled = match().outcome(0) == Outcome.WON;
        Text heading = filled ? Text.of("Victory!", Theme.GOOD) : Text.of("Game Over", Theme.BAD);
        String label = pilot == null ? "Your Score:" : "Autopilot's Score:";
        return Optional.of(ResultPanel.of(heading)
                .figure(label, Integer.toString(score()))
                .figure("Length:", Integer.toString(state().snake().length()))
                .note(Text.of(filled ? "The field is full." : crash()))
                .note(whatComesNext("game")));
    }

    @Override
    public List<String> about() {
        return List.of(
                "Steer to the diamonds. Each scores ten for every body segment, and adds one. Fill the field to win.",
                "Running into the body or a wall ends the game. " + edges(),
                "With --bonus, a golden diamond comes after every fifth. It scores five times as much, and soon fades.",
                "A turn takes over from the autopilot. A game that it played in sets no best score.");
    }

    @Override
    public void bind(KeyMap keys) {
        boolean flying = pilot != null;
        keys.onMove("turn", this::steer).footer(flying ? "" : "turn").when(live());
        session.controls().ifPresent(controls -> {
            Runnable toggle = flying ? () -> takeBack(controls) : () -> handOver(controls);
            keys.on(Keys.COMPUTER, "hand over to the autopilot, or take back", toggle)
                    .footer(flying ? "take over" : "autopilot")
                    .when(live());
            speed.bind(keys, flying && live(), () -> engage(controls));
            keys.on(Keys.INSIGHT, "show or hide the autopilot's path", () -> showsPlan = !showsPlan)
                    .footer("path")
                    .when(flying && !match().over());
        });
        bindControls(keys);
    }

    @Override
    public void draw(Canvas canvas) {
        List<Cell> path = pilot != null && showsPlan && !match().over() ? pilot.plan() : List.of();
        view.draw(canvas, field(), state(), path);
        drawWait(canvas, ready());
    }

    private void changed(Controls<SnakeState, SnakeMove> controls) {
        if (state().tick() == 0) {

            if (pilot != null) {
                handOver(controls);
            }
        } else if (pilot != null && !match().over()) {
            pilot.look(state());
        }
    }

    private void steer(Direction direction) {
        if (pilot != null) {
            session.controls().ifPresent(this::takeBack);
        }
        turn(0, direction);
    }

    private void handOver(Controls<SnakeState, SnakeMove> controls) {
        pilot = new Pilot(rules, speed);
        pilot.look(state());
        engage(controls);
    }

    private void engage(Controls<SnakeState, SnakeMove> controls) {
        Pilot flying = pilot;
        if (flying != null) {
            controls.autopilot().ifPresent(autopilot -> autopilot.engage(flying));
        }
    }

    private void takeBack(Controls<SnakeState, SnakeMove> controls) {
        pilot = null;
        controls.autopilot().ifPresent(Controls.Autopilot::disengage);
    }
}
