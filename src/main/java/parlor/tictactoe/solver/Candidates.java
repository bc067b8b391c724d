package parlor.tictactoe.solver;

/** The moves at one ply of a search, which are given out likeliest first, each with its surprise: minus its log-odds. */
final class Candidates {
    private static final int CELL_BITS = 9;
    private static final int LEAST_LIKELY = 16 * Weights.ODDS_SCALE;
    private static final float[] SHARES = new float[LEAST_LIKELY + 1];

    static {
        for (int below = 0; below < SHARES.length; below++) {
            SHARES[below] = (float) StrictMath.exp((double) -below / Weights.ODDS_SCALE);
        }
    }

    /** Which cells are listed. Against a threat only those can help where either side would make a four. */
    enum Scope {
        FORCING,
        STRONG,
        NOT_STRONG,
        ALL
    }

    private final SearchBoard stones;
    private final Weights weights;
    private final int[] moves;
    private int count;
    private int given;
    private int highest;
    private float total;
    private int logTotal;
    private int below;

    Candidates(SearchBoard stones, Weights weights) {
        this.stones = stones;
        this.weights = weights;
        this.moves = new int[stones.size().area()];
    }

    /** @param bonus log-odds to add for each cell */
    void list(int side, Scope scope, int[] bonus) {
        int role = Weights.role(scope == Scope.FORCING, stones.hasShapes());
        ShapeSums shapes = stones.shapes();
        boolean hasFouls = stones.hasFouls(side);
        int last = stones.played(0);
        int before = stones.played(1);
        count = 0;
        given = 0;
        highest = Integer.MIN_VALUE;
        for (int word = 0; word < stones.words(); word++) {
            for (long left = cells(scope, word); left != 0; left &= left - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                if (cell < moves.length && stones.isFree(cell) && !(hasFouls && stones.isFoul(side, cell))) {
                    int odds = shapes.odds(side, cell)
                            + weights.odds(stones.rating(side, cell), role)
                            + weights.odds(stones.rating(1 - side, cell), role + 1)
                            + nearness(0, last, cell)
                            + nearness(1, before, cell)
                            + bonus[cell];
                    highest = Math.max(highest, odds);
                    moves[count++] = odds << CELL_BITS | cell;
                }
            }
        }
        total = 0;
        for (int index = 0; index < count; index++) {
            total += SHARES[below(moves[index])];
        }
        logTotal = log(total);
    }

    boolean hasNext() {
        return given < count;
    }

    int next() {
        int best = given;
        for (int other = given + 1; other < count; other++) {
            if (moves[other] > moves[best]) {
                best = other;
            }
        }
        int move = moves[best];
        moves[best] = moves[given];
        moves[given++] = move;
        below = below(move);
        return move & ((1 << CELL_BITS) - 1);
    }

    /** A move that was given out earlier, by its place in the order. */
    int given(int index) {
        return moves[index] & ((1 << CELL_BITS) - 1);
    }

    int given() {
        return given;
    }

    /** Of the move that was given last. */
    int surprise() {
        return Math.max(0, below + logTotal);
    }

    /** The move that was given last is known to lose, which makes the others likelier. */
    void ruleOut() {
        total = Math.max(SHARES[LEAST_LIKELY], total - SHARES[below]);
        logTotal = log(total);
    }

    private long cells(Scope scope, int word) {
        return switch (scope) {
            case FORCING -> stones.forcingCells(0, word) | stones.forcingCells(1, word);
            case STRONG -> stones.strongCells(0, word) | stones.strongCells(1, word);
            case NOT_STRONG -> ~(stones.strongCells(0, word) | stones.strongCells(1, word));
            case ALL -> -1L;
        };
    }

    private int nearness(int movesAgo, int played, int cell) {
        return played == SearchBoard.NONE
                ? 0
                : weights.nearness(movesAgo, stones.x(cell) - stones.x(played), stones.y(cell) - stones.y(played));
    }

    private int below(int move) {
        return Math.min(LEAST_LIKELY, highest - (move >> CELL_BITS));
    }

    /** A float's bits are nearly its logarithm to base 2, which is exact enough and the same on every machine. */
    private static int log(float value) {
        return (int) ((Float.floatToRawIntBits(value) - Float.floatToRawIntBits(1))
                * (0.693f * Weights.ODDS_SCALE / (1 << 23)));
    }
}
