package parlor.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Match;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Level;
import parlor.mines.engine.MineFile;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.mines.solver.odds.Analysis;
import parlor.testing.FakeClock;
import parlor.testing.Pty;

final class MinesBench {
    private MinesBench() {}

    static void cascade() {
        MinesRules rules = new MinesRules(new Setup(new Size(255, 255), 1), FirstClick.OPEN);
        Rng rng = new Rng(1);
        Samples samples = Samples.warm(
                100,
                () -> new Match<>(rules, rng, new FakeClock())
                        .play(0, new MinesMove.Open(new Cell(127, 127)))
                        .orThrow());
        Samples.report("deal and cascade, 255x255 with one mine", "median %.2f ms", samples.median());
    }

    /** On the positions in the folder that POSITIONS names. */
    static void odds() throws IOException {
        Optional<String> folder = Peer.path("POSITIONS");
        if (folder.isEmpty()) {
            return;
        }
        Samples expert = new Samples();
        Samples all = new Samples();
        try (Stream<Path> files = Files.list(Path.of(folder.get()))) {
            for (Path file : files.filter(name -> name.toString().endsWith(".mine"))
                    .sorted()
                    .toList()) {
                Position position = MineFile.read(Files.readAllBytes(file));
                double millis = Samples.warm(100, () -> Analysis.of(position, Stop.NEVER))
                        .median();
                all.add(millis);
                if (position.setup().equals(Level.EXPERT.setup())) {
                    expert.add(millis);
                }
            }
        }
        Samples.report(
                "exact odds, warm",
                "expert median %.3f ms, hardest position %.1f ms",
                expert.median(),
                all.quantile(1));
    }

    static void autoplay() {
        String games = System.getenv().getOrDefault("GAMES", "2000");
        Optional<String> hill = Peer.path("HILL");
        for (String start : List.of("safe", "open")) {
            play(
                    "expert, " + start + " start",
                    Pty.BINARY.toString(),
                    "mines",
                    "autoplay",
                    "--level",
                    "expert",
                    "--first-click",
                    start,
                    "--games",
                    games,
                    "--seed",
                    "90001",
                    "--threads",
                    "1",
                    "--json");
            hill.ifPresent(path -> play("  Hill", path, start, games, "90001"));
        }
    }

    private static void play(String what, String... command) {
        String output = Peer.timed(command);
        double games = Peer.figure(output, "\"games\":(\\d+)");
        double rate = Peer.figure(output, "\"won\":(\\d+)") / games;
        Samples.report(
                what,
                "won %.1f%% +- %.1f, %.1f ms of CPU a game",
                100 * rate,
                196 * Math.sqrt(rate * (1 - rate) / games),
                1000 * Peer.cpuSeconds(output) / games);
    }
}
