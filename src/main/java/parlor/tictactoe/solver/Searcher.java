package parlor.tictactoe.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.TicTacToeRules;

/**
 * Chooses a move on a board of any size by principal-variation search with iterative deepening and a transposition table.
 *
 * <p>Depth is not counted in moves. Each move uses up as much as it is unlikely, so forced lines run deep and odd ones end
 * early; a move that does better than expected is searched again as a likely one. {@link FourSearch} checks the leaves. A
 * score of a win or a loss is a proof, since no move is skipped while all those tried have lost.
 */
public final class Searcher {
    static final int WIN = 30_000;
    private static final int MAX_PLY = 80;
    static final int DECIDED = WIN - 1000;
    private static final int MOST_DEPTH = 60 * Weights.ODDS_SCALE;
    private static final int LARGEST_TABLE_BITS = 18;
    private static final int LOWER = 1;
    private static final int UPPER = 2;

    // Depths are in the units of a move's surprise. Every move uses MOVE_COST more, and a likely one at most LIKELY.
    private static final int MOVE_COST = 7;
    private static final int LIKELY = 18;
    private static final int STEP = 30;

    /** How far a move's surprise may exceed the depth that is left, and how much further on the principal line. */
    private static final int SLACK = 62;

    private static final int PV_SLACK = 20;

    /** A threat is answered even this far past the end of a line. */
    private static final int THREAT_DEPTH = -60;

    /** From this depth on, wins by fours are looked for first, and from the next on, all cells are moves. */
    private static final int FOURS_DEPTH = 108;

    private static final int WIDE_DEPTH = 92;

    // A position is not searched if its estimate is this far above the bounds, or below them, and further for more
    // depth.
    private static final int MARGIN = 60;
    private static final int THREAT_MARGIN = 150;
    private static final int HOPELESS = 460;

    // In sixteenths: how those two margins grow with the depth, and how much of a move's surprise it is charged.
    private static final int MARGIN_GROWTH = 25;
    private static final int HOPELESS_GROWTH = 48;
    private static final int CHARGED = 18;

    private static final int MOST_BONUS = 64;
    private static final int ASPIRING = 120;
    private static final int WINDOW = 40;

    /** From this budget on, every strong move is first tried for a short win, however unlikely it looks. */
    private static final int THOROUGH = 3_000;

    /** Fitted to the results of self-play, with a search's scores and not the network's own. */
    private static final double CHANCE_SCALE = 240;

    private static final double LEAST_CHANCE = 0.01;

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
    private final BitSet barred = new BitSet();

    /** The table is sized for searches of so many positions, up to 4 MB. */
    public Searcher(TicTacToeRules rules, Weights weights, long usualBudget) {
        this.size = rules.size();
        this.weights = weights;
        this.stones = new SearchBoard(rules, weights);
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

        public boolean isProved() {
            return wins() || loses();
        }

        /** The expected score of the side to move, from 0 to 1. Only what is proved is either of those. */
        public double chance() {
            if (isProved()) {
                return wins() ? 1 : 0;
            }
            return Math.max(LEAST_CHANCE, Math.min(1 - LEAST_CHANCE, 1 / (1 + StrictMath.exp(-score / CHANCE_SCALE))));
        }
    }

    /**
     * The board must have a free cell.
     *
     * @param first Black's stones. The last of each side is taken for its latest move.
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

    public Choice choose(Board board, long budget, Stop until) {
        return choose(
                board.newestLast(Mark.X), board.newestLast(Mark.O), board.turn().seat(), budget, until);
    }

    /** The best move but for these, if there is one that does not lose at once. */
    Optional<Choice> chooseOther(Board board, List<Cell> others, long budget, Stop until) {
        others.forEach(cell -> barred.set(size.index(cell)));
        Choice choice = choose(board, budget, until);
        barred.clear();
        return others.contains(choice.cell()) ? Optional.empty() : Optional.of(choice);
    }

    /** The moves that the last search expects from its position, beginning with this one. */
    List<Cell> line(Cell first, int mover, int longest) {
        List<Cell> line = new ArrayList<>();
        int side = mover;
        for (int move = size.index(first); move != SearchBoard.NONE && line.size() < longest; side = 1 - side) {
            boolean wins = stones.threat(side, move) == Rating.WINS;
            line.add(size.cell(move));
            stones.put(side, move);
            move = wins ? SearchBoard.NONE : expected(1 - side);
        }
        line.forEach(cell -> stones.take());
        return line;
    }

