package parlor.snake.solver;

import java.util.Arrays;
import parlor.base.Rng;

/**
 * Plans the path to one piece of food. {@link DirectedGrid} defines rooms, rings and doors.
 *
 * <p>The invariant: <b>a plan never hits the body, and ends with the grown snake lying along a Hamiltonian cycle.</b>
 * The snake starts on such a cycle. Following it hits nothing, reaches the next food within a lap, and leaves the snake
 * on the cycle, so there is always a plan and the field is always filled. That plan is the first candidate, and another
 * replaces it only after {@link CycleFinder} has found a cycle for it.
 */
final class Planner {
    /** How many tries search afresh from the head, before later tries vary the best path so far. */
    private static final int FRESH_TRIES = 4;
    /** The limit on the number of tries times the field's area, which keeps planning quick at any size. */
    private static final int CELLS_A_PLAN = 120_000;
    /** How much longer than the best path a candidate may be. */
    private static final int SLACK = 8;

    private static final int LONGEST_WANDER = 30;

    /** A margin for meals eaten while untangling, each of which delays the tail by one step. */
    private static final int SPARE_STEPS = 3;

    private static final int CYCLES_TO_REJOIN = 8;

    private final DirectedGrid streets;
    private final Trail trail;
    private final CycleFinder cycles;
    private final PathSearch search;
    private final PathCost outlook;
    private int[] best = {};
    private double bestCost;

    Planner(DirectedGrid streets) {
        this.streets = streets;
        trail = new Trail(streets);
        cycles = new CycleFinder(streets, trail);
        search = new PathSearch(streets, trail);
        outlook = new PathCost(streets, trail);
    }

    /** A path that keeps or regains the invariant, or an empty one. The body is tail first. */
    int[] plan(int[] body, int food) {
        int goal = streets.place(food);
        best = new int[0];
        bestCost = Double.POSITIVE_INFINITY;
        trail.start(body);
        if (cycles.exists(0, 0) && trail.ride(cycles.successors(), goal, streets.places)) {
            keepIfBetter();
        }
        if (body.length < streets.places) {
            improve(goal);
        }
        if (best.length > 0) {
            best[best.length - 1] = food;
        }
        return best;
    }

    /** Looks for a cheaper path by local search. A long path has more to gain, so it gets more tries. */
    private void improve(int goal) {
        Rng rng = new Rng((long) trail.length() * streets.places + goal);
        search.aim(goal);
        int mostTries = CELLS_A_PLAN / streets.places;
        for (int tried = 0; tried < Math.min(mostTries, FRESH_TRIES + best.length); tried++) {
            int limit = best.length == 0 ? streets.places : Math.min(streets.places, best.length + SLACK);
            if (tried < FRESH_TRIES) {
                trail.cut(0);
            } else {
                stray(goal, limit, rng);
            }
            boolean arrived = trail.steps() > 0 && trail.head() == goal;
            if ((arrived || search.extend(limit, rng)) && endsOnCycle(goal, limit)) {
                keepIfBetter();
            }
        }
    }

    /** Starts a variation: keeps a random prefix of the best path, usually a short one, and then departs from it. */
    private void stray(int goal, int limit, Rng rng) {
        int kept = Math.min(rng.below(best.length), rng.below(best.length));
        trail.follow(best, kept);
        int until = Math.min(limit, kept + 1 + rng.below(LONGEST_WANDER));
        switch (rng.below(3)) {
            // Take every door. The snake then follows whatever is on its left, and so cuts nothing off.
            case 0 -> wander(until, goal, 1, rng);
            // Take few doors. The snake then coils up, which gives the tail time to clear the way.
            case 1 -> wander(until, goal, 4, rng);
            default -> turnOff(kept);
        }
    }

    private void wander(int until, int goal, int doorOdds, Rng rng) {
        while (trail.steps() < until && trail.head() != goal) {
            int head = trail.head();
            boolean ring = trail.mayEnter(streets.ring[head]);
            if (trail.mayPassDoor(0) && (!ring || rng.below(doorOdds) == 0)) {
                trail.add(streets.through[head]);
            } else if (ring) {
                trail.add(streets.ring[head]);
            } else {
                return;
            }
        }
    }

    /** Follows the best path from step {@code from} until it can choose the other of ring and door, and does so. */
    private void turnOff(int from) {
        for (int step = from; step < best.length - 1; step++) {
            int head = trail.head();
            boolean onRing = best[step] == streets.ring[head];
            if (onRing ? trail.mayPassDoor(3) : trail.mayEnter(streets.ring[head])) {
                trail.add(onRing ? streets.through[head] : streets.ring[head]);
                return;
            }
            trail.add(best[step]);
        }
    }

    /** Whether the path leaves the snake on a cycle. If it cuts rooms off, a detour through them is tried instead. */
    private boolean endsOnCycle(int goal, int limit) {
        if (cycles.exists(trail.tailAfterMeal(), 0)) {
            return true;
        }
        if (!cycles.mend()) {
            return false;
        }
        trail.cut(0);
        return trail.ride(cycles.successors(), goal, limit) && cycles.exists(trail.tailAfterMeal(), 0);
    }

    private void keepIfBetter() {
        if (Arrays.equals(best, 0, best.length, trail.cells, trail.length(), trail.end())) {
            return;
        }
        double cost = trail.steps() + outlook.cost(bestCost - trail.steps());
        if (cost < bestCost) {
            bestCost = cost;
            best = trail.path();
        }
    }

    /**
     * Steers a snake that has no plan back towards the invariant. It follows a cycle that the front of the body lies on,
     * provided that the way ahead stays clear until the rest of the body has moved onto it.
     *
     * @return the next cell to enter, or {@link Grid#NONE} if no cycle stays clear
     */
    int untangle(int[] body, int food) {
        trail.start(body);
        int tangled = 0;
        for (int sound = body.length - 1; tangled < sound; ) {
            int middle = (tangled + sound) / 2;
            if (cycles.exists(middle, 0)) {
                sound = middle;
            } else {
                tangled = middle + 1;
            }
        }
        for (int attempt = 0; attempt < CYCLES_TO_REJOIN; attempt++) {
            cycles.exists(tangled, attempt * streets.doors.length / CYCLES_TO_REJOIN);
            int[] cycle = cycles.successors();
            if (staysClear(cycle, tangled)) {
                int next = cycle[trail.head()];
                return next == streets.place(food) ? food : next;
            }
        }
        return Grid.NONE;
    }

    private boolean staysClear(int[] cycle, int tangled) {
        int cell = trail.head();
        for (int step = 1; step <= tangled + SPARE_STEPS; step++) {
            cell = cycle[cell];
            if (trail.cellFree[cell] > Math.max(0, step - SPARE_STEPS)) {
                return false;
            }
        }
        return true;
    }
}
