package parlor.mines.view;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.Collectors;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.review.Judgement;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.Position;
import parlor.mines.engine.WinMetrics;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** The result panels of a win and of a loss. */
final class Results {
    private Results() {}

    static ResultPanel victory(WinMetrics won, boolean assisted) {
        return ResultPanel.of(Text.of("Victory!", Theme.GOOD).and(assisted ? " (with help)" : "", Theme.MUTED))
                .figure("Time", Words.decimal((double) won.time().toMillis() / 1000, 3) + " s")
                .figure("3BV", Integer.toString(won.bbbv()))
                .figure(
                        "3BV/s",
                        won.rate().isPresent() ? Words.decimal(won.rate().getAsDouble(), 2) : "-")
                .figure("Clicks", Integer.toString(won.clicks() + won.wasted()))
                .figure("Efficiency", Math.round(100 * won.efficiency()) + "%")
                .figure("Throughput", Math.round(100 * won.throughput()) + "%");
    }

    static ResultPanel loss(Minefield field, Duration time, Optional<Judgement<MinesMove>> verdict) {
        Position position = field.position();
        return ResultPanel.of(Text.of("Game Over", Theme.BAD))
                .figure("Mine hit", field.hits().stream().map(Notation::name).collect(Collectors.joining(" ")))
                .figure("Time", Words.clock(time))
                .figure("Cleared", 100 * position.opened() / position.setup().safeCells() + "%")
                .note(verdict.map(said -> Text.of(said.why())).orElse(Text.EMPTY));
    }
}
