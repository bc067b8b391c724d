package parlor.snake.solver;

import java.util.Arrays;
import parlor.base.Rng;

/** Breadth-first search on a {@link DirectedGrid}, through cells that the tail will have left in time. */
final class PathSearch {
    /** The scale of the random tie-breaking costs: for skipping a door, for taking one, and for per-cell noise. */
    private static final int TIE = 4;

    private final DirectedGrid streets;
    private final Trail trail;
    private final int[] toGoal;
    private final int[] arrival;
    private final int[] cost;
    private final int[] parent;
    private final int[] queue;
    private int goal;
    private int queued;
    private int limit;

    PathSearch(DirectedGrid streets, Trail trail) {
        this.streets = streets;
        this.trail = trail;
        int area = streets.ring.length;
        toGoal = new int[area];
        arrival = new int[area];
        cost = new int[area];
        parent = new int[area];
        queue = new int[area + 1];
    }

    void aim(int cell) {
        goal = cell;
        streets.grid.distancesTo(cell, toGoal);
    }

    /** Extends the trail to the goal by a shortest way, if the whole path then keeps within the limit. */
    boolean extend(int maxSteps, Rng rng) {
        limit = maxSteps;
        Arrays.fill(arrival, 0);
        int start = trail.head();
        int steps = trail.steps();
        int hug = rng.below(2 * TIE + 1);
        int door = rng.below(2 * TIE + 1) - TIE;
        long noise = rng.nextLong();
        arrival[start] = -1;
        cost[start] = 0;
        queue[0] = start;
        queued = 1;
        // The random costs break ties between equally short paths, so that repeated searches find different ones.
        for (int read = 0; read < queued && queue[read] != goal; read++) {
            int cell = queue[read];
            int time = (read == 0 ? steps : arrival[cell]) + 1;
            int beyond = streets.through[cell];
            boolean open = beyond != Grid.NONE && trail.cellFree[beyond] <= time;
            reach(cell, streets.ring[cell], time, cost[cell] + (open ? hug : 0));
            if (open && trail.doorFree(cell) < time + toGoal[beyond]) {
                reach(cell, beyond, time, cost[cell] + door + (int) (noise >>> (cell % 61) & 1) * TIE);
            }
        }
        if (arrival[goal] <= 0) {
            return false;
        }
        int count = 0;
        for (int cell = goal; cell != start; cell = parent[cell]) {
            queue[count++] = cell;
        }
        while (count > 0) {
            trail.add(queue[--count]);
        }
        return true;
    }

    private void reach(int from, int cell, int time, int price) {
        if (arrival[cell] == 0) {
            if (trail.cellFree[cell] > time || time + toGoal[cell] > limit) {
                return;
            }
            arrival[cell] = time;
            queue[queued++] = cell;
        } else if (arrival[cell] != time || cost[cell] <= price) {
            return;
        }
        cost[cell] = price;
        parent[cell] = from;
    }
}
