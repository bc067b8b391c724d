package parlor.snake.solver;

import java.util.Arrays;
import parlor.base.Rng;

/** The fallback, which can lose: go to the food if the tail can be reached from there, or else follow the tail. */
final class TailChaser {
    private final Grid grid;
    private final int openCells;
    private final Rng rng = new Rng(0);
    private final int[] cellFree;
    private final int[] arrival;
    private final int[] parent;
    private final int[] queue;

    TailChaser(Grid grid, int openCells) {
        this.openCells = openCells;
        this.grid = grid;
        int area = grid.size.area();
        cellFree = new int[area];
        arrival = new int[area];
        parent = new int[area];
        queue = new int[area];
    }

    /** A shortest path to the food that leaves a way out, or an empty one. The body is tail first. */
    int[] toFood(int[] body, int food) {
        explore(body, food);
        int[] path = new int[Math.max(0, arrival[food])];
        for (int step = path.length - 1, cell = food; step >= 0; step--, cell = parent[cell]) {
            path[step] = cell;
        }
        if (path.length == 0 || body.length + 1 == openCells) {
            return path;
        }
        return safety(after(body, path, true), Grid.NONE) > cellFree.length ? path : new int[0];
    }

    /** The safest step, or {@link Grid#NONE}. Some randomness keeps the body shifting until the food is safe. */
    int stall(int[] body, int food) {
        int best = Grid.NONE;
        int bestSafety = -1;
        for (int way = 0; way < Grid.WAYS; way++) {
            int next = grid.step(body[body.length - 1], way);
            if (next != Grid.NONE && Arrays.stream(body, 1, body.length).noneMatch(cell -> cell == next)) {
                int safety = safety(after(body, new int[] {next}, next == food), next == food ? Grid.NONE : food);
                safety += safety > cellFree.length ? rng.below(Grid.WAYS) : 0;
                if (safety > bestSafety) {
                    bestSafety = safety;
                    best = next;
                }
            }
        }
        return best;
    }

    /**
     * Scores how safe a body is. The score exceeds the field's area if the head can reach a cell that the tail has
     * left, since it can then follow the tail. Otherwise it is the number of cells that the head can reach.
     */
    private int safety(int[] body, int food) {
        int reached = explore(body, food);
        for (int index = 1; index < reached; index++) {
            if (cellFree[queue[index]] > 0) {
                return cellFree.length + arrival[queue[index]];
            }
        }
        return reached;
    }

    /** Counts the cells reachable breadth first, entering each only after the tail has left, and stopping at food. */
    private int explore(int[] body, int food) {
        Arrays.fill(cellFree, 0);
        Arrays.fill(arrival, -1);
        for (int index = 0; index < body.length; index++) {
            cellFree[body[index]] = index + 1;
        }
        queue[0] = body[body.length - 1];
        arrival[queue[0]] = 0;
        int queued = 1;
        for (int read = 0; read < queued; read++) {
            int cell = queue[read];
            for (int way = 0; way < Grid.WAYS && cell != food; way++) {
                int next = grid.step(cell, way);
                if (next != Grid.NONE && arrival[next] < 0 && cellFree[next] <= arrival[cell] + 1) {
                    arrival[next] = arrival[cell] + 1;
                    parent[next] = cell;
                    queue[queued++] = next;
                }
            }
        }
        return queued;
    }

    private static int[] after(int[] body, int[] path, boolean eats) {
        int[] trail = Arrays.copyOf(body, body.length + path.length);
        System.arraycopy(path, 0, trail, body.length, path.length);
        return Arrays.copyOfRange(trail, eats ? path.length - 1 : path.length, trail.length);
    }
}
