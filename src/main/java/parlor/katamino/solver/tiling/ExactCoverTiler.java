package parlor.katamino.solver.tiling;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Shape;

/** The tiler for any pieces and any shape, flat or solid. Its memory does not grow with the number of solutions. */
final class ExactCoverTiler implements Tiler {
    /** Enough to keep threads evenly busy, and to show progress. */
    private static final int BRANCHES = 300;

    private static final int DEEPEST_SPLIT = 12;
    private static final int ANCHORS = 3;

    /** The first try at finding one solution takes so many steps, and later ones a little more each. */
    private static final int FIRST_TRY = 1500;

    private final Arrangement start;
    private final CoverMatrix matrix;
    private final boolean impossible;
    private final int[] inOrder;
    private final int smallestPiece;
    private @Nullable Plan plan;

    /**
     * @param unbroken the symmetries that leave its rows where they are
     * @param copies how many tilings each that is found counts for, since symmetric branches are skipped
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    private record Branch(int[] rows, List<Symmetries.Image> unbroken, int copies) {
        Branch with(int row, List<Symmetries.Image> fixing) {
            return new Branch(
                    IntStream.concat(IntStream.of(rows), IntStream.of(row)).toArray(),
                    fixing,
                    copies * unbroken.size() / fixing.size());
        }
    }

    private record Plan(Symmetries symmetries, List<Branch> branches) {}

    ExactCoverTiler(Arrangement start, List<Piece> pieces) {
        this.start = start;
        this.matrix = new CoverMatrix(start, pieces);
        this.impossible = Impossibility.of(start, pieces).isPresent();
        this.inOrder = IntStream.range(0, matrix.kindOf.length).toArray();
        this.smallestPiece = pieces.stream().mapToInt(Piece::area).min().orElse(1);
    }

    @Override
    public int branches() {
        return plan().branches().size();
    }

    @Override
    public Count count(int number, Stop stop) {
        Branch branch = plan().branches().get(number);
        Symmetries symmetries = plan().symmetries();
        long[] sums = new long[2];
        new CoverSearch(
                        matrix,
                        inOrder,
                        (rows, count) -> {
                            sums[0] += branch.copies();
                            sums[1] += symmetries.isDistinct(rows, count, branch.unbroken()) ? 1 : 0;
                            return true;
                        },
                        stop)
                .run(branch.rows());
        return new Count(sums[0], sums[1]);
    }

    @Override
    public void solutions(Predicate<Arrangement> taker, Stop stop) {
        for (Branch branch : plan().branches()) {
            CoverSearch.Visitor visitor =
                    (rows, count) -> !plan().symmetries().isDistinct(rows, count, branch.unbroken())
                            || taker.test(matrix.laidOn(start, rows, count));
            if (!new CoverSearch(matrix, inOrder, visitor, stop).run(branch.rows())) {
                return;
            }
        }
    }

    /**
     * A large search can spend for ever below one bad early move, so it starts again and again in other orders, with more
     * steps each time. Awkward pieces are tried first, which leaves the obliging ones for the end.
     */
    @Override
    public Optional<Arrangement> first(Stop stop) {
        Rng rng = new Rng(1);
        List<Arrangement> found = new ArrayList<>();
        boolean exhausted = impossible;
        for (int tries = 0; found.isEmpty() && !exhausted && !stop.requested(); tries++) {
            // The steps double for every second, fourth, eighth try and so on, so that a proof that there is none also
            // ends.
            long[] steps = {
                (long) FIRST_TRY * Integer.lowestOneBit(tries + 1) * (matrix.cells.count() <= 100 ? 1000 : 1)
            };
            exhausted = new CoverSearch(
                            matrix,
                            awkwardFirst(rng),
                            (rows, count) -> !found.add(matrix.laidOn(start, rows, count)),
                            () -> --steps[0] < 0 || stop.requested())
                    .run(new int[0]);
        }
        return found.stream().findFirst();
    }

    private int[] awkwardFirst(Rng rng) {
        int[] ease = matrix.kinds.stream()
                .mapToInt(kind -> ease(kind.get(0)) + rng.below(12))
                .toArray();
        return IntStream.of(inOrder)
                .mapToLong(row -> (long) (16 * ease[matrix.kindOf[row]] + rng.below(64)) << 32 | row)
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
    }

    /** A piece is easier to fit the more compact it is, the more ways it can lie, and the more even its colours are. */
    private static int ease(Piece piece) {
        Shape shape = piece.spins().get(0);
        int joints = (int) shape.cubes().stream()
                        .flatMap(cube -> cube.neighbours().stream())
                        .filter(shape::contains)
                        .count()
                / 2;
        int room = shape.size().area() * shape.depth();
        return 1000
                + 20 * (joints - shape.area())
                + 2 * piece.spins().size()
                - 2 * room
                - 12 * Impossibility.excess(shape.cubes())
                - 10 * shape.area();
    }

    /** It is made at its first use, since finding one solution needs none. */
    private synchronized Plan plan() {
        if (plan == null) {
            Symmetries symmetries = new Symmetries(start, matrix);
            List<Branch> branches =
                    impossible ? List.of() : breakSymmetry(new Branch(new int[0], symmetries.total, 1), symmetries);
            for (int round = 0; round < DEEPEST_SPLIT && branches.size() < BRANCHES; round++) {
                branches = branches.stream().flatMap(this::split).toList();
            }
            plan = new Plan(symmetries, branches);
        }
        return plan;
    }

    /** Lays a piece that every tiling has just once, in one of each set of symmetric places, until no symmetry is left. */
    private List<Branch> breakSymmetry(Branch branch, Symmetries symmetries) {
        List<Branch> fewest = null;
        if (matrix.spare || branch.unbroken().size() == 1 || isNearlyDone(branch)) {
            return List.of(branch);
        }
        int[] fitting = search().fitting(branch.rows());
        for (int each = 0; each < matrix.kinds.size(); each++) {
            int kind = each;
            if (matrix.copies(kind) == 1
                    && IntStream.of(branch.rows()).noneMatch(row -> matrix.kindOf[row] == kind)
                    && branch.unbroken().stream().allMatch(image -> image.kinds()[kind] == kind)) {
                List<Branch> laid = new ArrayList<>();
                for (int row : fitting) {
                    List<Symmetries.Image> fixing =
                            matrix.kindOf[row] == kind ? symmetries.fixingIfFirst(branch.unbroken(), row) : List.of();
                    if (!fixing.isEmpty()) {
                        laid.add(branch.with(row, fixing));
                    }
                }
                if (fewest == null || laid.size() < fewest.size()) {
                    fewest = laid;
                }
            }
        }
        return fewest == null || branch.rows().length >= ANCHORS
                ? List.of(branch)
                : fewest.stream()
                        .flatMap(next -> breakSymmetry(next, symmetries).stream())
                        .toList();
    }

    private Stream<Branch> split(Branch branch) {
        return isNearlyDone(branch)
                ? Stream.of(branch)
                : IntStream.of(search().choices(branch.rows())).mapToObj(row -> branch.with(row, branch.unbroken()));
    }

    /** With at most one piece to go, a branch takes less time to count than to split. */
    private boolean isNearlyDone(Branch branch) {
        int covered = IntStream.of(branch.rows())
                .filter(row -> matrix.kindOf[row] != matrix.holeKind)
                .map(row -> matrix.cellsOf[row].length)
                .sum();
        return start.toCover() - covered < 2 * smallestPiece;
    }

    private CoverSearch search() {
        return new CoverSearch(matrix, inOrder, (rows, count) -> true, Stop.NEVER);
    }
}
