package parlor.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import parlor.base.Rng;
import parlor.base.Words;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.game.grid.Cell;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.testing.Pty;

/** Imports expert games as text videos, the slowest format to read, with a mouse that moves between its clicks. */
final class ImportBench {
    private static final int VIDEOS = 5_000;
    private static final int MOVES_A_CLICK = 12;

    private ImportBench() {}

    static void run() throws IOException {
        Path folder = Files.createTempDirectory("parlor-import");
        Path videos = Files.createDirectory(folder.resolve("videos"));
        Rng rng = new Rng(1);
        for (int number = 0; number < VIDEOS; number++) {
            Files.writeString(videos.resolve(number + ".rawvf"), video(ReviewBench.play(rng, 0)));
        }
        for (String line : List.of("mines import " + videos, "mines import " + videos, "scores", "mines costs")) {
            long start = System.nanoTime();
            double megabytes = Peer.megabytes(Stream.concat(
                            Stream.of("env", "XDG_DATA_HOME=" + folder, Pty.BINARY.toString()),
                            Words.split(line).stream())
                    .toArray(String[]::new));
            Samples.report(
                    line.replace(videos.toString(), "of " + VIDEOS),
                    "%.1f s, %.0f MB",
                    (System.nanoTime() - start) / 1e9,
                    megabytes);
        }
        Samples.report("the store", "%.1f MB", Files.size(folder.resolve("parlor/parlor.db")) / 1e6);
        PathUtils.deleteDirectory(folder);
    }

    private static String video(MatchView<Minefield, MinesMove> game) {
        Layout layout = Objects.requireNonNull(game.state().layout());
        StringBuilder text = new StringBuilder("Width: 30\nHeight: 16\nMines: 99\nBoard:\n"
                + String.join("\n", layout.rows()).replace('.', '0') + "\nEvents:\n");
        Cell from = Cell.ORIGIN;
        int millis = 0;
        for (Entry.Moved<MinesMove> moved : game.moves().toList()) {
            if (moved.move() instanceof MinesMove.Open open) {
                Cell way = open.cell().minus(from);
                for (int step = 1; step <= MOVES_A_CLICK + 2; step++) {
                    int part = Math.min(step, MOVES_A_CLICK);
                    int x = 16 * from.x() + 16 * way.x() * part / MOVES_A_CLICK + 8;
                    int y = 16 * from.y() + 16 * way.y() * part / MOVES_A_CLICK + 8;
                    millis += 15;
                    text.append(
                            millis / 1000.0 + " " + List.of("mv", "lc", "lr").get(step - part) + " " + (x / 16 + 1)
                                    + " " + (y / 16 + 1) + " (" + x + " " + y + ")\n");
                }
                from = open.cell();
            }
        }
        return text.toString();
    }
}
