package parlor.tictactoe.solver;

import java.util.Arrays;
import parlor.base.Rng;

/** The levels that choose a move without searching. Each takes a win that is there. */
final class Glance {
    // For levels 1 to 3: how often in a hundred a four and an open three are overlooked, and how far whim moves a
    // choice.
    private static final int[] MISSED_FOURS = {25, 5, 0};
    private static final int[] MISSED_THREES = {60, 30, 8};
    private static final int[] WHIM = {5 * Weights.ODDS_SCALE, 4 * Weights.ODDS_SCALE, 3 * Weights.ODDS_SCALE};

    private static final int UNSEEN = -20 * Weights.ODDS_SCALE;

    private Glance() {}

    /** Plays a move that looks good. A novice who overlooks a threat goes on with their own plans elsewhere. */
    static int choose(Level level, SearchBoard stones, int side, Weights weights, Rng rng) {
        int rival = 1 - side;
        int skill = Level.NUMBERED.indexOf(level);
        boolean four = stones.count(rival, Rating.WINS) > 0 && !stones.isFoul(side, stones.find(rival, Rating.WINS));
        boolean overlooks = rng.below(100) < (four ? MISSED_FOURS : MISSED_THREES)[skill];
        if (stones.count(side, Rating.WINS) > 0 || (four && !overlooks)) {
            return stones.find(stones.count(side, Rating.WINS) > 0 ? side : rival, Rating.WINS);
        } else if (stones.moves() == 0) {
            return stones.size().index(stones.size().centre());
        } else if (stones.count(side, Rating.MAKES_OPEN_FOUR) > 0 && !overlooks) {
            return stones.find(side, Rating.MAKES_OPEN_FOUR);
        }
        int[] bonus = new int[stones.size().area()];
        Arrays.setAll(
                bonus,
                cell -> rng.below(WHIM[skill])
                        + (overlooks && stones.threat(rival, cell) >= Rating.MAKES_BARE_FOUR ? UNSEEN : 0));
        Candidates moves = new Candidates(stones, weights);
        moves.list(
                side, stones.isThreatened(side) && !overlooks ? Candidates.Scope.FORCING : Candidates.Scope.ALL, bonus);
        if (!moves.hasNext()) {
            moves.list(side, Candidates.Scope.ALL, bonus);
        }
        return moves.next();
    }
}
