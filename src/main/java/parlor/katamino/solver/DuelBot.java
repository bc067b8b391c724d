package parlor.katamino.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Outcome;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.DuelRules;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.solver.tiling.BitBoard;

/**
 * The computer's side of the duel. It searches to the end of the game, trying first the moves that leave the fewest
 * placements. Early on that takes too long; it then plays a move that it could not show to lose:
 * at the best level the one that leaves the fewest placements, which brings the end within its sight soonest, and at
 * the others any.
 */
public final class DuelBot {
    /** The work limit, in placements examined rather than time, so that a seed gives the same game everywhere. */
    private static final long BUDGET = 250_000_000;

    private static final long MEDIUM_BUDGET = 100_000;

    /** Once this many pieces are on the board, the best level's search has no work limit and its result is exact. */
    public static final int EXACT_FROM = 4;

    private static final long NOT_LEFT = 0xfefefefefefefefeL;
    private static final long NOT_RIGHT = 0x7f7f7f7f7f7f7f7fL;
    private static final int INDEX_BITS = 12;

    private final Stop stop;
    /** For each search depth, the placements still possible; {@code ids} holds the piece of each one. */
    private final long[][] masks;

    private final byte[][] ids;
    private final int[][] order;
    private long budget;

    /** A move, with how the game ends after it under best play, or UNFINISHED if that is not known. */
    public record Choice(Placement move, Outcome foreseen) {}

    private DuelBot(int placements, long budget, Stop stop) {
        this.masks = new long[Piece.ALL.size() + 1][placements];
        this.ids = new byte[Piece.ALL.size() + 1][placements];
        this.order = new int[Piece.ALL.size() + 1][placements];
        this.budget = budget;
        this.stop = stop;
    }

    /** At the best level. */
    public static Choice choose(Arrangement board, Rng rng, Stop stop) {
        return choose(DuelLevel.BEST, board, rng, stop);
    }

    /** The game must not be over. */
    public static Choice choose(DuelLevel level, Arrangement board, Rng rng, Stop stop) {
        BitBoard bits = new BitBoard(DuelRules.BOARD, DuelRules.BOARD.cells());
        long filled = bits.maskOf(board.owners().keySet());
        List<Placement> free = new ArrayList<>();
        for (Piece piece : board.unused(Piece.ALL)) {
            for (long mask : bits.masks(piece)) {
                if ((mask & filled) == 0) {
                    free.add(rng.below(free.size() + 1), bits.placement(piece, mask));
                }
            }
        }
        DuelBot search =
                new DuelBot(free.size(), budget(level, board.placements().size()), stop);
        for (int index = 0; index < free.size(); index++) {
            search.masks[0][index] = bits.maskOf(free.get(index).cells());
            search.ids[0][index] = (byte) free.get(index).piece().id();
        }
        return search.best(
                free,
                filled,
                bits.maskOf(DuelRules.targets(board)),
                moves -> level == DuelLevel.BEST ? 0 : rng.below(moves));
    }

    private static long budget(DuelLevel level, int laid) {
        return switch (level) {
            case EASY -> 0;
            case MEDIUM -> MEDIUM_BUDGET;
            case BEST -> {
                if (laid >= EXACT_FROM) {
                    yield Long.MAX_VALUE;
                }
                // The first two moves get none, because a search that early could never finish.
                yield laid >= 2 ? BUDGET : 0;
            }
        };
    }

    /** If the budget runs out, the guess picks among so many moves that are not known to lose. */
    private Choice best(List<Placement> free, long filled, long targets, IntUnaryOperator guess) {
        int moves = sortMoves(0, free.size(), targets);
        int hardest = 0;
        long mostWork = -1;
        for (int rank = 0; rank < moves; rank++) {
            long before = budget;
            boolean rivalWins = winsAfter(0, rank, free.size(), filled);
            if (outOfTime()) {
                return new Choice(free.get(move(0, rank + guess.applyAsInt(moves - rank))), Outcome.UNFINISHED);
            } else if (!rivalWins) {
                return new Choice(free.get(move(0, rank)), Outcome.WON);
            } else if (before - budget > mostWork) {
                // If every move loses, play the one that took longest to refute, as the opponent may miss the answer.
                mostWork = before - budget;
                hardest = rank;
            }
        }
        return new Choice(free.get(move(0, hardest)), Outcome.LOST);
    }

    /** Whether the opponent can force a win after the move at position {@code rank} in this depth's move order. */
    private boolean winsAfter(int depth, int rank, int count, long before) {
        long mask = masks[depth][move(depth, rank)];
        int id = ids[depth][move(depth, rank)];
        int left = 0;
        for (int index = 0; index < count; index++) {
            masks[depth + 1][left] = masks[depth][index];
            ids[depth + 1][left] = ids[depth][index];
            left += (masks[depth][index] & mask) == 0 && ids[depth][index] != id ? 1 : 0;
        }
        budget -= count;
        long filled = before | mask;
        long wide = filled | (filled << 1 & NOT_LEFT) | (filled >>> 1 & NOT_RIGHT);
        int moves = sortMoves(depth + 1, left, wide | wide << 8 | wide >>> 8);
        for (int reply = 0; reply < moves && !outOfTime(); reply++) {
            if (!winsAfter(depth + 1, reply, left, filled)) {
                return true;
            }
        }
        return false;
    }

    /** Sorts the legal moves by fewest placements left, and counts them. One that leaves none is kept alone. */
    private int sortMoves(int depth, int count, long targets) {
        long[] mask = masks[depth];
        byte[] id = ids[depth];
        int moves = 0;
        for (int move = 0; move < count; move++) {
            if ((mask[move] & targets) != 0) {
                int replies = 0;
                for (int other = 0; other < count; other++) {
                    replies += (mask[other] & mask[move]) == 0 && id[other] != id[move] ? 1 : 0;
                }
                budget -= count;
                if (replies == 0) {
                    order[depth][0] = move;
                    return 1;
                }
                order[depth][moves++] = replies << INDEX_BITS | move;
            }
        }
        Arrays.sort(order[depth], 0, moves);
        return moves;
    }

    private int move(int depth, int rank) {
        return order[depth][rank] & ((1 << INDEX_BITS) - 1);
    }

    private boolean outOfTime() {
        return budget <= 0 || stop.requested();
    }
}
