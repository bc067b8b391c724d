package parlor.katamino.solver.tiling;

import java.io.Reader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import parlor.base.Stop;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;

/**
 * The tiler's fast case, for different pentominoes on a flat board. It fills the first empty cell in each possible way, and backtracks as soon as
 * {@link RemainderTable} shows that the pieces left cannot fill the cells left. If every piece must be used, the one
 * with the fewest placements is laid first, in only one of each set of symmetric placements.
 *
 * */
final class PentominoTiler implements Tiler {
    private static final int SMALLEST_TABLE_LOG = 8;
    private static final int LARGEST_TABLE_LOG = 16;

    private final Arrangement start;
    private final BitBoard bits;
    private final FitTable fits;
    private final RemainderTable remainders;

    private final List<Branch> branches = new ArrayList<>();

    /**
     * A partial tiling from which one part of the search starts.
     *
     * @param laid the cells of each piece, indexed by its id; 0 if it is not laid
     * @param mirrors the symmetries that may still map one completion of this branch onto another
     * @param copies how many tilings each completion counts for, since symmetric branches are skipped
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    private record Branch(long[] laid, long empty, int inHand, SymmetryGroup mirrors, int copies) {
        Branch with(int id, long mask, SymmetryGroup left) {
            long[] more = laid.clone();
            more[id] = mask;
            return new Branch(more, empty ^ mask, inHand ^ 1 << id, left, copies * mirrors.order() / left.order());
        }
    }

    /** Receives each tiling found, and returns whether to continue. The array is reused, so it must not be kept. */
    @FunctionalInterface
    interface Visitor {
        boolean visit(long[] laid, int copies, boolean distinct);
    }

    PentominoTiler(Arrangement start, List<Piece> pieces) {
        List<Piece> inHand = start.unused(pieces);
        this.start = start;
        this.bits = new BitBoard(
                start.shape(),
                start.shape().scanOrder().stream().map(Cube::cell).toList());
        this.fits = new FitTable(bits, inHand);
        long empty = bits.all() & ~bits.maskOf(start.owners().keySet());
        int needed = Long.bitCount(empty) / Piece.CELLS;

        SymmetryGroup mirrors = SymmetryGroup.of(start.shape(), bits);
        for (Placement laid : start.placements()) {
            mirrors = mirrors.fixing(bits.maskOf(laid.cells()));
        }
        Branch root = new Branch(new long[Piece.ALL.size()], empty, Piece.bits(inHand), mirrors, 1);
        List<Branch> roots = List.of();
        if (bits.unfillableRegion(empty) == 0) {
            roots = needed > 0 && needed == inHand.size() ? anchored(root, inHand) : List.of(root);
        }
        roots.forEach(this::split);
        long spins = spinsOf(roots.isEmpty() ? 0 : roots.get(0).inHand());
        this.remainders = new RemainderTable(
                fits, spins, inHand.size() - needed, Math.min(LARGEST_TABLE_LOG, SMALLEST_TABLE_LOG + needed));
    }

    @Override
    public int branches() {
        return branches.size();
    }

    /** A branch takes milliseconds, so it is not stopped midway. */
    @Override
    public Count count(int branch, Stop stop) {
        long[] sums = new long[2];
        new Walk(branches.get(branch), (laid, copies, distinct) -> {
                    sums[0] += copies;
                    sums[1] += distinct ? 1 : 0;
                    return true;
                })
                .run();
        return new Count(sums[0], sums[1]);
    }

    @Override
    public void solutions(Predicate<Arrangement> taker, Stop stop) {
        walk((laid, copies, distinct) -> !stop.requested() && (!distinct || taker.test(arrangement(laid))));
    }

    @Override
    public Optional<Arrangement> first(Stop stop) {
        List<Arrangement> found = new ArrayList<>();
        solutions(solution -> !found.add(solution), stop);
        return found.stream().findFirst();
    }

    void walk(Visitor visitor) {
        for (Branch branch : branches) {
            if (!new Walk(branch, visitor).run()) {
                return;
            }
        }
    }

    private List<Branch> anchored(Branch root, List<Piece> inHand) {
        Piece anchor = Collections.min(inHand, Comparator.comparingInt(piece -> fits.places(piece.id())));
        List<Branch> roots = new ArrayList<>();
        for (long mask : bits.masks(anchor)) {
            if (canLay(mask, root.empty()) && root.mirrors().isLeast(mask)) {
                roots.add(root.with(anchor.id(), mask, root.mirrors().fixing(mask)));
            }
        }
        return roots;
    }

    private void split(Branch branch) {
        if (branch.empty() == 0) {
            branches.add(branch);
            return;
        }
        int cell = Long.numberOfTrailingZeros(branch.empty());
        for (long left = fits.viable(cell, branch.empty(), spinsOf(branch.inHand())); left != 0; left &= left - 1) {
            int spin = Long.numberOfTrailingZeros(left);
            if (canLay(fits.mask(cell, spin), branch.empty())) {
                branches.add(branch.with(fits.id(spin), fits.mask(cell, spin), branch.mirrors()));
            }
        }
    }

    private boolean canLay(long mask, long empty) {
        return (mask & ~empty) == 0 && bits.unfillableRegion(empty ^ mask) == 0;
    }

    private long spinsOf(int pieces) {
        long spins = 0;
        for (int rest = pieces; rest != 0; rest &= rest - 1) {
            spins |= fits.spinsOf(Integer.numberOfTrailingZeros(rest));
        }
        return spins;
    }

    private Arrangement arrangement(long[] laid) {
        Arrangement arrangement = start;
        for (Piece piece : Piece.ALL) {
            if (laid[piece.id()] != 0) {
                arrangement = arrangement.with(bits.placement(piece, laid[piece.id()]));
            }
        }
        return arrangement;
    }

    private final class Walk {
        private final Branch branch;
        private final Visitor visitor;
        private final long[] laid;
        private final RemainderTable.Reader known = remainders.new Reader();

        Walk(Branch branch, Visitor visitor) {
            this.branch = branch;
            this.visitor = visitor;
            this.laid = branch.laid().clone();
        }

        boolean run() {
            return fill(branch.empty(), branch.inHand(), spinsOf(branch.inHand()));
        }

        private boolean fill(long empty, int inHand, long spins) {
            if (empty == 0) {
                return visitor.visit(laid, branch.copies(), branch.mirrors().isLeast(laid));
            }
            boolean small = Long.bitCount(empty) <= (RemainderTable.MOST_PIECES + 1) * Piece.CELLS;
            int cell = Long.numberOfTrailingZeros(empty);
            for (long left = fits.viable(cell, empty, spins); left != 0; left &= left - 1) {
                int spin = Long.numberOfTrailingZeros(left);
                long rest = empty ^ fits.mask(cell, spin);
                int id = fits.id(spin);
                if (small ? known.mayFill(rest, inHand ^ 1 << id) : bits.unfillableRegion(rest) == 0) {
                    laid[id] = empty ^ rest;
                    if (!fill(rest, inHand ^ 1 << id, spins ^ fits.spinsOf(id))) {
                        return false;
                    }
                    laid[id] = 0;
                }
            }
            return true;
        }
    }
}
