package parlor.katamino.solver.tiling;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;

/**
 * A puzzle as an exact cover. There is a column for each empty cell and then one for each kind of piece, and a row for each
 * place for a kind. Pieces of one form are one kind, so that a tiling does not tell them apart.
 */
final class CoverMatrix {
    private static final int MOST_ROWS = 400_000;

    /** On a larger board few rows cut off a region that cannot be filled, and finding them costs more than it saves. */
    private static final int MOST_CELLS_FLOODED = 128;

    final EmptyCells cells;
    final List<List<Piece>> kinds = new ArrayList<>();

    /** Whether some pieces must be left out. If so, no kind has to be used. */
    final boolean spare;

    /** Holes are laid as one more kind of piece. This is its number, or -1 in a puzzle without holes. */
    final int holeKind;

    /** Each row's cells, in rising order, and its kind. */
    final int[][] cellsOf;

    final int[] kindOf;

    /** Each row's columns as bits, in this many longs. */
    final int words;

    final long[] masks;

    /** Chequerboard colours added up: of each row, of all cells, and the most that all the pieces could make up for. */
    final int[] colours;

    final int colourSum;
    final int colourReach;

    CoverMatrix(Arrangement start, List<Piece> pieces) {
        List<Piece> inHand = EmptyCells.inHand(start, pieces);
        this.cells = new EmptyCells(start);
        for (Piece piece : inHand) {
            kinds.stream()
                    .filter(kind -> piece.hasFormOf(kind.get(0)))
                    .findFirst()
                    .ifPresentOrElse(kind -> kind.add(piece), () -> kinds.add(new ArrayList<>(List.of(piece))));
        }
        this.spare = Piece.area(inHand) > cells.count();
        this.holeKind = start.holes() > 0 ? kinds.size() - 1 : -1;
        List<int[]> rows = new ArrayList<>();
        IntStream.Builder rowKinds = IntStream.builder();
        int unit = EmptyCells.unitOf(inHand);
        for (int kind = 0; kind < kinds.size(); kind++) {
            for (int[] place : cells.places(kinds.get(kind).get(0))) {
                if (unit == 1 || cells.count() > MOST_CELLS_FLOODED || !cutsOff(place, unit)) {
                    rows.add(place);
                    rowKinds.add(kind);
                }
            }
            if (rows.size() > MOST_ROWS) {
                throw new BadInputException("the pieces have over " + Words.number(MOST_ROWS)
                        + " places in the shape: give fewer kinds, or a smaller shape");
            }
        }
        this.cellsOf = rows.toArray(int[][]::new);
        this.kindOf = rowKinds.build().toArray();
        this.colours = Stream.of(cellsOf)
                .mapToInt(place -> colourOf(IntStream.of(place)))
                .toArray();
        this.colourSum = colourOf(IntStream.range(0, cells.count()));
        this.colourReach = inHand.stream()
                .mapToInt(piece -> Impossibility.excess(piece.spins().get(0).cubes()))
                .sum();
        this.words = (columns() + Long.SIZE - 1) / Long.SIZE;
        this.masks = new long[words * cellsOf.length];
        for (int row = 0; row < cellsOf.length; row++) {
            for (int cell : cellsOf[row]) {
                masks[words * row + (cell >> 6)] |= 1L << cell;
            }
            masks[words * row + (kindColumn(row) >> 6)] |= 1L << kindColumn(row);
        }
    }

    int columns() {
        return cells.count() + kinds.size();
    }

    int kindColumn(int row) {
        return cells.count() + kindOf[row];
    }

    int copies(int kind) {
        return kinds.get(kind).size();
    }

    /** The board with these rows laid on it. Holes stay empty. */
    Arrangement laidOn(Arrangement start, int[] rows, int count) {
        List<Placement> laid = new ArrayList<>(start.placements());
        int[] used = new int[kinds.size()];
        for (int row : IntStream.of(rows).limit(count).sorted().toArray()) {
            if (kindOf[row] != holeKind) {
                laid.add(cells.placement(kinds.get(kindOf[row]).get(used[kindOf[row]]++), cellsOf[row]));
            }
        }
        return start.withOnly(laid);
    }

    private int colourOf(IntStream some) {
        return some.map(cell -> cells.cube(cell).colour()).sum();
    }

    private boolean cutsOff(int[] place, int unit) {
        boolean[] covered = new boolean[cells.count()];
        for (int cell : place) {
            covered[cell] = true;
        }
        return cells.unfillableRegion(covered, unit) != 0;
    }
}
