package parlor.tictactoe.solver;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;

/**
 * Chooses a move on a board of any size by principal-variation search with iterative deepening and a transposition table.
 *
 * <p>Depth is not counted in moves. Each move uses up as much as it is unlikely, so forced lines run deep and odd ones end
 * early; a move that does better than expected is searched again as a likely one. {@link FourSearch} checks the leaves. A
 * score of a win or a loss is a proof, since no move is skipped while all those tried have lost.
 */
public final class Searcher {
    private static final int WIN = 30_000;
    private static final int MAX_PLY = 80;
    private static final int DECIDED = WIN - 1000;
    private static final int MOST_DEPTH = 60 * Weights.ODDS_SCALE;
    private static final int LARGEST_TABLE_BITS = 18;
    private static final int LOWER = 1;
    private static final int UPPER = 2;

    // Depths are in the units of a move's surprise. Every move uses MOVE_COST more, and a likely one at most LIKELY.
    private static final int MOVE_COST = 8;
    private static final int LIKELY = 20;
    private static final int STEP = 20;

    /** How far a move's surprise may exceed the depth that is left, and how much further on the principal line. */
    private static final int SLACK = 40;

    private static final int PV_SLACK = 24;

    /** A threat is answered even this far past the end of a line. */
    private static final int THREAT_DEPTH = -48;

    /** From this depth on, wins by fours are looked for first, and from the next on, all cells are moves. */
    private static final int FOURS_DEPTH = 64;

    private static final int WIDE_DEPTH = 96;

    // A position is not searched if its estimate is this far above the bounds, or below them, and further for more
    // depth.
    private static final int MARGIN = 60;
    private static final int THREAT_MARGIN = 100;
    private static final int HOPELESS = 300;

    private static final int MOST_BONUS = 48;

    private final Size size;
    private final Weights weights;
    private final SearchBoard stones;
    private final FourSearch fours;
    private final Candidates[] candidates = new Candidates[MAX_PLY];

    /** Each hash is followed by an entry that packs a score, a depth, bounds and a move. */
    private final long[] table;

    private final int tableBits;

    /** For each side, log-odds for the cells that have lately been the best. */
    private final int[][] bonus;

    private Stop stop = Stop.NEVER;
    private long nodes;
    private long mostNodes;
    private boolean stopped;
    private int rootMove;
    private int rootScore;
    private int deepest;
    private int horizon = Integer.MAX_VALUE;

    /** The table is sized for searches of so many positions, up to 4 MB. */
    public Searcher(Size size, int win, boolean exact, Weights weights, long usualBudget) {
        this.size = size;
        this.weights = weights;
        this.stones = new SearchBoard(size, Patterns.of(win, exact), weights);
        this.fours = new FourSearch(stones);
        this.tableBits = Math.min(LARGEST_TABLE_BITS, Long.SIZE + 1 - Long.numberOfLeadingZeros(usualBudget));
        this.table = new long[2 << tableBits];
        this.bonus = new int[2][size.area()];
    }

    /**
     * A move, and what the search thinks of the position.
     *
     * @param score above 0 is good for the side to move
     * @param positions how many were looked at
     * @param plies how many moves ahead the longest line went, not counting the fours at its end
     */
    public record Choice(Cell cell, int score, long positions, int plies) {
        public boolean wins() {
            return score > DECIDED;
        }

        public boolean loses() {
            return score < -DECIDED;
        }
    }

    /**
     * The board must have a free cell.
     *
     * @param first the first side's stones. The last of each side is taken for its latest move.
     * @param side 0 if the first side is to move, or 1
     * @param budget in positions
     */
    public Choice choose(List<Cell> first, List<Cell> second, int side, long budget, Stop until) {
        stones.setUp(first, second, side);
        stop = until;
        nodes = -fours.totalTries();
        mostNodes = budget;
        stopped = false;
        deepest = 0;
        Stream.of(bonus).forEach(cells -> Arrays.setAll(cells, cell -> cells[cell] / 2));
        deepen(side);
        return new Choice(size.cell(rootMove), rootScore, nodes + fours.totalTries(), deepest);
    }

    Choice choose(Board board, long budget, Stop until) {
        return choose(
                board.newestLast(Mark.X), board.newestLast(Mark.O), board.turn().seat(), budget, until);
    }

    /** Shuffles moves that are about as likely as each other, so that games differ. */
    void vary(Rng rng) {
        Stream.of(bonus).forEach(cells -> Arrays.setAll(cells, cell -> rng.below(Weights.ODDS_SCALE)));
    }

