package parlor.mines.view;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import parlor.base.Words;
import parlor.game.MatchView;
import parlor.game.Notation;
import parlor.mines.engine.Figures;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.Openings;
import parlor.mines.engine.Zini;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** The result panel of a game that was won or lost. */
final class Results {
    private Results() {}

    static ResultPanel of(MatchView<Minefield, MinesMove> match, Layout layout, Openings openings) {
        Minefield field = match.state();
        Figures figures = Figures.of(match, openings);
        Text outcome = Text.of("Victory!", Theme.GOOD).and(match.assisted() ? " (with help)" : "", Theme.MUTED);
        if (field.lost()) {
            outcome = Text.of("Game Over", Theme.BAD)
                    .and(" at " + field.hits().stream().map(Notation::name).collect(Collectors.joining(" ")));
        }
        ResultPanel panel = ResultPanel.of(outcome)
                .figure("Time", Words.decimal(figures.seconds(), 3) + " s")
                .figure("3BV", figures.solved() + "/" + figures.bbbv())
                .figure("3BV/s", decimal(figures.rate(), 2, ""));
        if (field.lost()) {
            panel = panel.figure("Estimate", decimal(figures.estimate(), 1, " s"));
        }
        return panel.figure("Clicks", figures.clicks().toString())
                .figure("Efficiency", Math.round(100 * figures.efficiency()) + "%")
                .figure("ZiNi", Integer.toString(Zini.of(layout, openings)));
    }

    /** For a replay, as it runs. */
    static List<Text> counters(Figures figures) {
        return List.of(
                Text.figure(
                        "3BV",
                        Columns.padLeft(
                                figures.solved() + "/" + figures.bbbv(),
                                2 * Integer.toString(figures.bbbv()).length() + 1)),
                Text.figure("3BV/s", Columns.padLeft(decimal(figures.rate(), 2, ""), 4)),
                Text.figure("Clicks", figures.clicks().toString()));
    }

    private static String decimal(OptionalDouble value, int places, String unit) {
        return value.isPresent() ? Words.decimal(value.getAsDouble(), places) + unit : "-";
    }
}
