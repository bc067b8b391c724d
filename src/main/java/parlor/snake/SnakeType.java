package parlor.snake;

import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.GameType;
import parlor.option.Invocation;
import parlor.play.offer.MatchType;
import parlor.play.offer.ModeRecord;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.TourRules;
import parlor.snake.solver.Rival;
import parlor.snake.view.FieldView;

/** All that Snake offers. */
public final class SnakeType {
    private static final Invocation SNAKE = Invocation.of("snake");

    private SnakeType() {}

    public static GameType type() {
        Command command = Command.of("Play Snake.", SnakeGame::action)
                .heeding(CommonOptions.SEED, CommonOptions.ASCII)
                .taking(SnakeOptions.ALL)
                .withSubcommand("autoplay", AutoplayCommand::command)
                .withExamples(
                        "parlor snake",
                        "parlor snake --walls --tick 100",
                        "parlor snake --width 12 --height 8",
                        "parlor snake --players 2 --names Ada,Ben --wait",
                        "parlor snake --rivals best --first-to 3",
                        "parlor snake --diamonds 3 --bonus",
                        "parlor snake --tour",
                        "parlor snake --maze rooms --speed-up",
                        "parlor snake --autopilot --tick 20");
        Invocation tour = SNAKE.with(SnakeOptions.TOUR.is(true));
        return GameType.of("Snake", command)
                .card(FieldView::preview, true)
                .mode("Classic", "Eat, grow, and keep out of your own way.", SNAKE, ModeRecord.points("27x16, 150 ms"))
                .mode(
                        "Against the computer",
                        "Outlast up to three other snakes.",
                        SNAKE.with(SnakeOptions.RIVALS.is(Rival.EASY)),
                        ModeRecord.wins(".* rivals(, first to \\d+)?"))
                .mode("Two people", "WASD against the arrows.", SNAKE.with(SnakeOptions.PLAYERS.is(2)), ModeRecord.NONE)
                .mode("Tour", "Twelve mazes, with three lives.", tour, ModeRecord.points("tour, .*"))
                .mode(
                        "Practise a maze",
                        "Start at any that you have reached.",
                        tour.with(SnakeOptions.FROM.is(1)),
                        (past, stop) -> SnakeTour.reached(past) + " of " + TourRules.MAZES.size())
                .mode(
                        "Autopilot",
                        "Watch the computer fill the field.",
                        SNAKE.with(SnakeOptions.AUTOPILOT.is(true)),
                        ModeRecord.NONE)
                .match(new MatchType(
                        "Snake arena",
                        "Two to four snakes; the last one living wins.",
                        MatchType.Form.TICKED,
                        SnakeRules.MAX_SNAKES,
                        command.options(),
                        chosen -> new MatchType.Board(
                                chosen.find(SnakeOptions.FIRST_TO)
                                        .map(rounds -> "first to " + rounds)
                                        .orElse("the last one living wins"),
                                true),
                        (chosen, seats, rng) -> arena(seats).with(chosen)))
                .daily(rng -> SNAKE.with(SnakeOptions.WALLS.is(true)))
                .measures(SnakeGame.LENGTH, SnakeTour.MAZE)
                .forPoints()
                .leaderboards(SNAKE, SNAKE.with(SnakeOptions.WALLS.is(true)), SNAKE.with(SnakeOptions.TOUR.is(true)))
                .build();
    }

    private static Invocation arena(int seats) {
        Invocation arena = SNAKE.with(SnakeOptions.WALLS.is(true)).with(SnakeOptions.SNAKES.is(seats));
        return seats > 2 ? arena.with(SnakeOptions.WIDTH.is(39).and(SnakeOptions.HEIGHT.is(18))) : arena;
    }
}
