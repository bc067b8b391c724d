package parlor.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import parlor.base.Rng;
import parlor.game.Match;
import parlor.game.Outcome;
import parlor.game.grid.Direction;
import parlor.snake.engine.Field;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.SnakeState;
import parlor.snake.solver.Rival;

/** Each level of Snake's computer against the one below, half of the rounds from each seat. */
final class RivalsBench {
    /** A round that lasts longer counts as not won. */
    private static final int MOST_TICKS = 20_000;

    private RivalsBench() {}

    static void run() {
        int rounds = Integer.parseInt(System.getenv().getOrDefault("GAMES", "500"));
        for (boolean walls : List.of(false, true)) {
            SnakeRules rules = new SnakeRules(new Field(Field.DEFAULT.size(), walls), 2, 2, false);
            for (List<Rival> pair : List.of(List.of(Rival.MEDIUM, Rival.EASY), List.of(Rival.BEST, Rival.MEDIUM))) {
                Map<Outcome, Integer> results = new EnumMap<>(Outcome.class);
                Samples steps = new Samples();
                Samples lengths = new Samples();
                for (int round = 0; round < rounds; round++) {
                    Match<SnakeState, SnakeMove> match = new Match<>(rules, new Rng(round), () -> Duration.ZERO);
                    int seat = round % 2;
                    while (!match.over() && match.state().tick() < MOST_TICKS) {
                        List<Direction> headings = new ArrayList<>();
                        steps.add(Samples.millis(
                                () -> headings.add(pair.get(0).next(rules.field(), match.state(), seat))));
                        headings.add(1 - seat, pair.get(1).next(rules.field(), match.state(), 1 - seat));
                        match.play(0, match.state().step(headings)).orThrow();
                    }
                    results.merge(match.view().outcome(seat), 1, Integer::sum);
                    lengths.add(match.state().tick());
                }
                Samples.report(
                        pair + (walls ? ", walls" : ""),
                        "%s; median round %.0f ticks; a step %.2f ms, 99.9%% under %.2f ms",
                        results,
                        lengths.median(),
                        steps.median(),
                        steps.quantile(0.999));
            }
        }
    }
}
