package parlor.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.game.grid.Size;
import parlor.store.record.SavedGame;
import parlor.testing.Pty;
import parlor.testing.SshCrowd;

/** The built binary as a server, with SSH clients in this process: on the same cores, so their work counts against it. */
final class ServeBench {
    private static final int SESSIONS = Integer.parseInt(System.getenv().getOrDefault("SESSIONS", "500"));
    private static final int CONNECTIONS = 5000;
    private static final int NAMES = 20;
    private static final double TICK = 150;
    private static final Duration SPELL = Duration.ofSeconds(30);

    private static final int RUNS = Integer.parseInt(System.getenv().getOrDefault("RUNS", "5"));
    private static final int PLAYERS = 60;

    /** With the joining before it, this fills a new server's first minute. */
    private static final Duration FIRST_SPELL = Duration.ofSeconds(50);

    private ServeBench() {}

    /** The shares of a core are the server's and the clients'. */
    private record Ticks(Samples lateness, double cores, double clientCores) {
        double onTime() {
            return lateness.shareUpTo(10);
        }

        void report(String what) {
            Samples.report(
                    what,
                    "%.2f%% within 10 ms; median %.1f ms, 99%% %.1f ms; the server takes %.0f%% of a core, the clients %.0f%%",
                    100 * onTime(),
                    lateness.median(),
                    lateness.quantile(0.99),
                    100 * cores,
                    100 * clientCores);
        }
    }

    static void replays(Build build) throws Exception {
        SavedGame game = ReplayCrowd.longGame();
        Samples.report(
                build.label() + "the long game", "%d moves", game.summary().moves());
        List<Ticks> runs = new ArrayList<>();
        for (int run = 1; run <= RUNS; run++) {
            Path data = Files.createTempDirectory(Pty.CACHE.getParent(), "room");
            try (Pty server = start(build, "XDG_DATA_HOME='" + data + "' ");
                    SshCrowd crowd = new SshCrowd(port(server))) {
                ReplayCrowd readers = new ReplayCrowd(crowd, data, game);
                List<SshCrowd.Member> members = snakes(crowd, PLAYERS);
                Ticks ticks = ticks(server, members, FIRST_SPELL, readers::start);
                ticks.report("run " + run + ", with " + readers.stop() + " requests");
                runs.add(ticks);
            }
        }
        reportWorstAndBest(build.label(), runs);
    }

    private static void reportWorstAndBest(String label, List<Ticks> runs) {
        runs.sort(Comparator.comparingDouble(Ticks::onTime));
        runs.get(0).report(label + "the worst of " + RUNS);
        runs.get(RUNS - 1).report(label + "the best");
    }

    static void crowd(Build build) throws Exception {
        System.out.println(build.label() + build.path());
        try (Pty server = start(build, "");
                SshCrowd crowd = new SshCrowd(port(server))) {
            visit(crowd, 0, NAMES);
            double before = heap(server);
            List<SshCrowd.Member> members = snakes(crowd, SESSIONS);
            Samples.report("heap a Snake session", "%.0f KB", (heap(server) - before) / SESSIONS / 1024);
            Thread.sleep(10_000);
            ticks(server, members, SPELL, () -> {}).report("ticks of " + SESSIONS + " sessions");
            echo("key to echo among them", crowd);
            for (int number = 0; number < 10; number++) {
                crowd.join(
                                "bot" + number,
                                number % 2 == 0
                                        ? "tictactoe --width 15 --x best --o best"
                                        : "snake --autopilot --tick 5 --width 39 --height 18")
                        .await("quit")
                        .listen(() -> {});
            }
            Thread.sleep(10_000);
            ticks(server, members, SPELL, () -> {}).report("the same beside 10 busy bots");
        }
    }

