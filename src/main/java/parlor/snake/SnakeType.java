package parlor.snake;

import java.util.List;
import parlor.cli.Command;
import parlor.cli.GameType;
import parlor.option.Invocation;
import parlor.option.Mode;
import parlor.play.offer.MatchType;
import parlor.snake.engine.SnakeRules;
import parlor.snake.view.FieldView;
import parlor.ui.menu.MenuCard;

/** All that Snake offers. */
public final class SnakeType {
    private static final String NAME = "snake";

    private SnakeType() {}

    public static GameType type() {
        Command command = Command.playing("Play Snake.", SnakeGame::of)
                .taking(SnakeOptions.ALL)
                .withSubcommand("autoplay", AutoplayCommand::command)
                .withExamples(
                        "parlor snake",
                        "parlor snake --walls --tick 100",
                        "parlor snake --width 12 --height 8",
                        "parlor snake --players 2 --names Ada,Ben --wait",
                        "parlor snake --tour",
                        "parlor snake --maze rooms --speed-up",
                        "parlor snake --autopilot --tick 20");
        List<Mode> modes = List.of(
                new Mode("Classic", Invocation.of(NAME)),
                new Mode("Tour of twelve mazes", Invocation.of(NAME).with(SnakeOptions.TOUR.is(true))));
        return GameType.of("Snake", command)
                .card(new MenuCard(
                        "Eat, grow, and keep out of your own way.", FieldView::preview, false, "Game", modes))
                .match(new MatchType(
                        "Snake arena",
                        "Two to four snakes; the last one living wins.",
                        MatchType.Form.TICKED,
                        SnakeRules.MAX_SNAKES,
                        command.options(),
                        chosen -> new MatchType.Board("the last one living wins", true),
                        (chosen, seats, rng) -> arena(seats).with(chosen)))
                .daily(rng -> Invocation.of(NAME).with(SnakeOptions.WALLS.is(true)))
                .measures(SnakeGame.LENGTH)
                .forPoints()
                .leaderboards(
                        Invocation.of(NAME),
                        Invocation.of(NAME).with(SnakeOptions.WALLS.is(true)),
                        Invocation.of(NAME).with(SnakeOptions.TOUR.is(true)))
                .build();
    }

    private static Invocation arena(int seats) {
        Invocation arena = Invocation.of(NAME).with(SnakeOptions.WALLS.is(true)).with(SnakeOptions.SNAKES.is(seats));
        return seats > 2 ? arena.with(SnakeOptions.WIDTH.is(39).and(SnakeOptions.HEIGHT.is(18))) : arena;
    }
}
