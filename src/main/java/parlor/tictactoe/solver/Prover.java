package parlor.tictactoe.solver;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.TicTacToeRules;

/**
 * Proves whether one side, the attacker, can force a line on a board with up to 64 free cells, each a bit. Most
 * positions are settled by the Erdős-Selfridge theorem: give each line still open to the attacker the weight 2^-k,
 * where k is its number of missing marks. If the weights total less than 1, a defender who is to move can block every
 * line.
 */
final class Prover {
    static final int MOST_CELLS = Long.SIZE;
    private static final int ONE = 1 << TicTacToeRules.MAX_SIDE;
    private static final int LARGEST_TABLE_BITS = 19;

    /** The work limit was reached, or the work was stopped. */
    static final class GaveUpException extends RuntimeException {}

    /** For the side to move at the start and for the other, the free cells of each line that it can still make. */
    private final long[][] lines;

    private final long[][] order = new long[MOST_CELLS + 1][MOST_CELLS];
    private final int[] weights = new int[MOST_CELLS];
    /** Cached results, three longs each: both sides' marks, then the other arguments with the answer in bit 0. */
    private final long[] table;

    private final int tableBits;
    private final Stop stop;
    private long budget;

    /** The budget is in lines looked at. */
    Prover(TicTacToeRules rules, Board board, long budget, Stop stop) {
        List<Cell> free = board.free();
        this.lines = Stream.of(board.turn(), board.turn().other())
                .map(mark -> rules.lines()
                        .filter(line ->
                                line.stream().noneMatch(cell -> board.at(cell).equals(Optional.of(mark.other()))))
                        .mapToLong(line -> line.stream()
                                .filter(free::contains)
                                .mapToLong(cell -> 1L << free.indexOf(cell))
                                .sum())
                        .toArray())
                .toArray(long[][]::new);
        this.tableBits = Math.min(LARGEST_TABLE_BITS, free.size() + 1);
        this.table = new long[3 << tableBits];
        this.budget = budget;
        this.stop = stop;
    }

    boolean hasLine(int side, long marks) {
        return Arrays.stream(lines[side]).anyMatch(line -> (line & ~marks) == 0);
    }

    /** Whether the attacker can force a line within {@code movesLeft} of its moves. Neither side may have one yet. */
    boolean forces(int attacker, long attack, long defence, boolean attackerMoves, int movesLeft) {
        budget -= lines[0].length + lines[1].length + 1;
        if (budget < 0 || ((budget & 0xff) == 0 && stop.requested())) {
            throw new GaveUpException();
        }
        long threats = completions(lines[attacker], attack, defence);
        long counters = completions(lines[1 - attacker], defence, attack);
        long mustBlock = attackerMoves ? counters : threats;
        if (movesLeft == 0 || (attackerMoves ? threats : counters) != 0) {
            return attackerMoves && movesLeft > 0;
        } else if (mustBlock != 0) {
            return Long.bitCount(mustBlock) > 1
                    ? !attackerMoves
                    : after(attacker, attack, defence, attackerMoves, movesLeft, mustBlock);
        }
        long question = (movesLeft * 4L + attacker * 2L + (attackerMoves ? 1 : 0)) * 2;
        int slot = 3
                * (int) ((((attack * 0x9E3779B97F4A7C15L + defence) * 0xBF58476D1CE4E5B9L + question)
                                * 0x94D049BB133111EBL)
                        >>> (Long.SIZE - tableBits));
        if (table[slot] != attack || table[slot + 1] != defence || (table[slot + 2] & ~1L) != question) {
            boolean forced = tryAll(attacker, attack, defence, attackerMoves, movesLeft);
            table[slot] = attack;
            table[slot + 1] = defence;
            table[slot + 2] = question | (forced ? 1 : 0);
        }
        return (table[slot + 2] & 1) != 0;
    }

    /** Tries each move, heaviest first. It skips cells on no open line, which are no better than passing. */
    private boolean tryAll(int attacker, long attack, long defence, boolean attackerMoves, int movesLeft) {
        Arrays.fill(weights, 0);
        long potential = weigh(lines[attacker], attack, defence, movesLeft, 0);
        int heaviest = 0;
        for (int cell = 0; attackerMoves && cell < weights.length; cell++) {
            heaviest = Math.max(heaviest, weights[cell]);
        }
        if (potential + heaviest < ONE) {
            return false;
        }
        weigh(lines[1 - attacker], defence, attack, MOST_CELLS, 1);
        long[] moves = order[Long.bitCount(attack | defence)];
        int count = 0;
        for (int cell = 0; cell < weights.length; cell++) {
            if (weights[cell] > 0) {
                moves[count++] = (long) weights[cell] * MOST_CELLS + cell;
            }
        }
        Arrays.sort(moves, 0, count);
        while (count > 0) {
            if (after(attacker, attack, defence, attackerMoves, movesLeft, 1L << (moves[--count] % MOST_CELLS))
                    == attackerMoves) {
                return attackerMoves;
            }
        }
        return !attackerMoves;
    }

    private boolean after(int attacker, long attack, long defence, boolean attackerMoves, int movesLeft, long move) {
        return attackerMoves
                ? forces(attacker, attack | move, defence, false, movesLeft - 1)
                : forces(attacker, attack, defence | move, true, movesLeft);
    }

    private long weigh(long[] side, long own, long other, int movesLeft, int halvings) {
        long total = 0;
        for (long line : side) {
            if ((line & other) == 0 && Long.bitCount(line & ~own) <= movesLeft) {
                int weight = ONE >> Long.bitCount(line & ~own);
                total += weight;
                for (long rest = line & ~own; rest != 0; rest &= rest - 1) {
                    weights[Long.numberOfTrailingZeros(rest)] += Math.max(1, weight >> halvings);
                }
            }
        }
        return total;
    }

    private static long completions(long[] side, long own, long other) {
        long cells = 0;
        for (long line : side) {
            long missing = line & ~own;
            cells |= ((missing & (missing - 1)) | (line & other)) == 0 ? missing : 0;
        }
        return cells;
    }
}
