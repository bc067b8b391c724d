package parlor.mines.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.MatchView;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.solver.proof.Reasoning;
import parlor.mines.solver.review.MoveTimes;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** A page on which kinds of reasoning have cost a player most in their last games, and whether they are getting quicker. */
public final class PatternCosts {
    public static final int GAMES = 40;

    /** No move counts for more, so that a break does not outweigh everything. */
    private static final double LONGEST = 10;

    private static final int FEWEST_FOR_A_TREND = 3;
    private static final double NOTICEABLE = 0.1;

    /** The extra seconds are those beyond the pace of the move's own game. */
    private record Sample(boolean newer, double seconds, double extra) {}

    private PatternCosts() {}

    /** The games come newest first. */
    public static List<Text> lines(List<MatchView<Minefield, MinesMove>> games, Stop stop) {
        Map<Reasoning, List<Sample>> kinds = new EnumMap<>(Reasoning.class);
        for (int index = 0; index < games.size(); index++) {
            MoveTimes times = MoveTimes.of(games.get(index), stop);
            double pace = times.pace();
            for (MoveTimes.Step step : times.steps()) {
                double seconds = Math.min(LONGEST, step.seconds());
                kinds.computeIfAbsent(step.needed().kind(), any -> new ArrayList<>())
                        .add(new Sample(2 * index < games.size(), seconds, seconds - pace));
            }
        }
        List<Sample> plain = kinds.remove(Reasoning.ONE_NUMBER);
        if (kinds.isEmpty()) {
            return List.of(Text.of("No game of yours has needed a pattern yet. Play some, or import your videos."));
        }
        List<Text> lines = new ArrayList<>(List.of(
                Text.of(
                        "Where the time went in your last " + Words.count(games.size(), "game") + " without help",
                        Theme.STRONG),
                Text.EMPTY,
                Text.of(row("", "Moves", "Lost a game", "Older half", "Newer half"), Theme.MUTED)));
        kinds.entrySet().stream()
                .sorted(Comparator.comparingDouble(kind -> -extra(kind.getValue())))
                .forEach(kind -> lines.add(line(
                        kind.getKey(), kind.getValue(), seconds(Math.max(0, extra(kind.getValue())) / games.size()))));
        if (plain != null) {
            lines.add(line(Reasoning.ONE_NUMBER, plain, ""));
        }
        lines.add(Text.EMPTY);
        lines.add(
                Text.of("Lost time is what they took beyond your pace. A half shows a move's mean time.", Theme.MUTED));
        lines.add(Text.of("'parlor mines drill own' deals the positions in which you were slowest.", Theme.MUTED));
        return lines;
    }

    private static Text line(Reasoning kind, List<Sample> samples, String lost) {
        DoubleSummaryStatistics older = half(samples, false);
        DoubleSummaryStatistics newer = half(samples, true);
        Text line = Text.of(row(kind.label(), Words.number(samples.size()), lost, mean(older), mean(newer)));
        if (Math.min(older.getCount(), newer.getCount()) < FEWEST_FOR_A_TREND) {
            return line;
        } else if (newer.getAverage() < (1 - NOTICEABLE) * older.getAverage()) {
            return line.and("  falling", Theme.GOOD);
        } else if (newer.getAverage() > (1 + NOTICEABLE) * older.getAverage()) {
            return line.and("  rising", Theme.BAD);
        }
        return line.and("  steady", Theme.MUTED);
    }

    private static String row(String label, String moves, String lost, String older, String newer) {
        return Columns.padRight(label, 13)
                + Columns.padLeft(moves, 7)
                + Columns.padLeft(lost, 14)
                + Columns.padLeft(older, 13)
                + Columns.padLeft(newer, 13);
    }

    private static double extra(List<Sample> samples) {
        return samples.stream().mapToDouble(Sample::extra).sum();
    }

    private static DoubleSummaryStatistics half(List<Sample> samples, boolean newer) {
        return samples.stream()
                .filter(sample -> sample.newer() == newer)
                .mapToDouble(Sample::seconds)
                .summaryStatistics();
    }

    private static String mean(DoubleSummaryStatistics half) {
        return half.getCount() == 0 ? "-" : seconds(half.getAverage());
    }

    private static String seconds(double seconds) {
        return Words.decimal(seconds, 2) + " s";
    }
}
