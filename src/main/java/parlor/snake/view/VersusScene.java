package parlor.snake.view;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import parlor.game.Direction;
import parlor.game.Outcome;
import parlor.snake.engine.Snake;
import parlor.snake.engine.SnakeRules;
import parlor.snake.solver.Rival;
import parlor.ui.Banner;
import parlor.ui.Canvas;
import parlor.ui.Host;
import parlor.ui.Key;
import parlor.ui.KeyMap;
import parlor.ui.Keys;
import parlor.ui.Text;
import parlor.ui.Theme;

/** Two snakes, in rounds: two people at one keyboard, or one against the computer. */
public final class VersusScene extends FieldScene {
    private static final List<Direction> COMPASS =
            List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);
    private static final Keys WASD = Keys.range("wasd", "wdsa");
    private static final Keys ARROWS = new Keys("arrows", "arrows", List.of(Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT));

    private final boolean computer;
    private final List<String> names;
    private final int[] wins = new int[2];
    private int round = 1;

    public VersusScene(Host host, SnakeRules rules, Tempo tempo, boolean computer) {
        super(host, rules, tempo, Duration.ofSeconds(2));
        this.computer = computer;
        this.names = computer ? List.of("You", "Computer") : List.of("WASD", "Arrows");
    }

    @Override
    public List<Text> status() {
        return List.of(tally(0), tally(1), Text.figure("Round", Integer.toString(round)));
    }

    @Override
    public Text message() {
        return match().over()
                ? verdict().and(paused() ? "  Paused" : "  The next round starts in a moment.", Theme.MUTED)
                : waiting();
    }

    @Override
    public List<String> about() {
        return List.of(
                "Outlast the other snake to win the round. Diamonds make yours longer, and harder to get around.",
                "Running into either body or a wall loses. Meeting head-on, or crashing in the same step, is a draw.",
                edges());
    }

    @Override
    public void bind(KeyMap keys) {
        if (computer) {
            keys.onMove("turn", this::turn).footer("turn").when(live());
        } else {
            keys.onWhich(WASD, "turn the lined snake", which -> queue(0, COMPASS.get(which)))
                    .footer("turn")
                    .when(live());
            keys.onWhich(ARROWS, "turn the beaded snake", which -> queue(1, COMPASS.get(which)))
                    .footer("turn")
                    .when(live());
        }
        keys.onPause(paused(), this::pause, this::resume);
        keys.on(
                        Keys.NEW,
                        "new game, with the score at 0",
                        () -> host.startOver(round > 1 || state().tick() > 0, this::resetScore))
                .footer("new game");
    }

    @Override
    public void draw(Canvas canvas) {
        view.draw(canvas, state(), List.of());
        Snake watched = state().snakes().get(state().snake().crashed() ? 0 : 1);
        if (match().over()) {
            Text score = Text.of(names.get(0) + " " + wins[0] + " : " + wins[1] + " " + names.get(1));
            Banner.draw(view.awayFromHead(canvas, watched), List.of(verdict(), score));
        } else if (paused()) {
            Banner.paused(canvas);
        } else if (ready()) {
            for (int seat = 0; seat < names.size(); seat++) {
                view.label(canvas, state().snakes().get(seat), Text.of(" " + names.get(seat) + " ", Theme.CURSOR));
            }
        }
    }

    @Override
    Duration play() {
        step(steered(0), computer ? Rival.next(rules.field(), state(), 1) : steered(1));
        for (int seat = 0; seat < wins.length; seat++) {
            wins[seat] += match().outcome(seat) == Outcome.WON ? 1 : 0;
        }
        return tempo.at(state());
    }

    @Override
    void newGame() {
        round++;
        super.newGame();
    }

    private void resetScore() {
        Arrays.fill(wins, 0);
        round = 1;
        super.newGame();
    }

    private Text tally(int seat) {
        return Skin.of(seat).swatch().and(" ").and(Text.figure(names.get(seat), Integer.toString(wins[seat])));
    }

    private Text verdict() {
        if (match().outcome(0) == Outcome.DRAW) {
            return Text.of("A draw.", Theme.NOTICE);
        }
        int winner = match().outcome(0) == Outcome.WON ? 0 : 1;
        return computer && winner == 1
                ? Text.of("The computer takes the round.", Theme.BAD)
                : Text.of(
                        names.get(winner) + (computer || winner == 1 ? " take" : " takes") + " the round!", Theme.GOOD);
    }
}
