package parlor.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.LogText;
import parlor.game.Match;
import parlor.game.Playback;
import parlor.game.grid.Size;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Setup;
import parlor.testing.Pty;

/** Undo, seeking and opening a replay, in 18,000 moves of Minesweeper on the largest board. */
final class LongGameBench {
    private static final int MOVES = 18_000;

    private LongGameBench() {}

    static void run() throws Exception {
        Size size = new Size(255, 255);
        MinesRules rules = new MinesRules(new Setup(size, 13_000), FirstClick.OPEN);
        Match<Minefield, MinesMove> match = new Match<>(rules, new Rng(1), () -> Duration.ZERO);
        match.play(0, new MinesMove.Open(size.centre()));
        for (int cell = 0; match.view().length() < MOVES; cell++) {
            match.play(
                    0,
                    match.state().layout().isMine(cell)
                            ? new MinesMove.Flag(size.cell(cell))
                            : new MinesMove.Open(size.cell(cell)));
        }
        String log = LogText.write(match.log(), Duration.ZERO, rules.notation());
        Path record = Files.writeString(
                Pty.CACHE.resolveSibling("long-game.txt"),
                "Parlor record 1\ngame mines --width 255 --height 255 --mines 13000\n" + log + "end\n");
        Build.each(build -> {
            long start = System.nanoTime();
            try (Pty pty = build.run("exec \"$PARLOR\" replay '" + record + "'", Pty.USUAL)) {
                while (!pty.screen().contains("replay")) {
                    Thread.sleep(5);
                }
                Samples.report(build.label() + "its replay's first frame", "%.2f s", (System.nanoTime() - start) / 1e9);
            }
        });
        Playback<Minefield, MinesMove> playback = new Playback<>(rules, 0, log, Stop.NEVER);
        Rng rng = new Rng(2);
        Samples seeks = new Samples();
        Samples undos = new Samples();
        for (int run = 0; run < MOVES / 2; run++) {
            undos.add(Samples.millis(() -> match.undo(seat -> true)));
            if (run < 1000) {
                seeks.add(Samples.millis(() -> playback.seek(rng.below(MOVES))));
            }
        }
        Samples.report("1,000 seeks", "median %.2f ms, worst %.1f ms", seeks.median(), seeks.quantile(1));
        Samples.report("9,000 undos in a row", "median %.3f ms, worst %.1f ms", undos.median(), undos.quantile(1));
    }
}
