package parlor.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.cli.Workers;
import parlor.game.Match;
import parlor.game.Outcome;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.DuelRules;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Shape;
import parlor.katamino.solver.DuelBot;
import parlor.katamino.solver.tiling.Count;
import parlor.katamino.solver.tiling.SetCounts;
import parlor.katamino.solver.tiling.Tiler;
import parlor.testing.FakeClock;
import parlor.testing.Pty;

final class KataminoBench {
    private static final Shape RING =
            Shape.drawn("########/".repeat(3) + "###..###/".repeat(2) + "########/".repeat(3));
    private static final Shape ROUND = Shape.drawn(".######./" + "########/".repeat(6) + ".######.");

    private KataminoBench() {}

    static void count() {
        Optional<String> sugyan = Peer.path("SUGYAN");
        Map<String, Shape> boards = new LinkedHashMap<>();
        boards.put("rect6x10", Shape.rectangle(10, 6));
        boards.put("rect5x12", Shape.rectangle(12, 5));
        boards.put("rect4x15", Shape.rectangle(15, 4));
        boards.put("rect8x8-2x2", RING);
        boards.forEach((name, shape) -> {
            Samples ours = new Samples();
            Samples theirs = new Samples();
            // In turns, so that a busy spell on the machine slows both.
            for (int round = 0; round < 15; round++) {
                ours.add(Samples.warm(7, () -> count(shape, 1)).median());
                sugyan.ifPresent(path -> theirs.add(Peer.figure(
                        Peer.run(path, "-q", "-u", "-s", "optimized-small", "-b", name), "in ([\\d.]+)ms")));
            }
            Samples.report(name + ", warm, one thread", "%.2f ms, %s", ours.median(), count(shape, 1));
            if (sugyan.isPresent()) {
                Samples.report(
                        "  sugyan, by its own clock",
                        "%.2f ms; ours takes %.2f of that",
                        theirs.median(),
                        ours.median() / theirs.median());
            }
        });
        for (Shape shape : List.of(Shape.rectangle(10, 6), ROUND)) {
            Samples one = new Samples();
            Samples two = new Samples();
            for (int run = 0; run < 101; run++) {
                one.add(Samples.millis(() -> count(shape, 1)));
                two.add(Samples.millis(() -> count(shape, 2)));
            }
            Samples.report(
                    "two threads, " + shape.size(),
                    "%.2f ms, %.2f times one thread, %s",
                    two.median(),
                    one.median() / two.median(),
                    count(shape, 2));
        }
        Samples.report(
                "all 4,095 sets, warm",
                "%.0f ms",
                Samples.warm(5, () -> IntStream.rangeClosed(1, 12).forEach(SetCounts::ofSize))
                        .median());
    }

    static void process() {
        String[] count = {Pty.BINARY.toString(), "katamino", "count", "--width", "10", "--height", "6", "--threads", "1"
        };
        Samples.report(
                "6x10 as a whole process",
                "%.0f ms, %.0f MB",
                Samples.warm(9, () -> Peer.run(count)).median(),
                Peer.megabytes(count));
        Peer.path("TYFKDA")
                .ifPresent(path -> Samples.report(
                        "  tyfkda",
                        "%.0f ms",
                        Samples.warm(9, () -> Peer.run(Peer.java(), "-cp", path, "PentominoSolver", "-q"))
                                .median()));
        Samples.report(
                "all sets as a whole process", "%.0f MB", Peer.megabytes(Pty.BINARY.toString(), "katamino", "sets"));
    }

    static void play() {
        Samples counts = new Samples();
        Shape shape = Shape.rectangle(10, 6);
        Tiler.of(new Puzzle(shape, Piece.ALL))
                .first(Stop.NEVER)
                .orElseThrow()
                .placements()
                .forEach(placement -> counts.add(Samples.warm(
                                9,
                                () -> Tiler.of(new Arrangement(shape, List.of(placement)), Piece.ALL)
                                        .count(Stop.NEVER))
                        .median()));
        Samples.report(
                "solutions left, 10x6 with one piece laid",
                "median %.1f ms, worst %.1f ms",
                counts.median(),
                counts.quantile(1));
        int won = 0;
        Samples moves = new Samples();
        for (int game = 0; game < 100; game++) {
            Rng rng = new Rng(1000 + game);
            Match<Arrangement, Placement> match = new Match<>(DuelRules.STANDARD, rng, new FakeClock());
            for (int seat = 0; !match.over(); seat ^= 1) {
                Arrangement board = match.state();
                long start = System.nanoTime();
                match.play(
                                seat,
                                seat == game % 2
                                        ? DuelBot.choose(board, rng, Stop.NEVER).move()
                                        : rng.pick(DuelRules.moves(board).toList()))
                        .orThrow();
                if (seat == game % 2) {
                    moves.add((System.nanoTime() - start) / 1e6);
                }
            }
            won += match.view().outcome(game % 2) == Outcome.WON ? 1 : 0;
        }
        Samples.report(
                "duel against a random player",
                "won %d of 100; median move %.0f ms, slowest %.0f ms",
                won,
                moves.median(),
                moves.quantile(1));
    }

    private static Count count(Shape shape, int threads) {
        return count(new Puzzle(shape, Piece.ALL), threads);
    }

    static Count count(Puzzle puzzle, int threads) {
        Tiler tiler = Tiler.of(puzzle);
        return Workers.reduce(
                threads, tiler.branches(), branch -> tiler.count(branch, Stop.NEVER), Count.NONE, Count::plus);
    }
}
