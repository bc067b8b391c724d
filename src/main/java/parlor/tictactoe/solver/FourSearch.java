package parlor.tictactoe.solver;

/** Looks for a win by a series of fours: moves that leave a line one mark short, so that the opponent must block. */
final class FourSearch {
    static final int NONE = 0;
    private static final int MOST_FOURS = 12;

    /** Limits the search, because fours that do not win can be played in very many orders. */
    private static final int MOST_TRIES = 60;

    private final SearchBoard stones;
    private int tries;
    private long totalTries;

    FourSearch(SearchBoard stones) {
        this.stones = stones;
    }

    long totalTries() {
        return totalTries;
    }

    /** The number of plies (moves by either side) in which the side to move wins by fours, or NONE. */
    int plies(int side) {
        if (!stones.hasFour(side)) {
            return NONE;
        }
        tries = 0;
        int plies = search(side, SearchBoard.NONE, MOST_FOURS);
        totalTries += tries;
        return plies;
    }

    private int search(int side, int last, int foursLeft) {
        int rivalWins = stones.count(1 - side, Rating.WINS);
        if (rivalWins > 0) {
            int block = stones.find(1 - side, Rating.WINS);
            return rivalWins == 1 && stones.threat(side, block) >= Rating.MAKES_BARE_FOUR
                    ? after(side, block, foursLeft)
                    : NONE;
        } else if (stones.count(side, Rating.MAKES_OPEN_FOUR) > 0) {
            return 3;
        }
        // A bare four leads nowhere, unless its block may be a foul.
        int least = stones.hasFouls(1 - side) ? Rating.MAKES_BARE_FOUR : Rating.MAKES_FOUR;
        for (int word = 0; word < stones.words() && foursLeft > 0; word++) {
            for (long left = stones.forcingCells(side, word); left != 0 && tries < MOST_TRIES; left &= left - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                if (stones.threat(side, cell) >= least && (last == SearchBoard.NONE || stones.inReach(last, cell))) {
                    int plies = after(side, cell, foursLeft);
                    if (plies != NONE) {
                        return plies;
                    }
                }
            }
        }
        return NONE;
    }

    private int after(int side, int four, int foursLeft) {
        if (stones.threat(side, four) >= Rating.MAKES_OPEN_FOUR) {
            return 3;
        }
        if (stones.isFoul(side, four)) {
            return NONE;
        }
        tries++;
        stones.put(side, four);
        int block = stones.find(side, Rating.WINS);
        if (stones.isFoul(1 - side, block)) {
            stones.take();
            return 3;
        }
        stones.put(1 - side, block);
        int plies = stones.count(side, Rating.WINS) > 0 ? 1 : search(side, four, foursLeft - 1);
        stones.take();
        stones.take();
        return plies == NONE ? NONE : plies + 2;
    }
}
