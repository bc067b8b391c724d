package parlor.snake.solver;

import java.util.Arrays;
import parlor.game.Rng;

/**
 * Plans the way to one piece of food.
 *
 * <p>The invariant: <b>a plan meets no part of the body, and ends with the grown snake lying along a Hamiltonian
 * cycle.</b> The snake starts on one. From such a place, following the cycle meets nothing, passes the next food
 * within a lap, and leaves the snake on the cycle: so there is always a plan, and the field is always filled. That
 * plan is the first candidate, and another replaces it only after {@link Cycles} has found a cycle for it.
 */
final class Planner {
    static final int TRIES = Integer.getInteger("tries", 40);
    static final int SLACK = Integer.getInteger("slack", 8);
    static final int FRESH = Integer.getInteger("fresh", 4);
    private static final int CELLS_A_PLAN = 100_000;
    private static final int CYCLES_TO_REJOIN = 8;

    private final Streets streets;
    private final Trail trail;
    private final Cycles cycles;
    private final StreetSearch search;
    private final Outlook outlook;
    private int[] best = {};
    private double bestCost;

    Planner(Grid grid) {
        streets = new Streets(grid);
        trail = new Trail(streets);
        cycles = new Cycles(streets, trail);
        search = new StreetSearch(streets, trail);
        outlook = new Outlook(streets, trail);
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

    /** Tries variations: the start of the best path so far, the other turn there, and a shortest way on. */
    private void improve(int goal) {
        Rng rng = new Rng((long) trail.length() * streets.places + goal);
        search.aim(goal);
        int tries = Math.min(TRIES, CELLS_A_PLAN / streets.places);
        for (int attempt = 0; attempt < tries; attempt++) {
            boolean fresh = attempt < FRESH || best.length == 0;
            int kept = fresh ? 0 : rng.below(best.length);
            trail.follow(best, kept);
            if (!fresh) {
                turnOff(kept);
            }
            int limit = best.length == 0 ? streets.places : Math.min(streets.places, best.length + SLACK);
            boolean arrived = trail.steps() > 0 && trail.head() == goal;
            if ((arrived || search.extend(limit, rng)) && endsOnCycle(goal, limit)) {
                keepIfBetter();
            }
        }
    }

    /** Follows the best path from a step on, until it can take the other turn. */
    private void turnOff(int from) {
        for (int step = from; step < best.length - 1; step++) {
            int head = trail.head();
            int other = best[step] == streets.ring[head] ? streets.through[head] : streets.ring[head];
            if (other != Grid.NONE
                    && trail.mayEnter(other)
                    && (other == streets.ring[head] || trail.doorFree(head) <= step + 4)) {
                trail.add(other);
                return;
            }
            trail.add(best[step]);
        }
    }

    /** A path that cuts rooms off gets a second chance, with a detour through them. */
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
     * For a tangled snake: a step along a cycle that the front of it lies on, and that stays clear until the rest has
     * unwound, or {@link Grid#NONE}.
     */
    int stepToRejoin(int[] body, int food) {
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

    /** Each empty cell on the way might hold food and so hold the tail back: a few are allowed for. */
    private boolean staysClear(int[] cycle, int tangled) {
        int cell = trail.head();
        for (int step = 1; step <= tangled + 3; step++) {
            cell = cycle[cell];
            if (trail.cellFree[cell] > Math.max(0, step - 3)) {
                return false;
            }
        }
        return true;
    }
}