    /** Of the sessions, those that are not in a match or the lobby play Snake. */
    static void matches() throws Exception {
        try (Pty server = start(new Build("", Pty.BINARY.toString()), "");
                SshCrowd crowd = new SshCrowd(port(server))) {
            List<SshCrowd.Member> members = snakes(crowd, SESSIONS - MatchCrowd.SESSIONS);
            try (MatchCrowd matches = new MatchCrowd(crowd)) {
                matches.start();
                Thread.sleep(20_000);
                List<Ticks> runs = new ArrayList<>();
                for (int run = 1; run <= RUNS; run++) {
                    runs.add(ticks(server, members, SPELL, () -> {}));
                    runs.get(run - 1).report(SESSIONS + " sessions, spell " + run);
                }
                reportWorstAndBest("", runs);
                Samples.report("the last match", "%d moves", matches.movesOfTheLastMatch());
            }
        }
    }

    /** Twenty players, half of whom keep a solver busy. The limit on memory is set from outside, around the server. */
    static void small() throws Exception {
        try (Pty server = start(new Build("", Pty.BINARY.toString()), "");
                SshCrowd crowd = new SshCrowd(port(server))) {
            List<SshCrowd.Member> members = snakes(crowd, 10);
            List<String> heavy = List.of(
                    "gomoku --x best --o best --opening swap2",
                    "gomoku study",
                    "mines --level expert --no-guess",
                    "katamino play --puzzle bedlam",
                    "snake --autopilot --tick 20");
            List<String> keys = List.of("", " ", " c", "oi", "");
            List<SshCrowd.Member> others = new ArrayList<>();
            for (int number = 0; number < 10; number++) {
                others.add(crowd.join("player" + number, heavy.get(number / 2))
                        .await("quit")
                        .type(keys.get(number / 2)));
                others.get(number).listen(() -> {});
            }
            Thread.sleep(20_000);
            for (int run = 1; run <= 2; run++) {
                ticks(server, members, SPELL, () -> {}).report("20 sessions, spell " + run);
            }
            String status = Files.readString(
                    Path.of("/proc", Long.toString(server.java().pid()), "status"));
            Samples.report(
                    "the most that was resident",
                    "%.0f MB; %d sessions were ended",
                    Peer.figure(status, "VmHWM:\\s+(\\d+)") / 1024,
                    others.stream().filter(member -> !member.session.isOpen()).count());
        }
    }

    static void churn() throws Exception {
        try (Pty server = start(new Build("", Pty.BINARY.toString()), "");
                SshCrowd crowd = new SshCrowd(port(server))) {
            echo("key to echo in an empty room", crowd);
            visit(crowd, 0, 200);
            rest("after 200 connections", server);
            visit(crowd, 200, 200 + CONNECTIONS);
            rest("after 5,000 more", server);
        }
    }

    private static List<SshCrowd.Member> snakes(SshCrowd crowd, int count) throws Exception {
        List<SshCrowd.Member> members = new ArrayList<>();
        for (int number = 0; number < count; number++) {
            // After a turn the game is being saved.
            members.add(crowd.join("snake" + number, "snake").await("Score").type("s"));
            members.get(number).listen(() -> {});
        }
        return members;
    }

    static Pty start(Build build, String variables) throws Exception {
        return build.run(
                        "exec env " + variables
                                + "\"$PARLOR\" serve --port 0 --max-sessions 5000 --max-per-address 5000",
                        new Size(200, 24))
                .await("Join with");
    }

    static int port(Pty server) {
        return (int) Peer.figure(server.screen(), "-p (\\d+)");
    }

    /** Each plays a move. Half of them quit, and half vanish. */
    private static void visit(SshCrowd crowd, int from, int to) throws Exception {
        for (int number = from; number < to; number++) {
            SshCrowd.Member member = crowd.join("visitor" + number % NAMES, "snake")
                    .await("Score")
                    .type("s")
                    .await("▼");
            if (number % 2 == 0) {
                member.type("q").exit();
            }
            member.session.close(true);
        }
    }

