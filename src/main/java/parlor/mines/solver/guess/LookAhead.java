package parlor.mines.solver.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import parlor.mines.solver.odds.Budget;
import parlor.mines.solver.odds.Deductions;
import parlor.mines.solver.odds.Frontier;
import parlor.mines.solver.odds.Odds;

/** Rates each guess by the chance of surviving both it and the next move, over every number that it can show. */
final class LookAhead {
    private static final double NEAR_BEST = 0.9;
    private static final int OUTSIDE_CANDIDATES = 6;
    private static final double RUNNER_UP_WEIGHT = 0.2;
    private static final double PROGRESS_WEIGHT = 0.01;
    private static final double TOSS_WEIGHT = 0.9;

    private final Deductions knowledge;
    private final Frontier frontier;
    private final Odds odds;
    private final FiftyFifties tosses;
    private final boolean[] dead;
    private Optional<Integer> best = Optional.empty();
    private double bestScore;

    LookAhead(Deductions knowledge, Frontier frontier, Odds odds, FiftyFifties tosses) {
        this.knowledge = knowledge;
        this.frontier = frontier;
        this.odds = odds;
        this.tosses = tosses;
        this.dead = new boolean[knowledge.size().area()];
        for (int cell : frontier.unknownCells()) {
            dead[cell] = isPlainlyDead(cell);
        }
    }

    /** The best guess, or the best so far if the budget runs out. Empty if no cell would reveal anything. */
    Optional<Integer> best() {
        try {
            candidates().forEach(this::rate);
            return best;
        } catch (Budget.SpentException spent) {
            return best;
        }
    }

    /**
     * A cell is dead if it can show only one number, so that opening it reveals nothing. This finds the easy cases: it
     * has no unknown neighbours, or they are exactly the other cells of a clue that it belongs to.
     */
    private boolean isPlainlyDead(int cell) {
        int count = knowledge.countUnknownAround(cell);
        if (count == 0 || frontier.isOutside(cell)) {
            return count == 0;
        }
        for (int neighbour : knowledge.neighbours(cell)) {
            if (knowledge.isClue(neighbour)
                    && knowledge.countUnknownAround(neighbour) == count + 1
                    && Long.bitCount(Layouts.mask(knowledge.unknownAround(neighbour), knowledge.unknownAround(cell)))
                            == count) {
                return true;
            }
        }
        return false;
    }

    /** The cells worth rating, safest first, so that the rating of later ones can be abandoned early. */
    private List<Integer> candidates() {
        double safest = 0;
        for (int cell : frontier.unknownCells()) {
            safest = Math.max(safest, dead[cell] ? 0 : odds.safety(cell));
        }
        List<Integer> candidates = new ArrayList<>();
        long[] outside = new long[frontier.unknownCells().length];
        int outsideCount = 0;
        for (int cell : frontier.unknownCells()) {
            if (dead[cell]) {
                continue;
            }
            if (!frontier.isOutside(cell)) {
                if (odds.safety(cell) + tosses.riskRunAnyway(cell) >= NEAR_BEST * safest) {
                    candidates.add(cell);
                }
            } else if (odds.safety(cell) >= NEAR_BEST * safest) {
                outside[outsideCount++] = (long) vagueness(cell) << Integer.SIZE | cell;
            }
        }
        Arrays.sort(outside, 0, outsideCount);
        for (int at = 0; at < Math.min(outsideCount, OUTSIDE_CANDIDATES); at++) {
            candidates.add((int) outside[at]);
        }
        candidates.sort(Comparator.comparingDouble(odds::mine));
        return candidates;
    }

    /** Scores a cell's unknown neighbours, most of all those that touch no clue. A low score reveals more. */
    private int vagueness(int cell) {
        int vagueness = 0;
        for (int neighbour : knowledge.neighbours(cell)) {
            if (knowledge.isUnknown(neighbour)) {
                vagueness += frontier.isOutside(neighbour) ? 4 : 1;
            }
        }
        return vagueness;
    }

    private void rate(int cell) {
        double unseen = odds.safety(cell);
        double bucket = 1 + TOSS_WEIGHT * tosses.riskRunAnyway(cell) / unseen;
        double survival = 0;
        double progress = 0;
        List<Odds> sequels = new ArrayList<>();
        for (int mines = 0; mines <= knowledge.countUnknownAround(cell) && unseen > 1e-12; mines++) {
            if (score(survival + unseen, progress + unseen) * bucket <= bestScore) {
                return;
            }
            Frontier.Sequel sequel = frontier.sequel(cell, mines).orElse(null);
            if (sequel != null) {
                sequels.add(sequel.odds());
                unseen -= sequel.chance();
                NextMove next = nextMove(cell, sequel.odds());
                survival +=
                        sequel.chance() * (next.safety() * (1 - RUNNER_UP_WEIGHT) + next.runnerUp() * RUNNER_UP_WEIGHT);
                progress += next.safety() == 1 ? sequel.chance() : 0;
            }
        }
        double score = score(survival, progress) * bucket;
        if (sequels.size() > 1 && score > bestScore) {
            bestScore = score;
            best = Optional.of(saferFirst(cell, sequels));
        }
    }

    private static double score(double survival, double progress) {
        return survival * (1 + PROGRESS_WEIGHT * progress);
    }

    /** The safety of the two safest cells that are not dead. The second counts because a fallback is useful. */
    private record NextMove(double safety, double runnerUp) {}

    private NextMove nextMove(int opened, Odds after) {
        double first = 0;
        double second = 0;
        for (int cell : frontier.unknownCells()) {
            double safety = after.safety(cell);
            if (safety > second && cell != opened && !dead[cell]) {
                second = Math.min(first, safety);
                first = Math.max(first, safety);
            }
        }
        return new NextMove(first, second > 0 ? second : first);
    }

    /** Prefers a safer cell that is safe whenever this one is, because opening it first adds no risk. */
    private int saferFirst(int cell, List<Odds> sequels) {
        int safest = cell;
        for (int other : frontier.unknownCells()) {
            if (odds.mine(other) < odds.mine(safest) - 1e-9
                    && !dead[other]
                    && sequels.stream().allMatch(after -> after.isSafe(other))) {
                safest = other;
            }
        }
        return safest;
    }
}
