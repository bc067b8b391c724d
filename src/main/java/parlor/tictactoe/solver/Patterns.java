package parlor.tictactoe.solver;

import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Rule;

/**
 * Classifies what a mark on a cell would make along one line. The names come from gomoku, but count the marks still
 * missing: whatever length wins, a "four" lacks one mark and a "three" lacks two. An open pattern can be completed in two
 * ways that a single block cannot both stop.
 */
final class Patterns {
    static final int DEAD = 0;
    /** Alone, and with little room. */
    static final int CRAMPED = 1;

    static final int ALONE = 2;
    /** More than alone, but short of a two. Only lines longer than five have it. */
    static final int DISTANT = 3;
    // TWO and THREE are each followed by their open form, and then by the form that is open in several ways.
    static final int TWO = 4;
    static final int OPEN_TWO = 5;
    static final int THREE = 7;
    static final int OPEN_THREE = 8;
    static final int FOUR = 10;
    static final int OPEN_FOUR = 11;
    static final int FIVE = 12;

    /** Under renju, Black's overline, or two fours in the one line. */
    static final int FOUL = 13;

    private static final int LARGEST_TABLE_BITS = 22;

    /** Gomoku's table is shared by all searches. Threads that race to fill an entry write the same byte. */
    private static final Patterns GOMOKU = new Patterns(5, Rule.FREE);

    private final int win;
    private final Rule rule;
    private final int reach;

    /** Both sides' patterns for each line that has been seen, inverted so that 0 means unknown. Long lines have none. */
    private final byte[] known;

    private Patterns(int win, Rule rule) {
        this.win = win;
        this.rule = rule;
        this.reach = rule == Rule.FREE ? win - 1 : win;
        this.known = new byte[2 * span() <= LARGEST_TABLE_BITS ? 1 << (2 * span()) : 0];
    }

    /** If {    /** Under renju, the first side is Black. */
    static Patterns of(int win, Rule rule) {
        if (win != GOMOKU.win) {
            return new Patterns(win, rule);
        }
        return switch (rule) {
            case FREE -> GOMOKU;
            case EXACT -> ExactGomoku.PATTERNS;
            case RENJU -> Renju.PATTERNS;
        };
    }

    /** Its table takes 4 MB, so it is made only when it is first used. */
    private static final class ExactGomoku {
        static final Patterns PATTERNS = new Patterns(5, Rule.EXACT);
    }

    private static final class Renju {
        static final Patterns PATTERNS = new Patterns(5, Rule.RENJU);
    }

    /** The greatest distance along a line at which a mark can affect a cell's pattern. */
    int reach() {
        return reach;
    }

    int span() {
        return 2 * reach + 1;
    }

    /**
     * The first side's pattern in the low four bits, and the second's in the next four. Each mask has a bit for each cell
     * of the span around the cell in question. A cell off the board is in both.
     */
    int along(long first, long second) {
        if (known.length == 0) {
            return classifyBoth(first, second);
        }
        int index = (int) (first << span() | second);
        int entry = known[index];
        if (entry == 0) {
            entry = ~classifyBoth(first, second);
            known[index] = (byte) entry;
        }
        return ~entry & 0xff;
    }

    private int classifyBoth(long first, long second) {
        long own = first & ~second;
        int pattern = rule == Rule.RENJU && isFoul(own, second) ? FOUL : classify(own, second, rule.isExactFor(Mark.X));
        return pattern | classify(second & ~first, first, rule.isExactFor(Mark.O)) << 4;
    }

    private boolean isFoul(long own, long blocked) {
        long stones = own | 1L << reach;
        int run = Long.numberOfTrailingZeros(~(stones >>> reach))
                + Long.numberOfLeadingZeros(~(stones << (Long.SIZE - reach)));
        return run > win || (run < win - 1 && classify(own, blocked, true) == OPEN_FOUR);
    }

    private int classify(long own, long blocked, boolean exact) {
        long[] missing = new long[win];
        int windows = 0;
        int fewest = win;
        for (int start = reach - win + 1; start <= reach; start++) {
            long window = ((1L << win) - 1) << start;
            long flanks = exact ? (window << 1 | window >>> 1) & ~window : 0;
            if ((window & blocked) == 0 && (flanks & own) == 0) {
                missing[windows] = window & ~own & ~(1L << reach);
                fewest = Math.min(fewest, Long.bitCount(missing[windows++]));
            }
        }
        int pairs = 0;
        for (int one = 0; one < windows; one++) {
            for (int other = 0; other < one && Long.bitCount(missing[one]) == fewest; other++) {
                if (Long.bitCount(missing[other]) == fewest && Long.bitCount(missing[one] ^ missing[other]) == 2) {
                    pairs++;
                }
            }
        }
        if (windows == 0) {
            return DEAD;
        }
        return switch (fewest) {
            case 0 -> FIVE;
            case 1 -> pairs > 0 ? OPEN_FOUR : FOUR;
            case 2 -> THREE + Math.min(2, pairs);
            case 3 -> TWO + Math.min(2, pairs);
            default -> {
                if (fewest < win - 1) {
                    yield DISTANT;
                }
                yield windows > 2 ? ALONE : CRAMPED;
            }
        };
    }
}
