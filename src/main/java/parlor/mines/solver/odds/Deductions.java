package parlor.mines.solver.odds;

import java.util.Optional;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Position;

/** A position, plus the mines and safe cells that follow from one number at a time. It is updated as play goes on. */
public final class Deductions {
    private static final byte UNKNOWN = Position.HIDDEN;
    private static final byte MINE = Position.FLAG;
    private static final byte SAFE = -3;

    private final Size size;
    private final byte[] cells;
    private final int[][] neighbours;
    private final byte[] minesAround;
    private final byte[] unknownAround;
    private final int[] unread;
    private final boolean[] isUnread;
    private int unreadCount;
    private int minesLeft;
    private int conflict = -1;

    public Deductions(Position position) {
        size = position.size();
        cells = Position.untouched(position.setup()).toArray();
        neighbours = new int[size.area()][];
        minesAround = new byte[size.area()];
        unknownAround = new byte[size.area()];
        unread = new int[size.area()];
        isUnread = new boolean[size.area()];
        minesLeft = position.setup().mines();
        for (int cell = 0; cell < cells.length; cell++) {
            neighbours[cell] = size.neighbours(cell);
            unknownAround[cell] = (byte) neighbours[cell].length;
        }
        learn(position);
    }

    /** Takes in what a later position of the same game shows. */
    public void learn(Position position) {
        for (int cell = 0; cell < cells.length; cell++) {
            int shown = position.at(cell);
            if (shown != UNKNOWN && shown != cells[cell]) {
                if (cells[cell] == UNKNOWN) {
                    settle(cell, shown == MINE);
                }
                cells[cell] = (byte) shown;
                markUnread(cell);
            }
        }
        deduce();
    }

    /** Records the cells that the odds show to be certainly safe or certainly mines. */
    public void learn(Odds odds) {
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] == UNKNOWN && odds.isCertain(cell)) {
                settle(cell, odds.isMine(cell));
            }
        }
        deduce();
    }

    public Size size() {
        return size;
    }

    public int minesLeft() {
        return minesLeft;
    }

    /** A number that cannot be met, if one has come to light. */
    Optional<Cell> conflict() {
        return conflict < 0 ? Optional.empty() : Optional.of(size.cell(conflict));
    }

    public boolean isUnknown(int cell) {
        return cells[cell] == UNKNOWN;
    }

    public boolean isMine(int cell) {
        return cells[cell] == MINE;
    }

    /** Whether the cell is a number with an unknown neighbour. */
    public boolean isClue(int cell) {
        return cells[cell] >= 0 && unknownAround[cell] > 0;
    }

    public Clue clue(int cell) {
        return new Clue(cell, unknownAround(cell), cells[cell] - minesAround[cell]);
    }

    public int[] neighbours(int cell) {
        return neighbours[cell];
    }

    public int countUnknownAround(int cell) {
        return unknownAround[cell];
    }

    public int[] unknownAround(int cell) {
        int[] found = new int[unknownAround[cell]];
        int count = 0;
        for (int neighbour : neighbours[cell]) {
            if (cells[neighbour] == UNKNOWN) {
                found[count++] = neighbour;
            }
        }
        return found;
    }

    public int[] unknownCells() {
        return all(UNKNOWN);
    }

    /** The cells known to be safe that are not yet open. */
    public int[] safeCells() {
        return all(SAFE);
    }

    private int[] all(byte kind) {
        int count = 0;
        for (byte cell : cells) {
            count += cell == kind ? 1 : 0;
        }
        int[] found = new int[count];
        for (int cell = cells.length - 1; count > 0; cell--) {
            if (cells[cell] == kind) {
                found[--count] = cell;
            }
        }
        return found;
    }

    private void settle(int cell, boolean mine) {
        cells[cell] = mine ? MINE : SAFE;
        minesLeft -= mine ? 1 : 0;
        for (int neighbour : neighbours[cell]) {
            unknownAround[neighbour]--;
            if (mine) {
                minesAround[neighbour]++;
            }
            markUnread(neighbour);
        }
    }

    private void markUnread(int cell) {
        if (cells[cell] >= 0 && !isUnread[cell]) {
            isUnread[cell] = true;
            unread[unreadCount++] = cell;
        }
    }

    private void deduce() {
        while (unreadCount > 0 && conflict < 0) {
            int cell = unread[--unreadCount];
            isUnread[cell] = false;
            int missing = cells[cell] - minesAround[cell];
            if (missing < 0 || missing > unknownAround[cell]) {
                conflict = cell;
            } else if (unknownAround[cell] > 0 && (missing == 0 || missing == unknownAround[cell])) {
                for (int neighbour : unknownAround(cell)) {
                    settle(neighbour, missing > 0);
                }
            }
        }
    }
}
