package parlor.play.offer;

import java.util.Locale;
import java.util.function.DoubleFunction;
import parlor.base.Words;

/**
 * One of a game's own figures in a {@link Score}, and how to show it.
 *
 * @param key its name in the store, which must never change
 */
public record Measure(String key, String label, DoubleFunction<String> format, Use use) {
    /** What the statistics do with it. Any measure can be charted. */
    public enum Use {
        CHART,
        /** More of it is better, so its best is kept. */
        BEST,
        /** It says how much work a board is, so the best result is listed for each of its values. */
        GROUP,
        /** It counts something that some players do without, and their games without any get a page of their own. */
        STYLE
    }

    public static Measure count(String key, String label, Use use) {
        return new Measure(key, label, value -> Words.number(Math.round(value)), use);
    }

    /** The label within a sentence, where a name such as 3BV or ZiNi keeps its capitals. */
    public String noun() {
        String rest = label.substring(1);
        return rest.equals(rest.toLowerCase(Locale.ROOT)) ? label.toLowerCase(Locale.ROOT) : label;
    }
}
