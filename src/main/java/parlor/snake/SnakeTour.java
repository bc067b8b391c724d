package parlor.snake;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.Game;
import parlor.play.PastMatches;
import parlor.play.Score;
import parlor.play.Ticking;
import parlor.play.offer.Measure;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.TourRules;
import parlor.snake.engine.TourState;
import parlor.snake.view.TourScene;
import parlor.snake.view.TourSteering;

/** The tour of the mazes, and practice in those that the player has reached. */
final class SnakeTour {
    static final Measure MAZE = Measure.count("maze", "Maze reached", Measure.Use.BEST);

    private SnakeTour() {}

    /** Its result stays on the screen until the player asks for another. */
    static Game<TourState, SnakeMove> game(Options options) {
        Set<String> allowed = Stream.of(
                        SnakeOptions.TOUR,
                        SnakeOptions.FROM,
                        SnakeOptions.TICK,
                        SnakeOptions.NAMES,
                        SnakeOptions.WAIT,
                        SnakeOptions.PLAYERS)
                .map(Option::name)
                .collect(Collectors.toSet());
        if (options.get(SnakeOptions.PLAYERS) > 1
                || SnakeOptions.ALL.stream()
                        .anyMatch(option -> options.hasAny(option) && !allowed.contains(option.name()))) {
            throw new BadInputException(
                    "the tour is for one player, and has its own mazes and speed: give --tour with no game options but --from, --tick and --names");
        }
        boolean practice = options.hasAny(SnakeOptions.FROM);
        TourRules rules = new TourRules(TourRules.MAZES.get(options.get(SnakeOptions.FROM) - 1));
        int firstTick = options.get(SnakeOptions.TICK);
        return Game.of(
                        rules,
                        (practice ? "practice of the tour, " : "tour, ") + firstTick + " ms",
                        SnakeGame.people(options, 1),
                        (host, session) -> new TourScene(host, session, rules, practice))
                .ticking(new Ticking<>(
                        () -> new TourSteering(rules, firstTick), Duration.ofSeconds(1), match -> Optional.empty()))
                .score(match -> practice
                        ? Score.NONE
                        : new Score(0, match.state().play().snake().score(), Map.of(MAZE.key(), (double)
                                match.state().maze().number())))
                .build();
    }

    /** The furthest maze, from 1. The totals outlast deleted games, and the last games take in those that are unfinished. */
    static int reached(PastMatches past) {
        IntStream ranked =
                past.totals().stream().mapToInt(totals -> (int) totals.best().measure(MAZE.key()));
        IntStream last = past.last("")
                .mapToInt(played -> played.match().state() instanceof TourState tour
                        ? tour.maze().number()
                        : 1);
        return Math.max(1, IntStream.concat(ranked, last).max().orElse(1));
    }

    static void requireReached(int maze, PastMatches past) {
        int reached = reached(past);
        if (maze > reached) {
            throw new BadInputException("you have not reached maze " + maze + " yet: practise from "
                    + (reached == 1 ? "the first" : "one up to " + reached) + ", or play the tour further");
        }
    }
}
