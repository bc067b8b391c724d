package parlor.snake;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import parlor.base.BadInputException;
import parlor.cli.InputFiles;
import parlor.game.Outcome;
import parlor.option.Options;
import parlor.play.Game;
import parlor.play.Score;
import parlor.play.Seat;
import parlor.play.Ticking;
import parlor.play.offer.Measure;
import parlor.play.offer.Names;
import parlor.snake.engine.Field;
import parlor.snake.engine.Snake;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.SnakeState;
import parlor.snake.engine.TourRules;
import parlor.snake.engine.TourState;
import parlor.snake.view.SnakeScene;
import parlor.snake.view.Steering;
import parlor.snake.view.TickRate;
import parlor.snake.view.TourScene;
import parlor.snake.view.TourSteering;
import parlor.snake.view.VersusScene;

/** The games of Snake: one for up to four snakes, and the tour of the mazes. */
final class SnakeGame {
    static final Measure LENGTH = Measure.count("length", "Length", Measure.Use.BEST);

    private static final Duration GAME_OVER_TIME = Duration.ofSeconds(3);

    private SnakeGame() {}

    static Game<?, ?> of(Options options, InputFiles files) {
        int players = options.get(SnakeOptions.PLAYERS);
        int snakes = options.find(SnakeOptions.SNAKES).orElse(players);
        if (options.get(SnakeOptions.TOUR)) {
            return tour(options, snakes);
        }
        TickRate rate = new TickRate(options.get(SnakeOptions.TICK), options.get(SnakeOptions.SPEED_UP));
        SnakeRules rules = SnakeOptions.rules(options, snakes, files);
        boolean autopilot = options.get(SnakeOptions.AUTOPILOT);
        List<Seat> seats = new ArrayList<>(people(options, autopilot ? 1 : players));
        int bots = snakes - seats.size();
        for (int bot = 1; bot <= bots; bot++) {
            seats.add(Seat.computer(bots > 1 ? "Bot " + bot : "Computer"));
        }
        String setting = setting(options, rules.field(), snakes);
        Ticking<SnakeState, SnakeMove> ticking = new Ticking<>(
                () -> new Steering(rules, rate),
                Duration.ofSeconds(snakes == 1 ? 1 : 2),
                match -> restartDelay(options.get(SnakeOptions.WAIT), snakes == 1 && match.outcome(0) == Outcome.WON));
        if (snakes > 1) {
            return Game.of(
                            rules,
                            setting,
                            seats,
                            (host, session) -> new VersusScene(host, session, rules.field(), rate))
                    .ticking(ticking)
                    .build();
        }
        return Game.of(rules, setting, seats, (host, session) -> new SnakeScene(host, session, rules, rate, autopilot))
                .ticking(ticking)
                .score(match -> score(match.state().snake()))
                .build();
    }

    /** Its result stays on the screen until the player asks for another. */
    private static Game<TourState, SnakeMove> tour(Options options, int snakes) {
        if (snakes > 1
                || options.hasAny(
                        SnakeOptions.AUTOPILOT,
                        SnakeOptions.SPEED_UP,
                        SnakeOptions.WIDTH,
                        SnakeOptions.HEIGHT,
                        SnakeOptions.WALLS,
                        SnakeOptions.MAZE)) {
            throw new BadInputException(
                    "the tour is for one player, and has its own mazes and speed: give --tour with no game options but --tick and --names");
        }
        TourRules rules = new TourRules();
        int firstTick = options.get(SnakeOptions.TICK);
        return Game.of(
                        rules,
                        "tour, " + firstTick + " ms",
                        people(options, 1),
                        (host, session) -> new TourScene(host, session, rules))
                .ticking(new Ticking<>(
                        () -> new TourSteering(rules, firstTick), Duration.ofSeconds(1), match -> Optional.empty()))
                .score(match -> new Score(0, match.state().play().snake().score(), Map.of()))
                .build();
    }

    private static String setting(Options options, Field field, int snakes) {
        StringJoiner setting = new StringJoiner(", ").add(field.size().toString());
        if (field.walls()) {
            setting.add("walls");
        }
        options.find(SnakeOptions.MAZE).ifPresent(name -> setting.add("maze " + name));
        setting.add(options.get(SnakeOptions.TICK) + " ms");
        if (options.get(SnakeOptions.SPEED_UP)) {
            setting.add("speed-up");
        }
        if (snakes > 1) {
            setting.add(snakes == 2 ? "two snakes" : snakes + " snakes");
        }
        return setting.toString();
    }

    private static List<Seat> people(Options options, int count) {
        List<String> names = count == 1 ? List.of(Seat.SOLO.get(0).name()) : List.of("WASD", "Arrows");
        if (options.hasAny(SnakeOptions.NAMES)) {
            names = Names.parse(options.get(SnakeOptions.NAMES), names);
        }
        return names.stream().map(Seat::person).toList();
    }

    private static Score score(Snake snake) {
        return new Score(0, snake.score(), Map.of(LENGTH.key(), (double) snake.length()));
    }

    /** A field that one snake has filled stays on the screen. */
    private static Optional<Duration> restartDelay(boolean waits, boolean filled) {
        return waits || filled ? Optional.empty() : Optional.of(GAME_OVER_TIME);
    }
}