    /** From now on a win counts only if it comes within about so many plies. */
    Searcher within(int plies) {
        horizon = plies;
        return this;
    }

    private void deepen(int side) {
        rootScore = 0;
        if (stones.moves() == 0) {
            rootMove = size.index(size.centre());
        } else if (stones.count(side, Rating.WINS) > 0) {
            rootMove = stones.find(side, Rating.WINS);
            rootScore = WIN - 1;
        } else {
            boolean forced = stones.count(1 - side, Rating.WINS) > 0;
            rootMove = forced ? stones.find(1 - side, Rating.WINS) : likeliest(side);
            for (int depth = STEP; depth <= MOST_DEPTH && !stopped && Math.abs(rootScore) < DECIDED; depth += STEP) {
                int found = forced ? search(side, depth, -WIN, WIN, 0) : expand(side, depth, -WIN, WIN, 0, rootMove);
                if (!stopped) {
                    rootScore = found;
                }
            }
        }
    }

    private int likeliest(int side) {
        Candidates moves = candidatesAt(0);
        moves.list(side, stones.isThreatened(side) ? Candidates.Scope.FORCING : Candidates.Scope.ALL, bonus[side]);
        return moves.next();
    }

    private int search(int side, int depth, int alpha, int beta, int ply) {
        if ((++nodes & 15) == 0
                && (nodes + fours.totalTries() > mostNodes || ((nodes & 255) == 0 && stop.requested()))) {
            stopped = true;
        }
        deepest = Math.max(deepest, ply);
        int rival = 1 - side;
        if (stones.count(side, Rating.WINS) > 0) {
            return WIN - ply - 1;
        } else if (stones.count(rival, Rating.WINS) > 1) {
            return -(WIN - ply - 2);
        } else if (stones.freeCount() == 0 || ply == MAX_PLY || stopped) {
            return 0;
        } else if (stones.count(rival, Rating.WINS) == 1) {
            return after(side, stones.find(rival, Rating.WINS), depth, alpha, beta, ply);
        } else if (stones.count(side, Rating.MAKES_OPEN_FOUR) > 0) {
            return WIN - ply - 3;
        } else if (!stones.hasFour(rival)
                && stones.count(side, Rating.MAKES_FOUR_AND_THREE) + stones.count(side, Rating.MAKES_TWO_THREES) > 0) {
            return WIN - ply - 5;
        }

        if (ply + 5 > horizon) {
            return 0;
        }

        int slot = slot(side);
        long entry = table[slot] == key(side) ? table[slot + 1] : 0;
        int remembered = (short) (entry >> 48);
        remembered -= distance(remembered, ply);
        boolean atLeast = (entry >> 16 & LOWER) != 0;
        boolean atMost = (entry >> 16 & UPPER) != 0;
        boolean proved = (atLeast && remembered > DECIDED) || (atMost && remembered < -DECIDED);
        if (proved
                || ((short) (entry >> 32) >= depth
                        && ((atLeast && remembered >= beta) || (atMost && remembered <= alpha)))) {
            return remembered;
        }

        boolean threatened = stones.isThreatened(side);
        boolean leaf = depth <= (threatened ? THREAT_DEPTH : 0);
        boolean narrow = beta - alpha == 1 && Math.abs(beta) < DECIDED;
        int estimate = leaf || narrow ? stones.evaluate(side) : 0;
        boolean tighter = remembered > estimate ? atLeast : atMost;
        if (tighter && Math.abs(remembered) < DECIDED) {
            estimate = remembered;
        }
        int margin = MARGIN + Math.max(0, depth) + (threatened ? THREAT_MARGIN : 0);
        if (leaf ? estimate >= beta : narrow && estimate - margin >= beta) {
            return estimate;
        }
        leaf |= narrow && estimate + HOPELESS + 5 * Math.max(0, depth) / 2 < alpha;
        if (leaf || (depth >= FOURS_DEPTH && entry == 0)) {
            int found = fours.plies(side);
            int plies = ply + found > horizon ? FourSearch.NONE : found;
            if (leaf || plies != FourSearch.NONE) {
                return plies == FourSearch.NONE ? estimate : WIN - ply - plies;
            }
        }
        return expand(side, depth, alpha, beta, ply, (int) (entry & 0xffff) - 1);
    }

