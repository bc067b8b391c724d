package parlor.play;

import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import parlor.base.Words;

/**
 * What a finished game scores. A figure is 0 where the game has none.
 *
 * @param millis the time of a win, of which less is better
 * @param points of which more are better
 * @param measures the game's own figures, by the key of their {@link Measure}
 */
public record Score(long millis, long points, Map<String, Double> measures) {
    public static final Score NONE = new Score(0, 0, Map.of());

    /** A win in no time still has a time. */
    public static Score timed(Duration time, Map<String, Double> measures) {
        return new Score(Math.max(1, time.toMillis()), 0, measures);
    }

    public double measure(String key) {
        return measures.getOrDefault(key, 0.0);
    }

    /** A game that is lost may have measures, and yet neither a time nor points. */
    public boolean isRanked() {
        return figure() > 0;
    }

    public boolean beats(Score best) {
        return points > best.points || (millis > 0 && (best.millis == 0 || millis < best.millis));
    }

    /** The better of each figure. */
    public Score max(Score other) {
        Score better = other.beats(this) ? other : this;
        Map<String, Double> highest = new TreeMap<>(measures);
        other.measures.forEach((key, value) -> highest.merge(key, value, Math::max));
        return new Score(better.millis, better.points, highest);
    }

    @Override
    public String toString() {
        if (millis > 0) {
            return Words.decimal((double) millis / 1000, 3) + " s";
        }
        return points > 0 ? Words.count(points, "point") : "-";
    }

    /** The one number that games are ranked by: the time in milliseconds, or the points. */
    public long figure() {
        return millis + points;
    }
}
