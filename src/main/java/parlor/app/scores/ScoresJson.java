package parlor.app.scores;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import parlor.cli.Json;
import parlor.play.Score;
import parlor.play.offer.Measure;
import parlor.store.record.Statistics;
import parlor.store.record.Tally;
import parlor.store.tables.Results;

/** A line of 'scores --json'.  */
record ScoresJson(
        String game,
        String setting,
        int played,
        int won,
        int streak,
        int bestStreak,
        @Nullable Double bestSeconds,
        @Nullable Long bestScore,
        int drawn,
        int lost,
        int givenUp,
        @Nullable Double medianSeconds,
        @Nullable Double medianScore,
        Map<String, Double> bestMeasures,
        Map<String, Double> medianMeasures,
        List<Ranked> best,
        List<Ranked> recent,
        List<Double> trend,
        List<Statistics.Matchup> opponents,
        Map<String, List<Ranked>> bestForEach,
        Map<String, List<Ranked>> bestWithout) {

    /** A game that has been deleted has no id. */
    record Ranked(
            @Nullable Long id,
            String played,
            @Nullable Double seconds,
            @Nullable Long score,
            Map<String, Double> measures,
            Optional<Boolean> imported) {}

    static String of(Tally tally, List<Measure> measures, Results results) {
        Statistics statistics = results.statistics(tally, measures);
        Score best = tally.best();
        Map<String, Double> bestMeasures = new TreeMap<>();
        Map<String, List<Ranked>> bestForEach = new TreeMap<>();
        Map<String, List<Ranked>> bestWithout = new TreeMap<>();
        for (Measure measure : measures) {
            switch (measure.use()) {
                case BEST ->
                    bestMeasures.compute(
                            measure.key(), (key, none) -> best.measures().get(key));
                case GROUP -> bestForEach.put(measure.key(), ranked(results.bestForEach(measure, tally)));
                case STYLE ->
                    results.without(measure, tally, List.of())
                            .ifPresent(part -> bestWithout.put(measure.key(), ranked(part.best())));
                case CHART -> {}
            }
        }
        boolean timed = best.millis() > 0;
        double unit = timed ? 1000 : 1;
        Double medianSeconds = null;
        Double medianScore = null;
        if (statistics.median().isPresent()) {
            double median = statistics.median().getAsDouble() / unit;
            if (timed) {
                medianSeconds = median;
            } else {
                medianScore = median;
            }
        }
        return Json.of(new ScoresJson(
                tally.game(),
                tally.setting(),
                tally.played(),
                tally.won(),
                tally.streak(),
                tally.bestStreak(),
                seconds(best),
                points(best),
                tally.drawn(),
                tally.lost(),
                tally.givenUp(),
                medianSeconds,
                medianScore,
                bestMeasures,
                statistics.medians(),
                ranked(statistics.best()),
                ranked(statistics.recent()),
                Statistics.trend(statistics.recent().stream()
                                .map(game -> (double) game.score().figure())
                                .toList())
                        .stream()
                        .map(figure -> figure / unit)
                        .toList(),
                statistics.matchups(),
                bestForEach,
                bestWithout));
    }

    static @Nullable Double seconds(Score score) {
        return score.millis() == 0 ? null : (double) score.millis() / 1000;
    }

    static @Nullable Long points(Score score) {
        return score.points() == 0 ? null : score.points();
    }

    private static List<Ranked> ranked(List<Statistics.Entry> games) {
        return games.stream().map(ScoresJson::ranked).toList();
    }

    private static Ranked ranked(Statistics.Entry game) {
        Score score = game.score();
        Long id = game.id() == 0 ? null : game.id();
        Long points = score.millis() > 0 ? null : score.points();
        return new Ranked(
                id,
                game.ended().toString(),
                seconds(score),
                points,
                score.measures(),
                game.imported() ? Optional.of(true) : Optional.empty());
    }
}
