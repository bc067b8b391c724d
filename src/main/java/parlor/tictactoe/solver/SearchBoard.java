package parlor.tictactoe.solver;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import parlor.base.Rng;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Foul;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;

/**
 * A board that is searched by making and taking back moves. Each free cell keeps its
 * four {@link Patterns} and its {@link Rating} for both sides. A move updates only the cells within reach along its lines,
 * and notes what they held, so that taking it back works nothing out. Cells are numbered in reading order.
 */
final class SearchBoard {
    static final int NONE = -1;

    private static final int COUNT_BITS = 9;
    private static final long FLAGS = (Rating.STRONG | Rating.FORCING) * 0x1_0001_0000_0000L;

    // A frame of totals holds, for each side, two longs of features and one of counts of threats; and then these two.
    private static final int SIDE = 3;
    private static final int HASH = 6;
    private static final int NOTED = 7;
    private static final int FRAME = 8;

    private final Size size;
    private final Patterns patterns;
    private final Weights weights;
    private final Rule rule;
    private final boolean hasShapes;
    private final ShapeSums shapes;
    private final int[] xs;
    private final int[] ys;
    private final long[] keys;
    private final BoardLines lines;
    private final char[] marks;

    /** From the low end, 16 bits each: each side's four patterns, and then each side's rating. A taken cell has 0. */
    private final long[] cells;

    /** For each 64 cells, four masks: the first side's strong and forcing cells, and then the second's. */
    private final long[] flagged;

    private final long[] totals;
    /** Each move, as twice its cell plus its side. */
    private final int[] played;

    private final int[] notedCells;
    private final long[] notedValues;
    private final long[] inputs = new long[Weights.INPUTS];
    private int moves;
    private int frame;
    private int noted;

    /** How many of the first moves have stood since the shapes last followed them. */
    private int unchanged;

    /** The first side is Black. */
    SearchBoard(TicTacToeRules rules, Weights weights) {
        this.size = rules.size();
        int area = size.area();
        this.rule = rules.rule();
        this.patterns = Patterns.of(rules.win(), rule);
        this.hasShapes = rules.win() == TicTacToeRules.GOMOKU_WIN;
        this.shapes = new ShapeSums(size, weights);
        this.weights = weights;
        this.lines = new BoardLines(size, patterns.reach());
        this.xs = IntStream.range(0, area).map(cell -> cell % size.width()).toArray();
        this.ys = IntStream.range(0, area).map(cell -> cell / size.width()).toArray();
        this.keys = LongStream.generate(new Rng(0)::nextLong).limit(2L * area).toArray();
        this.marks = Board.empty(size).marks().toCharArray();
        this.cells = new long[area];
        this.flagged = new long[4 * words()];
        this.totals = new long[FRAME * (area + 1)];
        this.played = new int[area];
        this.notedCells = new int[area * BoardLines.AXES * patterns.span()];
        this.notedValues = new long[notedCells.length];
        totals[SIDE - 1] = area;
        totals[2 * SIDE - 1] = area;

        for (int cell = 0; cell < area; cell++) {
            noted = 0;
            refreshAround(cell);
        }
        noted = 0;
    }

    Size size() {
        return size;
    }

    int x(int cell) {
        return xs[cell];
    }

    int y(int cell) {
        return ys[cell];
    }

    boolean isFree(int cell) {
        return marks[cell] == '.';
    }

    boolean hasFouls(int side) {
        return rule == Rule.RENJU && side == 0;
    }

    boolean isFoul(int side, int cell) {
        int combination = Rating.combination(rating(side, cell));
        return Rating.mayBeFoul(combination)
                && (Rating.isSurelyFoul(combination)
                        || Foul.at(size, marks, size.cell(cell)).isPresent());
    }

    boolean hasShapes() {
        return hasShapes;
    }

    /** Up to date with the moves. */
    ShapeSums shapes() {
        if (hasShapes) {
            shapes.follow(played, moves, unchanged);
            unchanged = moves;
        }
        return shapes;
    }

    Weights.Head head(int side) {
        if (!hasShapes) {
            return Weights.Head.WITHOUT_SHAPES;
        } else if (rule == Rule.RENJU) {
            return side == 0 ? Weights.Head.RENJU_BLACK : Weights.Head.RENJU_WHITE;
        }
        return rule == Rule.FREE ? Weights.Head.FREE : Weights.Head.EXACT;
    }

    int moves() {
        return moves;
    }

    int freeCount() {
        return cells.length - moves;
    }

    /** The last move is 0 moves ago. */
    int played(int movesAgo) {
        return movesAgo < moves ? played[moves - 1 - movesAgo] >> 1 : NONE;
    }

    long hash() {
        return totals[frame + HASH];
    }

    /** Whether a mark on one cell can be part of a line through the other. */
    boolean inReach(int one, int other) {
        int across = Math.abs(xs[one] - xs[other]);
        int down = Math.abs(ys[one] - ys[other]);
        return Math.max(across, down) <= patterns.reach() && (across == 0 || down == 0 || across == down);
    }

    int patterns(int side, int cell) {
        return (char) (cells[cell] >>> (16 * side));
    }

    int rating(int side, int cell) {
        return (char) (cells[cell] >>> (32 + 16 * side));
    }

    int threat(int side, int cell) {
        return Rating.threat(rating(side, cell));
    }

    /** How many cells have this threat. */
    int count(int side, int threat) {
        return (int) (totals[frame + SIDE * side + 2] >>> (COUNT_BITS * threat)) & ((1 << COUNT_BITS) - 1);
    }

