package parlor.snake;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.cli.Action;
import parlor.cli.InputFiles;
import parlor.cli.PlayMode;
import parlor.game.Outcome;
import parlor.option.Options;
import parlor.play.Game;
import parlor.play.Score;
import parlor.play.Seat;
import parlor.play.Ticking;
import parlor.play.offer.Measure;
import parlor.play.offer.Names;
import parlor.snake.engine.Field;
import parlor.snake.engine.RoundsRules;
import parlor.snake.engine.Snake;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.SnakeState;
import parlor.snake.view.RoundsSteering;
import parlor.snake.view.SnakeScene;
import parlor.snake.view.Steering;
import parlor.snake.view.TickRate;
import parlor.snake.view.VersusScene;

/** The games of Snake on one field, for up to four snakes. */
final class SnakeGame {
    static final Measure LENGTH = Measure.count("length", "Length", Measure.Use.BEST);

    private static final Duration GAME_OVER_TIME = Duration.ofSeconds(3);

    private static final Duration COUNTDOWN = Duration.ofSeconds(3);

    private SnakeGame() {}

    /** A stored game is made as for plain play, so it opens whichever mazes its player has reached. */
    static Action action(Options options, Supplier<PlayMode> mode) {
        Action play = new Action.Play(files -> of(options, files));
        if (options.get(SnakeOptions.FROM) == 1 || !options.get(SnakeOptions.TOUR) || mode.get() != PlayMode.SCREEN) {
            return play;
        }
        return new Action.Recall((past, stop) -> {
            SnakeTour.requireReached(options.get(SnakeOptions.FROM), past);
            return play;
        });
    }

    static Game<?, ?> of(Options options, InputFiles files) {
        int players = options.get(SnakeOptions.PLAYERS);
        int snakes = SnakeOptions.snakes(options);
        if (options.get(SnakeOptions.TOUR)) {
            return SnakeTour.game(options);
        } else if (options.hasAny(SnakeOptions.FROM)) {
            throw new BadInputException("--from names a maze of the tour: give --tour too");
        }
        TickRate rate = new TickRate(options.get(SnakeOptions.TICK), options.get(SnakeOptions.SPEED_UP));
        SnakeRules rules = SnakeOptions.rules(options, snakes, files);
        boolean autopilot = options.get(SnakeOptions.AUTOPILOT);
        List<Seat> seats = new ArrayList<>(people(options, autopilot ? 1 : players));
        int bots = snakes - seats.size();
        for (int bot = 1; bot <= bots; bot++) {
            seats.add(Seat.computer(bots > 1 ? "Bot " + bot : "Computer"));
        }
        if (bots == 0 && options.hasAny(SnakeOptions.RIVALS)) {
            throw new BadInputException(
                    "--rivals is the level of the computer's snakes, and there is none: give --snakes 3");
        }
        String setting = setting(options, rules.field(), snakes);
        Supplier<Steering> steering = () -> new Steering(rules, rate, options.get(SnakeOptions.RIVALS));
        if (options.hasAny(SnakeOptions.FIRST_TO)) {
            RoundsRules rounds = new RoundsRules(rules, options.get(SnakeOptions.FIRST_TO));
            return Game.of(rounds, setting, seats, (host, session) -> VersusScene.ofMatch(host, session, rounds, rate))
                    .ticking(new Ticking<>(
                            () -> new RoundsSteering(rules, steering.get()), COUNTDOWN, match -> Optional.empty()))
                    .build();
        }
        Ticking<SnakeState, SnakeMove> ticking = new Ticking<>(
                steering::get,
                snakes == 1 ? Duration.ofSeconds(1) : COUNTDOWN,
                match -> restartDelay(options.get(SnakeOptions.WAIT), snakes == 1 && match.outcome(0) == Outcome.WON));
        if (snakes > 1) {
            return Game.of(rules, setting, seats, (host, session) -> VersusScene.endless(host, session, rules, rate))
                    .ticking(ticking)
                    .build();
        }
        return Game.of(rules, setting, seats, (host, session) -> new SnakeScene(host, session, rules, rate, autopilot))
                .ticking(ticking)
                .score(match -> score(match.state().snake()))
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
        int diamonds = options.find(SnakeOptions.DIAMONDS).orElse(snakes);
        if (diamonds > 1) {
            setting.add(diamonds + " diamonds");
        }
        if (options.get(SnakeOptions.BONUS)) {
            setting.add("bonus");
        }
        if (options.hasAny(SnakeOptions.RIVALS)) {
            setting.add(Words.of(options.get(SnakeOptions.RIVALS)) + " rivals");
        }
        options.find(SnakeOptions.FIRST_TO).ifPresent(rounds -> setting.add("first to " + rounds));
        return setting.toString();
    }

    static List<Seat> people(Options options, int count) {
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
