package parlor.tictactoe.solver;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Opening;

/** Plays either role of a swap2 opening. It lays stones that leave the sides even, and takes the better colour. */
public record Swap2(Computer computer) {
    /** A score nearer to 0 than this favours neither colour. */
    private static final int EVEN = 40;

    private static final int REACH = 3;
    private static final int FINALISTS = 6;
    private static final long GLANCE = 1500;
    private static final long SECOND_LOOK = 25_000;
    private static final long CHOOSING = 200_000;

    public Cell move(Board board, Rng rng, Stop stop) {
        if (!board.opening().choices().isEmpty()) {
            return choose(board, stop).move();
        }
        List<Cell> near = nearStones(board).stream()
                .filter(cell -> computer.rules().foul(board, cell).isEmpty())
                .toList();
        if (board.moves() < 2) {
            return rng.pick(near);
        }
        return evenest(
                        board,
                        evenest(board, near, GLANCE, stop).stream()
                                .limit(FINALISTS)
                                .toList(),
                        SECOND_LOOK,
                        stop)
                .get(0);
    }

    /** White is to move at either choice. Two more stones hand an even position's hard choice to the rival. */
    private Opening.Choice choose(Board board, Stop stop) {
        int white = computer.score(board, CHOOSING, stop);
        if (Math.abs(white) < EVEN && board.opening().choices().contains(Opening.Choice.LAY_TWO)) {
            return Opening.Choice.LAY_TWO;
        }
        return white >= 0 ? Opening.Choice.TAKE_WHITE : Opening.Choice.TAKE_BLACK;
    }

    /** The cells, with the one that leaves the most even position first. */
    private List<Cell> evenest(Board board, List<Cell> cells, long positions, Stop stop) {
        Map<Cell, Integer> leads = new HashMap<>();
        for (Cell cell : cells) {
            if (!stop.requested()) {
                leads.put(cell, Math.abs(computer.score(computer.rules().marked(board, cell), positions, stop)));
            }
        }
        return cells.stream()
                .sorted(Comparator.comparingInt(cell -> leads.getOrDefault(cell, Integer.MAX_VALUE)))
                .toList();
    }

    private static List<Cell> nearStones(Board board) {
        List<Cell> stones = board.moves() == 0
                ? List.of(board.size().centre())
                : Stream.of(Mark.values())
                        .flatMap(mark -> board.cellsOf(mark).stream())
                        .toList();
        int reach = board.moves() < 2 ? REACH - 1 : REACH;
        return board.free().stream()
                .filter(cell -> stones.stream()
                        .map(cell::minus)
                        .anyMatch(gap -> Math.max(Math.abs(gap.x()), Math.abs(gap.y())) <= reach))
                .toList();
    }
}
