package parlor.bench;

import java.util.ArrayList;
import java.util.List;

final class SnakeBench {
    private static final int GAMES = 100;
    private static final int PEER_GAMES = 30;

    private SnakeBench() {}

    static void autoplay() {
        play("walled 30x30", "--width", "30", "--height", "30", "--walls");
        play("wrapping 27x16");
        Peer.path("TWANVL").ifPresent(peer -> {
            String output = Peer.timed(peer, "cell-variant", "-n", String.valueOf(PEER_GAMES), "-j", "1", "-q");
            Samples.report(
                    "twanvl/snake, walled 30x30",
                    "%.0f steps, %.2f s of CPU a game",
                    Peer.figure(output, "mean ([\\d.]+)"),
                    Peer.cpuSeconds(output) / PEER_GAMES);
        });
    }

    private static void play(String name, String... field) {
        List<String> command = new ArrayList<>(List.of("target/parlor", "snake", "autoplay", "--json"));
        command.addAll(List.of("--games", String.valueOf(GAMES), "--threads", "1", "--seed", "50000"));
        command.addAll(List.of(field));
        String output = Peer.timed(command.toArray(String[]::new));
        Samples.report(
                name,
                "filled %.0f of %d, %.0f steps, %.2f s of CPU a game",
                Peer.figure(output, "\"filled\":(\\d+)"),
                GAMES,
                Peer.figure(output, "\"meanSteps\":([\\d.]+)"),
                Peer.cpuSeconds(output) / GAMES);
    }
}
