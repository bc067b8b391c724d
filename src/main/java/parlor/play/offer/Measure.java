package parlor.play.offer;

import java.util.function.DoubleFunction;

/**
 * One of a game's own figures in a {@link Score}, and how to show it.
 *
 * @param key its name in the store, which must never change
 */
public record Measure(String key, String label, DoubleFunction<String> format) {}
