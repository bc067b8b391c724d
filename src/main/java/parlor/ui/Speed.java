package parlor.ui;

import java.time.Duration;
import java.util.List;

/** A delay between steps that the faster and slower keys change. */
public final class Speed {
    private static final List<Integer> DELAYS =
            List.of(0, 1, 2, 5, 10, 20, 50, 100, 150, 200, 300, 500, 1000, 2000, 5000);
    /** Faster steps than this are drawn several to a frame. */
    private static final int FRAME_MILLIS = 20;

    private final int shortest;
    private int millis;

    public Speed(int millis, int shortest) {
        this.millis = millis;
        this.shortest = shortest;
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
        keys.on(Keys.FASTER, "faster", () -> {
                    millis = DELAYS.stream()
                            .filter(delay -> delay < millis && delay >= shortest)
                            .max(Integer::compare)
                            .orElse(millis);
                    changed.run();
                })
                .footer("faster")
                .when(active);
        keys.on(Keys.SLOWER, "slower", () -> {
                    millis = DELAYS.stream()
                            .filter(delay -> delay > millis)
                            .findFirst()
                            .orElse(millis);
                    changed.run();
                })
                .footer("slower")
                .when(active);
    }
}
