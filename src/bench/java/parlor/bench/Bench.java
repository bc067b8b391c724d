package parlor.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import parlor.terminal.TickBytesBench;
import parlor.testing.Pty;

/** Runs the benchmarks named on the command line, or all of them. */
public final class Bench {
    private Bench() {}

    @FunctionalInterface
    private interface Benchmark {
        void run() throws Exception;
    }

    public static void main(String[] args) throws Exception {
        Map<String, Benchmark> all = new LinkedHashMap<>();
        all.put("start", StartBench::run);
        all.put("keys", () -> Build.each(ScreenBench::keys));
        all.put("idle", ScreenBench::idle);
        all.put("ticks", () -> Build.each(ScreenBench::ticks));
        all.put("long-game", LongGameBench::run);
        all.put("bytes", TickBytesBench::run);
        all.put("cascade", MinesBench::cascade);
        all.put("odds", MinesBench::odds);
        all.put("mines-autoplay", MinesBench::autoplay);
        all.put("no-guess", NoGuessBench::run);
        all.put("review", ReviewBench::run);
        all.put("import", ImportBench::run);
        all.put("tiling", KataminoBench::count);
        all.put("tiling-process", KataminoBench::process);
        all.put("polycubes", PolycubeBench::run);
        all.put("katamino-play", KataminoBench::play);
        all.put("duel-levels", DuelBench::levels);
        all.put("tictactoe", GomokuBench::analyze);
        all.put("snake-rivals", RivalsBench::run);
        all.put("gomoku", GomokuBench::matches);
        all.put("gomoku-versions", GomokuBench::versions);
        all.put("gomoku-chances", GomokuBench::chances);
        all.put("gomoku-levels", GomokuBench::levels);
        all.put("snake-autoplay", SnakeBench::autoplay);
        all.put("store", StoreBench::run);
        all.put("room", () -> Build.each(ServeBench::crowd));
        all.put("room-replays", () -> Build.each(ServeBench::replays));
        all.put("room-matches", ServeBench::matches);
        all.put("room-correspondence", CorrespondenceBench::run);
        all.put("room-small", ServeBench::small);
        all.put("room-churn", ServeBench::churn);
        Build.each(Bench::awaitArchive);
        for (String name : args.length == 0 ? all.keySet() : List.of(args)) {
            if (!all.containsKey(name)) {
                System.err.println("no benchmark " + name + "; there are " + all.keySet());
                System.exit(2);
            }
            System.out.println("== " + name);
            all.get(name).run();
        }
        System.exit(0);
    }

    /** A first run has the class-data archive built, which would slow what is measured meanwhile. */
    private static void awaitArchive(Build build) throws Exception {
        try (Pty pty = build.run(
                "until PARLOR_JAVA_OPTS=-Xlog:class+load:file=loaded \"$PARLOR\" --version && grep -q 'parlor.Main source: shared' loaded; do sleep 1; done; echo ready; read line",
                Pty.USUAL)) {
            pty.await("ready");
        }
    }
}
