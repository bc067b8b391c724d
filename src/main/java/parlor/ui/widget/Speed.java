package parlor.ui.widget;

import java.time.Duration;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** A delay between steps that the faster and slower keys change. */
public final class Speed {
    private static final List<Integer> DELAYS =
            List.of(0, 1, 2, 5, 10, 20, 50, 100, 150, 200, 300, 500, 1000, 2000, 5000);
    /** Faster steps than this are drawn several to a frame. */
    private static final int FRAME_MILLIS = 20;

    private final NavigableSet<Integer> delays;
    private int millis;

    public Speed(int millis, int shortest) {
        this.millis = millis;
        this.delays = new TreeSet<>(DELAYS).tailSet(shortest, true);
    }

    public int millis() {
        return millis;
    }

    public int stepsAFrame() {
        return Math.max(1, FRAME_MILLIS / Math.max(1, millis));
    }

    public Duration frame() {
        return Duration.ofMillis((long) stepsAFrame() * millis);
    }

    public void bind(KeyMap keys, boolean active, Runnable changed) {
        keys.on(Keys.FASTER, "faster", () -> change(delays.lower(millis), changed))
                .footer("faster")
                .when(active);
        keys.on(Keys.SLOWER, "slower", () -> change(delays.higher(millis), changed))
                .footer("slower")
                .when(active);
    }

    /** The delay is null past either end of the scale. */
    private void change(@Nullable Integer delay, Runnable changed) {
        if (delay != null) {
            millis = delay;
        }
        changed.run();
    }
}
