package parlor.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import parlor.base.Rng;
import parlor.base.Threads;
import parlor.option.Option;
import parlor.option.Options;

/** The --threads option, and the running of tasks on that many threads. */
public final class Workers {
    private static final int MOST_THREADS = 256;

    public static final Option<Integer> THREADS = Option.whole("--threads", "T", 1, MOST_THREADS)
            .about("Threads, {range} (default: one a core). The answers do not depend on it.");

    private Workers() {}

    public static int count(Options options) {
        return options.find(THREADS)
                .orElse(Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
    }

    /** Plays numbered games, and merges their results. Each game's chance comes from its number alone. */
    public static <T> T playMany(
            Options options, Console console, int games, Function<Rng, T> game, T none, BinaryOperator<T> merge) {
        long firstSeed = console.rng().nextLong();
        try (Progress progress = new Progress(console.err(), console.clock(), games, "game")) {
            IntFunction<T> numbered = number -> {
                T played = game.apply(new Rng(firstSeed + number).fork());
                progress.advance();
                return played;
            };
            return reduce(count(options), games, numbered, none, merge);
        }
    }

    /** Does tasks 0 to count - 1, and merges their results in no set order. The calling thread is one of the threads. */
    public static <T> T reduce(int threads, int tasks, IntFunction<T> task, T none, BinaryOperator<T> merge) {
        AtomicInteger next = new AtomicInteger();
        Supplier<T> worker = () -> {
            T sum = none;
            for (int index = next.getAndIncrement(); index < tasks; index = next.getAndIncrement()) {
                sum = merge.apply(sum, task.apply(index));
            }
            return sum;
        };
        List<CompletableFuture<T>> others = new ArrayList<>();
        for (int other = 1; other < Math.min(threads, tasks); other++) {
            others.add(CompletableFuture.supplyAsync(worker, work -> Threads.startDaemon("parlor-worker", work)));
        }
        T total = worker.get();
        for (CompletableFuture<T> other : others) {
            total = merge.apply(total, other.join());
        }
        return total;
    }
}
