package parlor.snake.view;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlor.game.Outcome;
import parlor.game.grid.Direction;
import parlor.play.Seat;
import parlor.play.Session;
import parlor.snake.engine.Field;
import parlor.snake.engine.RoundsRules;
import parlor.snake.engine.RoundsState;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.SnakeState;
import parlor.ui.Alarm;
import parlor.ui.Host;
import parlor.ui.ResultPanel;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.widget.Banner;

/** Two to four snakes, in rounds: people at one keyboard or in a room, and the computer for the rest. */
public final class VersusScene<S> extends FieldScene<S> {
    private static final int COUNTDOWN = 3;
    private static final Keys WASD = Keys.range("wasd", "wdsa");

    private final List<String> names;
    private final SnakeRules rules;
    private final Supplier<RoundsState> rounds;
    /** The rounds that win the match, or 0 if they go on for ever. */
    private final int firstTo;

    private final TickRate rate;

    private @Nullable Duration readySince;

    private VersusScene(
            Host host,
            Session<S, SnakeMove> session,
            SnakeRules rules,
            TickRate rate,
            int firstTo,
            Supplier<RoundsState> rounds) {
        super(host, session);
        this.rules = rules;
        this.rate = rate;
        this.firstTo = firstTo;
        this.rounds = rounds;
        this.names = session.seats().stream().map(Seat::name).toList();
    }

    /** Each round is a game of its own, and the session keeps the score. */
    public static Scene endless(Host host, Session<SnakeState, SnakeMove> session, SnakeRules rules, TickRate rate) {
        return new VersusScene<>(host, session, rules, rate, 0, () -> {
            SnakeState play = session.match().state();
            List<Integer> wins = IntStream.range(0, play.snakes().size())
                    .mapToObj(seat -> session.series().wins(seat, session.match()))
                    .toList();
            return new RoundsState(play.tick(), play, wins, session.series().number(), 0);
        });
    }

    public static Scene ofMatch(Host host, Session<RoundsState, SnakeMove> session, RoundsRules rules, TickRate rate) {
        return new VersusScene<>(
                host,
                session,
                rules.round(),
                rate,
                rules.firstTo(),
                () -> session.match().state());
    }

    @Override
    Field field() {
        return rules.field();
    }

    @Override
    SnakeState state() {
        return rounds.get().play();
    }

    @Override
    public Text title() {
        return firstTo == 0 ? title(rate) : Text.title("Snake", "first to " + firstTo);
    }

    @Override
    public List<Text> status() {
        List<Text> figures = new ArrayList<>();
        for (int seat = 0; seat < names.size(); seat++) {
            figures.add(swatch(seat)
                    .and(" ")
                    .and(Text.figure(
                            names.get(seat) + Seat.beforeScore(session.seats()), Integer.toString(wins(seat)))));
        }
        // Four scores leave no room for both the round and the title's "first to".
        if (firstTo == 0 || names.size() < SnakeRules.MAX_SNAKES) {
            figures.add(Text.figure("Round", Integer.toString(rounds.get().round())));
        }
        return figures;
    }

    @Override
    public Text message() {
        if (match().over()) {
            return Text.EMPTY;
        } else if (rules.over(state()) && !paused()) {
            return verdict(seat -> rules.outcome(state(), seat), "round");
        } else if (paused() || awaitsKey() || session.ownSeats().size() != 1) {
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
        String game = firstTo == 0 ? "round" : "match";
        ResultPanel panel = ResultPanel.of(verdict(match()::outcome, game));
        for (int seat = 0; seat < names.size(); seat++) {
            panel = panel.figure(names.get(seat) + Seat.beforeScore(session.seats()), Integer.toString(wins(seat)));
        }
        return Optional.of(panel.note(whatComesNext(game)));
    }

    @Override
    public List<String> about() {
        return List.of(
                "Outlast the other snakes to win the round. Diamonds make yours longer, and harder to get around.",
                "Running into any body or a wall loses. If the last ones meet head-on, or crash in the same step, it is a draw.",
                "When the last person at this keyboard is out, the longest snake that lives takes the round.",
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
        view.draw(canvas, field(), state(), List.of());
        int count = countdown();
        if (paused() && !match().over()) {
            Banner.paused(canvas);
        } else if (count > 0 || awaitsKey()) {
            for (int seat = 0; seat < names.size(); seat++) {
                Style style = session.holds(seat) ? Theme.CURSOR : Theme.STRONG;
                view.label(
                        canvas,
                        field(),
                        state().snakes().get(seat),
                        Text.of(" " + session.nameOrYou(seat) + " ", style));
            }
            if (count > 0) {
                Banner.draw(canvas, List.of(Text.of(Integer.toString(count), Theme.NOTICE)));
            }
        }
    }

    @Override
    public Optional<Alarm> alarm() {
        int count = countdown();
        return readySince == null || count == 1
                ? Optional.empty()
                : Optional.of(new Alarm(readySince.plusSeconds(COUNTDOWN + 1L - count), () -> {}));
    }

    /** The seconds until the snakes move, or 0. A room does not tell when its wait began, so it is timed from when it shows. */
    private int countdown() {
        if (session.phase() != Session.Phase.READY) {
            readySince = null;
            return rules.over(state())
                    ? 0
                    : (rounds.get().rest() + RoundsRules.RESTING_TICKS_A_SECOND - 1)
                            / RoundsRules.RESTING_TICKS_A_SECOND;
        } else if (readySince == null) {
            readySince = host.clock().now();
        }
        return (int)
                Math.max(1, COUNTDOWN - host.clock().now().minus(readySince).toSeconds());
    }

    private Text swatch(int seat) {
        return Skin.of(seat, host.look()).swatch(host.look());
    }

    private int wins(int seat) {
        return rounds.get().wins().get(seat);
    }

    private Text verdict(IntFunction<Outcome> outcomes, String game) {
        for (int seat = 0; seat < names.size(); seat++) {
            if (outcomes.apply(seat) == Outcome.WON) {
                return victoryOf(seat, game);
            }
        }
        return Text.of(state().stopped() ? "Nobody takes the round." : "A draw.", Theme.NOTICE);
    }

    private Text victoryOf(int winner, String game) {
        boolean loneComputer = session.seats().get(winner).isComputer() && names.size() == 2;
        String name = loneComputer ? "The computer" : session.nameOrYou(winner);
        boolean plural = name.equals("You") || name.equals("Arrows");
        boolean good = session.holds(winner) || session.ownSeats().isEmpty();
        String sentence = name + (plural ? " take" : " takes") + " the " + game;
        return good ? Text.of(sentence + "!", Theme.GOOD) : Text.of(sentence + ".", Theme.BAD);
    }
}
