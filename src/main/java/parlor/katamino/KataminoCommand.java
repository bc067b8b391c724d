package parlor.katamino;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.cli.Exit;
import parlor.cli.GameCommand;
import parlor.cli.Invocation;
import parlor.cli.Range;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceList;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.view.BoardView;
import parlor.katamino.view.SearchScene;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.menu.MenuCard;
import parlor.ui.menu.Setting;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "katamino",
        description = "Watch a search fit pentominoes into a board.",
        footer = {
            "",
            "Examples:",
            "  parlor katamino                          choose the pieces on the screen",
            "  parlor katamino --pieces 1,2,9,5,10      watch the search",
            "  parlor katamino --pieces all --trace     print every step"
        })
public final class KataminoCommand extends GameCommand {
    private static final Range DELAY = new Range("--delay", 0, 60_000);
    private static final int USUAL_DELAY = 300;

    @Option(
            names = "--pieces",
            paramLabel = "LIST",
            description = "Ids 0 to 11 or their letters I,L,Y,N,V,P,U,Z,F,T,W,X, or all (default: 1,2,9,5,10).")
    private @Nullable String pieces;

    @Option(
            names = "--delay",
            paramLabel = "MS",
            description = "Milliseconds between steps, 0 to 60000 (default: 300 on the screen, 0 in print).")
    private @Nullable String delay;

    @Option(names = "--trace", description = "Print every step as a line, as when piped.")
    private boolean trace;

    @Option(names = "--json", description = "Print every step as a JSON object.")
    private boolean json;

    @Override
    protected int run(Invocation invocation) {
        Puzzle puzzle = Puzzle.of(pieces());
        Duration pause = Duration.ofMillis(DELAY.read(delay, 0));
        if (trace || json || !invocation.interactive()) {
            Trace.print(invocation, puzzle, pause, json);
            return Exit.DONE;
        }
        return super.run(invocation);
    }

    @Override
    protected Function<Host, Scene> opening() {
        List<Piece> chosen = pieces();
        int millis = DELAY.read(delay, USUAL_DELAY);
        return host -> pieces == null
                ? SearchScene.chooser(host, chosen, Puzzle::of, millis)
                : SearchScene.of(host, chosen, Puzzle::of, millis);
    }

    @Override
    protected MenuCard card() {
        return new MenuCard(
                "Katamino",
                "Fit pentominoes into a board.",
                BoardView::preview,
                List.of(
                        Setting.of(
                                "Pieces",
                                Setting.choice("Choose them"),
                                Setting.choice("Five: L, Y, T, P, W", "--pieces", "L,Y,T,P,W"),
                                Setting.choice("All twelve", "--pieces", "all")),
                        Setting.of(
                                "Speed",
                                Setting.choice("Normal"),
                                Setting.choice("Fast", "--delay", "50"),
                                Setting.choice("Slow", "--delay", "1000"))));
    }

    private List<Piece> pieces() {
        return pieces == null ? PieceList.DEFAULT : PieceList.parse(pieces);
    }
}
