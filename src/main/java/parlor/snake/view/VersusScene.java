package parlor.snake.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlor.game.Outcome;
import parlor.game.grid.Direction;
import parlor.play.Seat;
import parlor.play.Session;
import parlor.snake.engine.Field;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeState;
import parlor.ui.Host;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.widget.Banner;

/** Two to four snakes, in rounds: people at one keyboard or in a room, and the computer for the rest. */
public final class VersusScene extends FieldScene<SnakeState> {
    private static final Keys WASD = Keys.range("wasd", "wdsa");

    private final List<String> names;
    private final Field field;
    private final TickRate rate;

    public VersusScene(Host host, Session<SnakeState, SnakeMove> session, Field field, TickRate rate) {
        super(host, session);
        this.field = field;
        this.rate = rate;
        this.names = session.seats().stream().map(Seat::name).toList();
    }

    @Override
    Field field() {
        return field;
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
        List<Text> figures = new ArrayList<>();
        for (int seat = 0; seat < names.size(); seat++) {
            figures.add(swatch(seat).and(" ").and(Text.figure(names.get(seat), Integer.toString(wins(seat)))));
        }
        figures.add(Text.figure("Round", Integer.toString(session.series().number())));
        return figures;
    }

    @Override
    public Text message() {
        if (match().over()) {
            return Text.EMPTY;
        } else if (paused() || session.ownSeats().size() != 1) {
            return waiting();
        }
        int own = session.ownSeats().get(0);
        if (state().snakes().get(own).crashed()) {
            return Text.of("You have crashed.", Theme.BAD);
        }
        return Text.of(ready() ? "Ready. " : "", Theme.NOTICE).and("You are ").and(swatch(own));
    }

    @Override
    public Optional<ResultPanel> result() {
        if (!match().over()) {
            return Optional.empty();
        }
        ResultPanel panel = ResultPanel.of(verdict());
        for (int seat = 0; seat < names.size(); seat++) {
            panel = panel.figure(names.get(seat), Integer.toString(wins(seat)));
        }
        return Optional.of(panel.note(whatComesNext("round")));
    }

    @Override
    public List<String> about() {
        return List.of(
                "Outlast the other snakes to win the round. Diamonds make yours longer, and harder to get around.",
                "Running into any body or a wall loses. If the last ones meet head-on, or crash in the same step, it is a draw.",
                edges());
    }

    @Override
    public void bind(KeyMap keys) {
        List<Integer> own = session.ownSeats();
        if (own.size() == 1) {
            keys.onMove("turn", direction -> turn(own.get(0), direction))
                    .footer("turn")
                    .when(live());
        } else {
            keys.onWhich(WASD, "turn the first snake", which -> turn(0, Direction.CLOCKWISE.get(which)))
                    .footer("turn")
                    .when(live());
            keys.onWhich(Keys.ARROWS, "turn the second snake", which -> turn(1, Direction.CLOCKWISE.get(which)))
                    .footer("turn")
                    .when(live());
        }
        bindControls(keys);
    }

    @Override
    public void draw(Canvas canvas) {
        view.draw(canvas, field, state(), List.of());
        if (paused() && !match().over()) {
            Banner.paused(canvas);
        } else if (ready()) {
            for (int seat = 0; seat < names.size(); seat++) {
                Style style = session.holds(seat) ? Theme.CURSOR : Theme.STRONG;
                view.label(
                        canvas, field, state().snakes().get(seat), Text.of(" " + session.nameOrYou(seat) + " ", style));
            }
        }
    }

    private Text swatch(int seat) {
        return Skin.of(seat, host.look()).swatch(host.look());
    }

    private int wins(int seat) {
        return session.series().wins(seat, match());
    }

    private Text verdict() {
        for (int seat = 0; seat < names.size(); seat++) {
            if (match().outcome(seat) == Outcome.WON) {
                return victoryOf(seat);
            }
        }
        return Text.of("A draw.", Theme.NOTICE);
    }

    private Text victoryOf(int winner) {
        boolean loneComputer = session.seats().get(winner).isComputer() && names.size() == 2;
        String name = loneComputer ? "The computer" : session.nameOrYou(winner);
        boolean plural = name.equals("You") || name.equals("Arrows");
        boolean good = session.holds(winner) || session.ownSeats().isEmpty();
        String sentence = name + (plural ? " take" : " takes") + " the round";
        return good ? Text.of(sentence + "!", Theme.GOOD) : Text.of(sentence + ".", Theme.BAD);
    }
}
