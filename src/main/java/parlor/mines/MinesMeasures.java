package parlor.mines;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import parlor.base.Words;
import parlor.game.MatchView;
import parlor.mines.engine.Figures;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.Openings;
import parlor.mines.engine.Zini;
import parlor.play.Score;
import parlor.play.offer.Measure;

/** The figures that a finished game of Minesweeper keeps. */
final class MinesMeasures {
    private static final Measure RATE = new Measure("rate", "3BV/s", rate -> Words.decimal(rate, 2), Measure.Use.BEST);
    private static final Measure EFFICIENCY =
            new Measure("efficiency", "Efficiency", MinesMeasures::percent, Measure.Use.BEST);
    private static final Measure THROUGHPUT =
            new Measure("throughput", "Throughput", MinesMeasures::percent, Measure.Use.BEST);
    private static final Measure BBBV = Measure.count("bbbv", "3BV", Measure.Use.GROUP);
    private static final Measure FLAGS = Measure.count("flags", "Flags", Measure.Use.STYLE);
    private static final Measure LEFT = Measure.count("left", "Left clicks", Measure.Use.CHART);
    private static final Measure RIGHT = Measure.count("right", "Right clicks", Measure.Use.CHART);
    private static final Measure CHORDS = Measure.count("chords", "Chords", Measure.Use.CHART);
    private static final Measure ZINI = Measure.count("zini", "ZiNi", Measure.Use.CHART);

    static final List<Measure> ALL = List.of(BBBV, RATE, EFFICIENCY, FLAGS, THROUGHPUT, LEFT, RIGHT, CHORDS, ZINI);

    private MinesMeasures() {}

    /** Only a board that was cleared has a time. */
    static Score score(MatchView<Minefield, MinesMove> match) {
        Layout layout = match.state().layout();
        if (layout == null) {
            return Score.NONE;
        }
        Openings openings = new Openings(layout);
        Figures figures = Figures.of(match, openings);
        Map<String, Double> measures = new TreeMap<>(Map.of(
                RATE.key(),
                figures.rate().orElse(0),
                EFFICIENCY.key(),
                figures.efficiency(),
                THROUGHPUT.key(),
                figures.throughput(),
                BBBV.key(),
                (double) figures.bbbv(),
                FLAGS.key(),
                (double) figures.clicks().flags(),
                LEFT.key(),
                (double) figures.clicks().left(),
                RIGHT.key(),
                (double) figures.clicks().right(),
                CHORDS.key(),
                (double) figures.clicks().chords(),
                ZINI.key(),
                (double) Zini.of(layout, openings),
                "solved",
                (double) figures.solved()));
        figures.estimate().ifPresent(seconds -> measures.put("estimatedSeconds", seconds));
        return match.state().won() ? Score.timed(figures.time(), measures) : new Score(0, 0, measures);
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