    boolean hasFour(int side) {
        return totals[frame + SIDE * side + 2] >>> (COUNT_BITS * Rating.MAKES_BARE_FOUR) != 0;
    }

    /** Whether the rival would win with a move that makes an open four, or two fours. */
    boolean isThreatened(int side) {
        return count(1 - side, Rating.MAKES_OPEN_FOUR) > 0;
    }

    int words() {
        return (cells.length + Long.SIZE - 1) / Long.SIZE;
    }

    long strongCells(int side, int word) {
        return flagged[4 * word + 2 * side];
    }

    long forcingCells(int side, int word) {
        return flagged[4 * word + 2 * side + 1];
    }

    /** The first cell where the side has this threat. The threat must be a four or better, and must exist. */
    int find(int side, int threat) {
        for (int word = 0; ; word++) {
            for (long left = forcingCells(side, word); left != 0; left &= left - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                if (threat(side, cell) == threat) {
                    return cell;
                }
            }
        }
    }

    /** The fitted score for a side that is to move. */
    int evaluate(int side) {
        ShapeSums sums = shapes();
        for (int role = 0; role < 2; role++) {
            for (int half = 0; half < 2; half++) {
                Weights.unpack(totals[frame + SIDE * (side ^ role) + half], inputs, Weights.FEATURES * role + 4 * half);
            }
            for (int index = 0; index < ShapeSums.LONGS; index++) {
                Weights.unpackPositive(
                        sums.total(side ^ role, index),
                        inputs,
                        2 * Weights.FEATURES + Weights.SHAPE_FEATURES * role + 4 * index);
            }
        }
        return weights.score(head(side), inputs);
    }

    /** Clears the board and lays both sides' stones, so that the last of each list counts as that side's latest move. */
    void setUp(List<Cell> first, List<Cell> second, int sideToMove) {
        while (moves > 0) {
            take();
        }
        for (int left = Math.max(first.size(), second.size()); left > 0; left--) {
            for (int side : new int[] {sideToMove, 1 - sideToMove}) {
                List<Cell> own = side == 0 ? first : second;
                if (own.size() >= left) {
                    put(side, size.index(own.get(own.size() - left)));
                }
            }
        }
    }

    void put(int side, int cell) {
        System.arraycopy(totals, frame, totals, frame + FRAME, FRAME);
        frame += FRAME;
        totals[frame + HASH] ^= keys[2 * cell + side];
        totals[frame + NOTED] = noted;
        played[moves++] = 2 * cell + side;
        marks[cell] = side == 0 ? 'X' : 'O';
        lines.toggle(side, cell);
        change(cell, 0);
        refreshAround(cell);
    }

    /** Takes back the last move. */
    void take() {
        int cell = played[--moves] >> 1;
        marks[cell] = '.';
        unchanged = Math.min(unchanged, moves);
        lines.toggle(played[moves] & 1, cell);
        for (int first = (int) totals[frame + NOTED]; noted > first; ) {
            noted--;
            set(notedCells[noted], notedValues[noted]);
        }
        frame -= FRAME;
    }

    private void refreshAround(int centre) {
        int reach = patterns.reach();
        long span = (1L << patterns.span()) - 1;
        for (int axis = 0; axis < BoardLines.AXES; axis++) {
            int place = lines.place(centre, axis);
            long first = lines.mask(0, centre, axis);
            long second = lines.mask(1, centre, axis);
            for (long left = ~(first | second) >>> place & span; left != 0; left &= left - 1) {
                int offset = Long.numberOfTrailingZeros(left) - reach;
                int cell = centre + offset * lines.step(axis);
                int both = patterns.along(first >>> (place + offset) & span, second >>> (place + offset) & span);
                int old = (int) cells[cell];
                int now = (old & ~(0xf000f << (4 * axis))) | ((both | both << 12) & 0xf000f) << (4 * axis);
                if (now != old) {
                    long black = rule == Rule.RENJU ? Rating.ofBlack(now & 0xffff) : Rating.of(now & 0xffff);
                    change(cell, Integer.toUnsignedLong(now) | black << 32 | (long) Rating.of(now >>> 16) << 48);
                }
            }
        }
    }

    private void change(int cell, long value) {
        long old = cells[cell];
        notedCells[noted] = cell;
        notedValues[noted++] = old;
        retotal(frame, (char) (old >>> 32), (char) (value >>> 32));
        retotal(frame + SIDE, (int) (old >>> 48), (int) (value >>> 48));
        set(cell, value);
    }

    private void retotal(int at, int old, int now) {
        totals[at] += weights.features(now, 0) - weights.features(old, 0);
        totals[at + 1] += weights.features(now, 1) - weights.features(old, 1);
        totals[at + 2] += (1L << (COUNT_BITS * Rating.threat(now))) - (1L << (COUNT_BITS * Rating.threat(old)));
    }

    private void set(int cell, long value) {
        long changed = (cells[cell] ^ value) & FLAGS;
        cells[cell] = value;
        if (changed != 0) {
            int at = 4 * (cell >> 6);
            flagged[at] ^= (changed >>> 35 & 1) << cell;
            flagged[at + 1] ^= (changed >>> 36 & 1) << cell;
            flagged[at + 2] ^= (changed >>> 51 & 1) << cell;
            flagged[at + 3] ^= (changed >>> 52 & 1) << cell;
        }
    }
}
