package parlor.katamino.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Stop;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.solver.tiling.EmptyCells;
import parlor.katamino.solver.tiling.Impossibility;
import parlor.katamino.solver.tiling.Tiler;

/**
 * The depth-first search that a player watches, which advances one step each time it is asked. It takes the first empty
 * cell, and tries each spin (rotation or reflection) of each unused piece on it. Last of all it may leave the cell a hole.
 */
public final class Search {
    /** After this many steps, the search ends if a {@link Tiler} soon finds that there is no solution. */
    private static final int PATIENCE = 200_000;

    private static final int TILERS_STEPS = 20_000;

    private final Arrangement start;
    private final List<Piece> pieces;
    private final List<Piece> inHand;
    private final EmptyCells cells;
    private final int unit;

    /** For each cell, the placements that cover it and no earlier cell, in the order in which to try them. */
    private final List<List<Candidate>> candidates = new ArrayList<>();

    /** Links each piece to the next of the same form, or to -1. Trying only one of them at a time spares repeats. */
    private final int[] nextCopy;

    /** For each form, by its first piece, the copy that is to be laid next, or -1. */
    private final int[] unusedCopy;

    private final Deque<Laid> placed = new ArrayDeque<>();
    private final boolean[] covered;
    private int toCover;
    private long steps;

    /** The index of the next candidate to try on the first empty cell. */
    private int resumeAt;

    private boolean exhausted;

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    private record Candidate(int form, int[] cells) {}

    private record Laid(Candidate candidate, int rank, int copy, Placement placement) {}

    /** The pieces that are on the board at the start stay there. */
    public Search(Arrangement start, List<Piece> pieces) {
        this.start = start;
        this.pieces = pieces;
        this.inHand = EmptyCells.inHand(start, pieces);
        this.cells = new EmptyCells(start);
        this.unit = EmptyCells.unitOf(inHand);
        this.covered = new boolean[cells.count()];
        this.toCover = start.toCover();
        this.unusedCopy = IntStream.range(0, inHand.size()).toArray();
        this.nextCopy = IntStream.range(0, inHand.size())
                .map(piece -> IntStream.range(piece + 1, inHand.size())
                        .filter(later -> inHand.get(later).hasFormOf(inHand.get(piece)))
                        .findFirst()
                        .orElse(-1))
                .toArray();
        IntStream.range(0, cells.count()).forEach(cell -> candidates.add(new ArrayList<>()));
        Set<Integer> laterCopies = IntStream.of(nextCopy).boxed().collect(Collectors.toSet());
        for (int form = 0; form < inHand.size(); form++) {
            if (!laterCopies.contains(form)) {
                for (int[] place : cells.places(inHand.get(form))) {
                    candidates.get(place[0]).add(new Candidate(form, place));
                }
            }
        }
        exhausted = cells.unfillableRegion(covered, unit) != 0
                || toCover > Piece.area(inHand)
                || Impossibility.of(start, pieces).isPresent();
    }

    /** The next step, or nothing once all has been tried. After a solution it goes on to look for another. */
    public Optional<Step> next() {
        exhausted |= steps == PATIENCE && isHopeless();
        if (exhausted) {
            return Optional.empty();
        }
        if (solved()) {
            return takeBack(Step.Cause.NEXT_SOLUTION, 0);
        }
        int cutOff = resumeAt == 0 ? cells.unfillableRegion(covered, unit) : 0;
        if (cutOff != 0) {
            return takeBack(Step.Cause.CUT_OFF, cutOff);
        }
        int first = 0;
        while (first < covered.length && covered[first]) {
            first++;
        }
        List<Candidate> atCell = first < covered.length ? candidates.get(first) : List.of();
        for (int rank = resumeAt; rank < atCell.size(); rank++) {
            Candidate candidate = atCell.get(rank);
            int copy = unusedCopy[candidate.form()];
            if (copy >= 0 && fits(candidate)) {
                Laid laid = new Laid(candidate, rank, copy, cells.placement(inHand.get(copy), candidate.cells()));
                placed.addLast(laid);
                cover(laid, true);
                resumeAt = 0;
                return Optional.of(new Step.Place(++steps, laid.placement()));
            }
        }
        return takeBack(resumeAt == 0 ? Step.Cause.NOTHING_FITS : Step.Cause.EXHAUSTED, 0);
    }

    public boolean solved() {
        return toCover == 0;
    }

    public long steps() {
        return steps;
    }

    public Arrangement arrangement() {
        return start.withOnly(
                Stream.concat(start.placements().stream(), placed.stream().map(Laid::placement))
                        .toList());
    }

    private boolean isHopeless() {
        StepBudget budget = new StepBudget(TILERS_STEPS, Stop.NEVER);
        return Tiler.of(start, pieces).first(budget).isEmpty() && !budget.spent();
    }

    private boolean fits(Candidate candidate) {
        for (int cell : candidate.cells()) {
            if (covered[cell]) {
                return false;
            }
        }
        return true;
    }

    private Optional<Step> takeBack(Step.Cause cause, int region) {
        Laid last = placed.pollLast();
        if (last == null) {
            exhausted = true;
            return Optional.empty();
        }
        cover(last, false);
        resumeAt = last.rank() + 1;
        return Optional.of(new Step.Remove(++steps, last.placement(), cause, region));
    }

    private void cover(Laid laid, boolean laying) {
        for (int cell : laid.candidate().cells()) {
            covered[cell] = laying;
        }
        unusedCopy[laid.candidate().form()] = laying ? nextCopy[laid.copy()] : laid.copy();
        if (!laid.placement().piece().isHole()) {
            int area = laid.candidate().cells().length;
            toCover += laying ? -area : area;
        }
    }
}