    /**
     * Each frame's distance from its session's own grid, which is set by the earliest tenth of the frames. The very earliest
     * would not do: a frame that is over half a tick late looks early, and would make all the others look late.
     */
    private static double[] lateness(long[] arrivals) {
        double[] phases = Arrays.stream(arrivals)
                .mapToDouble(nanos -> 2 * Math.PI * (double) (nanos - arrivals[0]) / 1e6 / TICK)
                .toArray();
        double usual = Math.atan2(
                Arrays.stream(phases).map(Math::sin).sum(),
                Arrays.stream(phases).map(Math::cos).sum());
        double[] offsets = Arrays.stream(phases)
                .map(phase -> Math.IEEEremainder((phase - usual) / (2 * Math.PI) * TICK, TICK))
                .sorted()
                .toArray();
        return Arrays.stream(offsets)
                .map(offset -> Math.abs(offset - offsets[offsets.length / 10]))
                .toArray();
    }

    /** A tick with no frame counts as late. */
    private static Ticks ticks(Pty server, List<SshCrowd.Member> members, Duration spell, Runnable atTheStart)
            throws Exception {
        int expected = (int) (spell.toMillis() / TICK);
        long[][] arrivals = new long[members.size()][expected];
        AtomicInteger[] counts =
                Stream.generate(AtomicInteger::new).limit(members.size()).toArray(AtomicInteger[]::new);
        System.gc();
        Duration ownCpu = ProcessHandle.current().info().totalCpuDuration().orElseThrow();
        Duration cpu = server.java().info().totalCpuDuration().orElseThrow();
        IntStream.range(0, members.size())
                .forEach(index -> members.get(index).listen(() -> {
                    int count = counts[index].getAndIncrement();
                    if (count < expected) {
                        arrivals[index][count] = System.nanoTime();
                    }
                }));
        atTheStart.run();
        Thread.sleep(spell.toMillis());
        members.forEach(member -> member.listen(() -> {}));
        cpu = server.java().info().totalCpuDuration().orElseThrow().minus(cpu);
        ownCpu = ProcessHandle.current().info().totalCpuDuration().orElseThrow().minus(ownCpu);
        Samples lateness = new Samples();
        for (int index = 0; index < members.size(); index++) {
            long[] own = arrivals[index];
            double[] late = lateness(Arrays.copyOf(own, Math.min(expected, counts[index].get())));
            for (int tick = 0; tick < Math.max(late.length, expected - 1); tick++) {
                lateness.add(tick < late.length ? late[tick] : TICK);
            }
        }
        return new Ticks(
                lateness, (double) cpu.toMillis() / spell.toMillis(), (double) ownCpu.toMillis() / spell.toMillis());
    }

    private static void echo(String what, SshCrowd crowd) throws Exception {
        SshCrowd.Member member = crowd.join("typist", "mines").await("quit");
        BlockingQueue<Long> frames = new LinkedBlockingQueue<>();
        member.listen(() -> frames.add(System.nanoTime()));
        Samples samples = new Samples();
        for (int key = -500; key < 500; key++) {
            Thread.sleep(20);
            frames.clear();
            long sent = System.nanoTime();
            member.type(key % 2 == 0 ? "h" : "l");
            double millis = (double) (frames.take() - sent) / 1e6;
            if (key >= 0) {
                samples.add(millis);
            }
        }
        member.session.close();
        Samples.report(what, "median %.2f ms, 99%% %.2f ms", samples.median(), samples.quantile(0.99));
    }

    static void rest(String what, Pty server) throws Exception {
        // SSHD keeps a closed channel for five seconds.
        Thread.sleep(8000);
        Samples.report(
                what,
                "heap %.2f MB, %.0f Java threads",
                heap(server) / (1 << 20),
                Peer.figure(jcmd(server, "Thread.print"), "length=(\\d+)"));
    }

    /** The bytes that are live after a full collection. */
    private static double heap(Pty server) {
        return Peer.figure(jcmd(server, "GC.class_histogram"), "Total +\\d+ +(\\d+)");
    }

    private static String jcmd(Pty server, String command) {
        return Peer.run(
                Path.of(Peer.java()).resolveSibling("jcmd").toString(),
                Long.toString(server.java().pid()),
                command);
    }
}
