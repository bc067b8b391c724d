package parlor.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import parlor.base.Resources;
import parlor.base.Stop;
import parlor.katamino.KataminoType;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Freedom;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceSet;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Shape;
import parlor.katamino.engine.Turn;
import parlor.katamino.solver.tiling.Count;
import parlor.katamino.solver.tiling.Tiler;

/** The general tiler beside Knuth's exact cover programs. */
final class PolycubeBench {
    private static final int ROUNDS = 3;

    private PolycubeBench() {}

    static void run() throws IOException {
        Map<String, String> peers = new LinkedHashMap<>();
        for (String name : List.of("ssxc1", "dlx1")) {
            Peer.path(name.toUpperCase(Locale.ROOT)).ifPresent(path -> peers.put(name, path));
        }
        Map<String, Samples> logShares = new LinkedHashMap<>();
        for (Map.Entry<String, Puzzle> named : puzzles().entrySet()) {
            Puzzle puzzle = named.getValue();
            double ours = measure(named.getKey(), puzzle);
            Path input = Files.write(Files.createTempFile("parlor-", ".dlx"), exactCover(puzzle));
            peers.forEach((name, path) -> {
                String output = Peer.timed("sh", "-c", "exec \"$0\" < \"$1\"", path, input.toString());
                double theirs = 1000 * Peer.cpuSeconds(output);
                Samples.report(
                        "  " + name + ", CPU time",
                        "%.0f ms, %.0f solutions; ours takes %.3f of that",
                        theirs,
                        Peer.figure(output, "Altogether (\\d+) solution"),
                        ours / theirs);
                logShares.computeIfAbsent(name, key -> new Samples()).add(Math.log(ours / theirs));
            });
            Files.delete(input);
        }
        logShares.forEach(
                (name, logs) -> Samples.report("geometric mean against " + name, "%.3f", Math.exp(logs.mean())));
        firstOfHexominoes();
    }

    private static Map<String, Puzzle> puzzles() {
        PieceSet pentominoes = PieceSet.pentominoes();
        List<PieceSet.Kind> withSquare = new ArrayList<>(pentominoes.kinds());
        withSquare.add(new PieceSet.Kind("O", Shape.rectangle(2, 2), 1));
        Map<String, Puzzle> puzzles = new LinkedHashMap<>();
        puzzles.put("6x5x2", puzzle(Shape.box(6, 5, 2), pentominoes));
        puzzles.put("5x4x3", puzzle(Shape.box(5, 4, 3), pentominoes));
        puzzles.put("8x8 with a square", puzzle(Shape.rectangle(8, 8), new PieceSet(withSquare, false)));
        puzzles.put(
                "one-sided 30x3",
                puzzle(Shape.rectangle(30, 3), PieceSet.builtIn("one-sided").orElseThrow()));
        puzzles.put("beads", ready("beads"));
        puzzles.put("Bedlam cube", ready("bedlam"));
        puzzles.keySet().removeIf(name -> !name.matches(System.getenv().getOrDefault("PUZZLES", ".*")));
        return puzzles;
    }

    private static Puzzle ready(String name) {
        List<String> lines = Resources.lines(KataminoType.class, "puzzles/" + name + ".txt");
        return puzzle(
                Shape.drawn(lines.get(0)), PieceSet.drawn(lines.stream().skip(1).toArray(String[]::new)));
    }

    private static Puzzle puzzle(Shape shape, PieceSet set) {
        return new Puzzle(
                new Arrangement(shape, List.of()), set.pieces(shape.isSolid() ? Freedom.SPACE : Freedom.FLIP));
    }

    /** Returns the median milliseconds on one thread. */
    private static double measure(String name, Puzzle puzzle) {
        Count count = KataminoBench.count(puzzle, 1);
        Samples one = new Samples();
        Samples two = new Samples();
        for (int round = 0; round < ROUNDS; round++) {
            one.add(Samples.millis(() -> KataminoBench.count(puzzle, 1)));
            two.add(Samples.millis(() -> KataminoBench.count(puzzle, 2)));
        }
        Samples.report(
                name + ", warm, one thread",
                "%.0f ms (%.0f to %.0f), %s",
                one.median(),
                one.quantile(0),
                one.quantile(1),
                count);
        Samples.report(
                "  two threads",
                "%.0f ms (%.0f to %.0f), %.2f times one thread",
                two.median(),
                two.quantile(0),
                two.quantile(1),
                one.median() / two.median());
        return one.median();
    }

    private static void firstOfHexominoes() {
        String full = "###############/".repeat(6);
        Puzzle puzzle = puzzle(
                Shape.drawn(full + "#####.....#####/".repeat(3) + full),
                PieceSet.builtIn("hexominoes").orElseThrow());
        Samples.report(
                "35 hexominoes in 15x15, first solution",
                "%.0f ms",
                Samples.millis(() -> Tiler.of(puzzle).first(Stop.NEVER).ifPresentOrElse(solution -> {}, () -> {
                    throw new AssertionError("no solution");
                })));
    }

    /** The peers' input: a line of items, and a line for each place of each piece. One piece has only one of each set of symmetric places. */
    private static List<String> exactCover(Puzzle puzzle) {
        Shape shape = puzzle.shape();
        List<String> lines = new ArrayList<>();
        lines.add(puzzle.pieces().stream().map(Piece::name).collect(Collectors.joining(" ")) + items(shape.cubes()));
        // Of the pieces that were tried, holding these makes the peers fastest.
        String heldPiece = puzzle.pieces().stream()
                                .map(Piece::name)
                                .filter(List.of("X", "W")::contains)
                                .count()
                        < 2
                ? (shape.isSolid() ? "C" : "L")
                : (shape.isSolid() ? "W" : "X");
        Set<Set<Cube>> held = new HashSet<>();
        for (Piece piece : puzzle.pieces()) {
            for (Shape spin : piece.spins()) {
                for (Cube corner : shape.cubes()) {
                    List<Cube> cubes = spin.cubes().stream().map(corner::plus).toList();
                    if (cubes.stream().allMatch(shape::contains)
                            && (!piece.name().equals(heldPiece) || held.addAll(images(cubes, shape)))) {
                        lines.add(piece.name() + items(cubes));
                    }
                }
            }
        }
        return lines;
    }

    private static List<Set<Cube>> images(List<Cube> cubes, Shape shape) {
        return Turn.all().stream()
                .filter(turn -> shape.transformed(turn).equals(shape))
                .map(turn -> {
                    Cube corner = Cube.cornerOf(
                            shape.cubes().stream().map(turn::apply).toList());
                    return cubes.stream()
                            .map(cube -> turn.apply(cube).minus(corner))
                            .collect(Collectors.toSet());
                })
                .toList();
    }

    private static String items(List<Cube> cubes) {
        return cubes.stream()
                .map(cube -> " " + cube.x() + "." + cube.y() + "." + cube.z())
                .collect(Collectors.joining());
    }
}
