package parlor.tictactoe.study;

import java.util.List;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Variation;

/** A state of the study board: all the lines that it holds, and the moves to the position that shows. */
public record Study(Variation lines, List<Cell> path, Board board) {
    /** The moves that have been tried from here, the main one first. */
    public List<Cell> next() {
        return lines.after(path).moves();
    }

    /** The last move, and those that have been tried in its place. */
    public List<Cell> siblings() {
        return path.isEmpty()
                ? List.of()
                : lines.after(path.subList(0, path.size() - 1)).moves();
    }
}