    private int expected(int side) {
        int move = table[slot(side)] == key(side) ? (int) (table[slot(side) + 1] & 0xffff) - 1 : SearchBoard.NONE;
        if (stones.count(side, Rating.WINS) + stones.count(1 - side, Rating.WINS) > 0) {
            move = stones.find(stones.count(side, Rating.WINS) > 0 ? side : 1 - side, Rating.WINS);
        } else if (stones.count(side, Rating.MAKES_OPEN_FOUR) > 0) {
            move = stones.find(side, Rating.MAKES_OPEN_FOUR);
        }
        return move == SearchBoard.NONE || stones.isFoul(side, move) ? SearchBoard.NONE : move;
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
        if (stones.count(side, Rating.WINS) > 0) {
            rootMove = stones.find(side, Rating.WINS);
            rootScore = WIN - 1;
            return;
        }
        if (stones.moves() == 0 && barred.isEmpty()) {
            rootMove = size.index(size.centre());
            rootScore = after(side, rootMove, WIDE_DEPTH, -WIN, WIN, 0);
            return;
        }
        boolean forced = stones.count(1 - side, Rating.WINS) > 0;
        rootMove = forced
                ? stones.find(1 - side, Rating.WINS)
                : likeliest(side, stones.isThreatened(side) ? Candidates.Scope.FORCING : Candidates.Scope.ALL);
        boolean none = rootMove == SearchBoard.NONE || stones.isFoul(side, rootMove);
        if (none) {
            rootMove = barred.isEmpty() ? likeliest(side, Candidates.Scope.ALL) : barred.nextSetBit(0);
            rootScore = -(WIN - (forced ? 2 : 4));
        } else if (!forced && mostNodes >= THOROUGH) {
            findShortWin(side);
        }
        for (int depth = STEP; depth <= MOST_DEPTH && !stopped && Math.abs(rootScore) < DECIDED; depth += STEP) {
            int found = forced ? search(side, depth, -WIN, WIN, 0) : aspire(side, depth);
            if (!stopped) {
                rootScore = found;
            }
        }
    }

    /** A search between bounds near the last score is quicker, and is widened if the score falls outside them. */
    private int aspire(int side, int depth) {
        int last = rootScore;
        for (int width = depth < ASPIRING ? 2 * WIN : WINDOW; ; width *= 4) {
            int alpha = Math.max(-WIN, last - width);
            int beta = Math.min(WIN, last + width);
            int found = expand(side, depth, alpha, beta, 0, rootMove);
            if (stopped || Math.abs(found) > DECIDED || (found > alpha && found < beta)) {
                return found;
            }
        }
    }

    /** The first move of a win in three is strong, and every answer to it loses before the search has to choose. */
    private void findShortWin(int side) {
        Candidates moves = candidatesAt(0);
        moves.list(side, Candidates.Scope.STRONG, bonus[side]);
        while (moves.hasNext() && !stopped) {
            int move = moves.next();
            int score = barred.get(move) ? 0 : after(side, move, 1, DECIDED, DECIDED + 1, 0);
            if (score > Math.max(DECIDED, rootScore)) {
                rootMove = move;
                rootScore = score;
            }
        }
    }

    private int likeliest(int side, Candidates.Scope scope) {

        Candidates moves = candidatesAt(0);
        moves.list(side, scope, bonus[side]);
        while (moves.hasNext()) {
            int move = moves.next();
            if (!barred.get(move)) {
                return move;
            }
        }
        return SearchBoard.NONE;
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
            int block = stones.find(rival, Rating.WINS);
            return stones.isFoul(side, block) ? -(WIN - ply - 2) : after(side, block, depth, alpha, beta, ply);
        } else if (stones.count(side, Rating.MAKES_OPEN_FOUR) > 0) {
            return WIN - ply - 3;
        } else if (!stones.hasFour(rival)
                && !stones.hasFouls(side)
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
        int margin = MARGIN + MARGIN_GROWTH * Math.max(0, depth) / 16 + (threatened ? THREAT_MARGIN : 0);
        if (leaf ? estimate >= beta : narrow && estimate - margin >= beta) {
            return estimate;
        }
        leaf |= narrow && estimate + HOPELESS + HOPELESS_GROWTH * Math.max(0, depth) / 16 < alpha;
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
            } else if (ply == 0 && best > DECIDED) {
                rootScore = best;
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
            int surprise = CHARGED * moves.surprise() / 16;
            if (ply == 0 && barred.get(move)) {
                moves.ruleOut();
                continue;
            }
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
                boolean lostSoFar = best < -DECIDED;
                best = score;
                bestMove = move;
                if (ply == 0 && (score > alpha || lostSoFar)) {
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
        if (best == -WIN) {
            // Under renju, every answer to a threat may be a foul.
            return scope == Candidates.Scope.FORCING ? -(WIN - ply - 4) : 0;
        } else if (ply == 0 && !barred.isEmpty()) {
            return best;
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
