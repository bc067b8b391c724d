package parlor.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import parlor.ui.draw.Columns;

/** Measurements of one thing. */
public final class Samples {
    private final List<Double> values = new ArrayList<>();

    /** Milliseconds a run, after as many runs again to warm up. */
    public static Samples warm(int runs, Runnable work) {
        Samples samples = new Samples();
        for (int run = -runs; run < runs; run++) {
            double millis = millis(work);
            if (run >= 0) {
                samples.add(millis);
            }
        }
        return samples;
    }

    public static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    public static void report(String what, String format, Object... figures) {
        System.out.println(Columns.padRight(what, 46) + String.format(Locale.ROOT, format, figures));
    }

    public void add(double value) {
        values.add(value);
    }

    public double shareUpTo(double limit) {
        return (double) values.stream().filter(value -> value <= limit).count() / values.size();
    }

    public double median() {
        return quantile(0.5);
    }

    public double mean() {
        return values.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
    }

    public double quantile(double share) {
        return values.stream().sorted().toList().get((int) Math.round(share * (values.size() - 1)));
    }
}
