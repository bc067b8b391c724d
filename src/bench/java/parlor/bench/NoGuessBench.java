package parlor.bench;

import java.util.List;
import java.util.Optional;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.grid.Size;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Level;
import parlor.mines.engine.Setup;
import parlor.mines.solver.deal.Grade;
import parlor.mines.solver.deal.NoGuess;

final class NoGuessBench {
    private static final int BOARDS = 200;

    private NoGuessBench() {}

    static void run() {
        Optional<String> peer = Peer.path("SGT_MINES");
        for (Setup setup :
                List.of(Level.EXPERT.setup(), new Setup(new Size(30, 16), 170), new Setup(new Size(50, 50), 500))) {
            Size size = setup.size();
            String name = size + "/" + setup.mines();
            Rng rng = new Rng(1);
            Samples ours = Samples.warm(5 * BOARDS, () -> deal(setup, rng));
            Samples.report("no-guess " + name, "mean %.3f ms, slowest %.1f ms", ours.mean(), ours.quantile(1));
            peer.ifPresent(path -> {
                double millis = Samples.millis(() ->
                                Peer.run(path, "--generate", Integer.toString(BOARDS), size + "n" + setup.mines()))
                        / BOARDS;
                Samples.report("sgt-mines " + name, "mean %.3f ms, %.1f times ours", millis, millis / ours.mean());
            });
        }
        grades();
    }

    private static void grades() {
        Setup setup = Level.EXPERT.setup();
        for (Grade grade : Grade.values()) {
            Rng rng = new Rng(1);
            Samples ours = Samples.warm(
                    5 * BOARDS,
                    () -> NoGuess.deal(
                                    setup,
                                    setup.size().cell(rng.below(setup.size().area())),
                                    grade,
                                    rng,
                                    Stop.NEVER)
                            .ifPresentOrElse(board -> {}, () -> {
                                throw new AssertionError("no board was found");
                            }));
            Samples.report(
                    "no-guess expert, " + Words.of(grade),
                    "median %.2f ms, slowest %.1f ms",
                    ours.quantile(0.5),
                    ours.quantile(1));
        }
    }

    private static Layout deal(Setup setup, Rng rng) {
        return NoGuess.deal(setup, setup.size().cell(rng.below(setup.size().area())), rng, Stop.NEVER)
                .orElseThrow();
    }
}
