package parlor.snake.view;

import java.util.List;
import java.util.Optional;
import parlor.base.Words;
import parlor.play.Session;
import parlor.snake.engine.Field;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeState;
import parlor.snake.engine.TourRules;
import parlor.snake.engine.TourState;
import parlor.ui.Host;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;

/** The tour: one maze after another, with the lives and the diamonds that are left. */
public final class TourScene extends FieldScene<TourState> {
    private final TourRules rules;
    private final BestScore best;
    private final boolean practice;

    public TourScene(Host host, Session<TourState, SnakeMove> session, TourRules rules, boolean practice) {
        super(host, session);
        this.practice = practice;
        this.rules = rules;
        this.best = new BestScore(session, this::score);
    }

    @Override
    Field field() {
        return rules.in(tour().maze()).field();
    }

    @Override
    SnakeState state() {
        return tour().play();
    }

    @Override
    public Text title() {
        return Text.title("Snake", tour().maze().title(), playerName());
    }

    @Override
    public List<Text> status() {
        return List.of(
                Text.figure("Maze", progress(tour().maze().number())),
                Text.figure("Lives", Integer.toString(tour().lives())),
                Text.figure("To eat", Columns.padRight(Integer.toString(tour().diamondsLeft()), 2)),
                figure("Score", Integer.toString(score())));
    }

    @Override
    public Text message() {
        TourState tour = tour();
        if (match().over()) {
            return Text.EMPTY;
        } else if (paused() || awaitsKey()) {
            return waiting();
        } else if (tour.cleared()) {
            return Text.of(tour.maze().title() + " is cleared!", Theme.GOOD);
        } else if (tour.runEnded()) {
            return Text.of(crash(), Theme.BAD)
                    .and(tour.lives() == 1 ? " This is the last life." : " " + tour.lives() + " lives are left.");
        }
        return starting()
                ? Text.of("Ready.", Theme.NOTICE)
                        .and(" Eat " + Words.count(tour.diamondsLeft(), "diamond") + " to clear this maze.")
                : Text.EMPTY;
    }

    @Override
    public Optional<ResultPanel> result() {
        if (!match().over()) {
            return Optional.empty();
        }
        boolean won = tour().cleared();
        Text heading = won ? Text.of("Victory!", Theme.GOOD) : Text.of("Game Over", Theme.BAD);
        return Optional.of(ResultPanel.of(heading)
                .figure("Your Score:", Integer.toString(score()))
                .figure(
                        practice ? "Practice:" : "Best:",
                        practice ? "not ranked" : Integer.toString(Math.max(score(), best.points())))
                .figure("Mazes:", progress(tour().mazesCleared()))
                .note(Text.of(won ? "The last maze is cleared." : crash()))
                .note(whatComesNext("game")));
    }

    @Override
    public List<String> about() {
        return List.of(
                "Clear " + TourRules.MAZES.size()
                        + " mazes by eating the diamonds that each asks for. Every maze is faster than the one before.",
                "Running into the body or a wall costs one of your " + TourRules.LIVES
                        + " lives. You then start the maze again with a short snake, and what you ate still counts.",
                "Where the edge has no wall, you leave on one side and enter on the other.");
    }

    @Override
    public void bind(KeyMap keys) {
        keys.onMove("turn", direction -> turn(0, direction)).footer("turn").when(live());
        bindControls(keys);
    }

    @Override
    public void draw(Canvas canvas) {
        view.draw(canvas, field(), state(), List.of());
        drawWait(canvas, starting());
    }

    private boolean starting() {
        return !tour().runEnded() && (ready() || tour().rest() > 0);
    }

    private static String progress(int mazes) {
        return mazes + " of " + TourRules.MAZES.size();
    }

    private TourState tour() {
        return match().state();
    }
}
