package parlor.katamino.solver.tiling;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Stop;

/**
 * The end of a {@link CoverSearch} in which most of the empty cells are to be holes. Going cell by cell would cost a step
 * for each hole, so it goes piece by piece, and whatever stays empty is the holes.
 */
final class SparseSearch {
    private static final int HOLES_FOR_EACH_CELL = 2;
    private static final int TRIES_BETWEEN_STOPS = 1 << 10;

    private final CoverMatrix matrix;
    private final int[] chosen;
    private final CoverSearch.Visitor visitor;
    private final Stop stop;
    private final boolean[] covered;
    private final List<Stock> stocks = new ArrayList<>();

    /** For each stock, a bit for each number of cells that those after it can cover. */
    private BigInteger[] laterAreas = {};

    private int tries;

    /** The copies of one kind of piece that are in hand, and the rows that still fit them. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    private record Stock(int area, int copies, int[] rows) {}

    SparseSearch(CoverMatrix matrix, int[] chosen, CoverSearch.Visitor visitor, Stop stop) {
        this.matrix = matrix;
        this.chosen = chosen;
        this.visitor = visitor;
        this.stop = stop;
        this.covered = new boolean[matrix.cells.count()];
    }

    static boolean takes(int holes, int toCover) {
        return holes > 0 && holes >= HOLES_FOR_EACH_CELL * toCover;
    }

    /** @param left for each column, how many more rows may use it */
    boolean run(int[] list, int from, int to, int[] left, int depth, int toCover) {
        if (toCover <= 0) {
            return toCover < 0 || visitor.visit(chosen, depth);
        }
        List<IntStream.Builder> rowsByKind =
                Stream.generate(IntStream::builder).limit(matrix.kinds.size()).toList();
        for (int index = from; index < to; index++) {
            rowsByKind.get(matrix.kindOf[list[index]]).add(list[index]);
        }
        stocks.clear();
        for (int kind = 0; kind < matrix.kinds.size(); kind++) {
            int[] rows = rowsByKind.get(kind).build().toArray();
            if (kind != matrix.holeKind && rows.length > 0) {
                stocks.add(new Stock(matrix.cellsOf[rows[0]].length, left[covered.length + kind], rows));
            }
        }
        // Pieces with few places go first, so that a dead end shows early.
        stocks.sort(Comparator.comparingInt(stock -> stock.rows().length));
        laterAreas = new BigInteger[stocks.size()];
        BigInteger areas = BigInteger.ONE;
        for (int at = stocks.size() - 1; at >= 0; at--) {
            laterAreas[at] = areas;
            for (int copy = 0; copy < stocks.get(at).copies(); copy++) {
                areas = areas.or(areas.shiftLeft(stocks.get(at).area()));
            }
        }
        return search(0, depth, toCover);
    }

    /** Tries each number of copies of a stock that leaves an area which the later ones can cover. */
    private boolean search(int at, int depth, int toCover) {
        if (toCover == 0) {
            return visitor.visit(chosen, depth);
        } else if (at == stocks.size()) {
            return true;
        }
        Stock stock = stocks.get(at);
        for (int copies = Math.min(stock.copies(), toCover / stock.area()); copies >= 0; copies--) {
            int rest = toCover - copies * stock.area();
            if (laterAreas[at].testBit(rest) && !lay(at, copies, 0, depth, rest)) {
                return false;
            }
        }
        return true;
    }

    /** Copies take their rows in rising order, so that no tiling is found twice. */
    private boolean lay(int at, int copies, int from, int depth, int rest) {
        if (copies == 0) {
            return search(at + 1, depth, rest);
        }
        int[] rows = stocks.get(at).rows();
        boolean goOn = true;
        for (int index = from; index + copies <= rows.length && goOn; index++) {
            int[] cells = matrix.cellsOf[rows[index]];
            if (++tries % TRIES_BETWEEN_STOPS == 0 && stop.requested()) {
                return false;
            } else if (areFree(cells)) {
                chosen[depth] = rows[index];
                cover(cells, true);
                goOn = lay(at, copies - 1, index + 1, depth + 1, rest);
                cover(cells, false);
            }
        }
        return goOn;
    }

    private boolean areFree(int[] cells) {
        for (int cell : cells) {
            if (covered[cell]) {
                return false;
            }
        }
        return true;
    }

    private void cover(int[] cells, boolean laid) {
        for (int cell : cells) {
            covered[cell] = laid;
        }
    }
}