    /** The hinted move, if there is one, is tried before any are listed. */
    private int expand(int side, int depth, int alpha, int beta, int ply, int hinted) {
        int best = -WIN;
        int bestMove = hinted;
        if (hinted != SearchBoard.NONE) {
            best = after(side, hinted, depth - MOVE_COST - LIKELY, alpha, beta, ply);
            if (stopped) {
                return 0;
            }
        }
        Candidates moves = candidatesAt(ply);
        Candidates.Scope scope = scope(side, depth, ply);
        if (best < beta) {
            moves.list(side, scope, bonus[side]);
        }
        int slack = SLACK + (beta - alpha > 1 ? PV_SLACK : 0);
        while (best < beta && (best < DECIDED || ply == 0)) {
            if (!moves.hasNext() && scope == Candidates.Scope.STRONG && best < -DECIDED) {
                scope = Candidates.Scope.NOT_STRONG;
                moves.list(side, scope, bonus[side]);
            }
            if (!moves.hasNext()) {
                break;
            }
            int move = moves.next();
            int surprise = moves.surprise();
            if (best > -DECIDED && surprise > depth + slack) {
                break;
            }
            int score = move == hinted
                    ? best
                    : tryMove(side, move, depth - MOVE_COST, surprise, best == -WIN, Math.max(alpha, best), beta, ply);
            if (stopped) {
                return 0;
            } else if (score < -DECIDED) {
                moves.ruleOut();
            }
            if (score > best) {
                best = score;
                bestMove = move;
                if (ply == 0) {
                    rootMove = move;
                    if (score > DECIDED) {
                        rootScore = score;
                    }
                }
                if (score > alpha) {
                    reward(bonus[side], moves, depth);
                }
            }
        }
        int bounds = best > alpha ? LOWER : 0;
        if (best < beta) {
            bounds |= UPPER;
        }
        remember(side, best + distance(best, ply), depth, bounds, best > alpha ? bestMove : hinted);
        return best;
    }

    private Candidates.Scope scope(int side, int depth, int ply) {
        if (stones.isThreatened(side)) {
            return Candidates.Scope.FORCING;
        }
        return depth < WIDE_DEPTH && ply > 0 ? Candidates.Scope.STRONG : Candidates.Scope.ALL;
    }

    /** The search counts a win or loss from its root, and the table from the position itself. This is the difference. */
    private static int distance(int score, int ply) {
        return Math.abs(score) > DECIDED ? Integer.signum(score) * ply : 0;
    }

    /** A later move is first only asked whether it beats the best so far. */
    private int tryMove(int side, int move, int depth, int surprise, boolean first, int alpha, int beta, int ply) {
        int full = depth - Math.min(surprise, LIKELY);
        stones.put(side, move);
        int score = first ? WIN : -search(1 - side, depth - surprise, -alpha - 1, -alpha, ply + 1);
        if (!first && score > alpha && score < DECIDED && depth - surprise < full) {
            score = -search(1 - side, full, -alpha - 1, -alpha, ply + 1);
        }
        if (first || (score > alpha && score < Math.min(beta, DECIDED))) {
            score = -search(1 - side, full, -beta, -alpha, ply + 1);
        }
        stones.take();
        return score;
    }

    private int after(int side, int move, int depth, int alpha, int beta, int ply) {
        stones.put(side, move);
        int score = -search(1 - side, depth, -beta, -alpha, ply + 1);
        stones.take();
        return score;
    }

    /** The move that was given last gains, and those before it lose, each the less the nearer it is to the limit. */
    private void reward(int[] cells, Candidates moves, int depth) {
        int share = Math.max(1, Math.min(16, depth / 16));
        for (int index = 0; index < moves.given() && moves.given() > 1; index++) {
            int cell = moves.given(index);
            cells[cell] += ((index == moves.given() - 1 ? MOST_BONUS : -MOST_BONUS) - cells[cell]) * share / 32;
        }
    }

    private void remember(int side, int score, int depth, long bounds, int move) {
        int slot = slot(side);
        table[slot] = key(side);
        table[slot + 1] = (long) score << 48 | (depth & 0xffffL) << 32 | bounds << 16 | (move + 1);
    }

    private Candidates candidatesAt(int ply) {
        if (candidates[ply] == null) {
            candidates[ply] = new Candidates(stones, weights);
        }
        return candidates[ply];
    }

    private long key(int side) {
        return side == 0 ? stones.hash() : ~stones.hash();
    }

    private int slot(int side) {
        return 2 * (int) (key(side) >>> (Long.SIZE - tableBits));
    }
}
