package parlor.snake;

import java.time.Duration;
import java.util.Set;
import parlor.base.Rng;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.Workers;
import parlor.option.Option;
import parlor.option.Options;
import parlor.snake.engine.Field;
import parlor.snake.solver.Autopilot;
import parlor.snake.solver.AutopilotGame;

final class AutoplayCommand {
    private static final Option<Integer> GAMES =
            Option.whole("--games", "N", 1, 1_000_000).required().about("Games to play, {range}.");

    private record Tally(int games, int filled, long steps) {
        static final Tally NONE = new Tally(0, 0, 0);

        Tally plus(Tally other) {
            return new Tally(games + other.games, filled + other.filled, steps + other.steps);
        }
    }

    private record Report(int games, int filled, double meanSteps, double seconds) {}

    private AutoplayCommand() {}

    static Command command() {
        return Command.running("Let the autopilot play many games, and count its steps.", AutoplayCommand::run)
                .heeding(CommonOptions.SEED)
                .taking(
                        SnakeOptions.WIDTH,
                        SnakeOptions.HEIGHT,
                        SnakeOptions.WALLS,
                        GAMES,
                        Workers.THREADS,
                        CommonOptions.JSON)
                .withExamples(
                        "parlor snake autoplay --games 10",
                        "parlor snake autoplay --width 30 --height 30 --walls --games 100 --seed 7 --json");
    }

    private static int run(Options options, Console console) {
        Field field = SnakeOptions.openField(options);
        int count = options.get(GAMES);
        Duration start = console.clock().now();
        Tally tally = Workers.playMany(options, console, count, rng -> play(field, rng), Tally.NONE, Tally::plus);
        Report report = new Report(count, tally.filled(), (double) tally.steps() / count, console.secondsSince(start));
        console.out().line(CommonOptions.jsonOr(options, report, asSentence(report)));
        if (!options.get(CommonOptions.JSON) && !new Autopilot(field.size(), field.walls(), Set.of()).sure()) {
            console.out().line("This field cannot be filled for sure: the autopilot does its best.");
        }
        return Exit.DONE;
    }

    private static Tally play(Field field, Rng rng) {
        AutopilotGame game = new AutopilotGame(field.size(), field.walls(), Set.of());
        boolean filled = game.fly(rng);
        return new Tally(1, filled ? 1 : 0, game.steps());
    }

    private static String asSentence(Report report) {
        return "Filled the field in " + Words.number(report.filled()) + " of " + Words.count(report.games(), "game")
                + ": " + Words.number(Math.round(report.meanSteps())) + " steps a game, in " + report.seconds() + " s";
    }
}
