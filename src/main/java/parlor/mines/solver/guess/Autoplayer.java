package parlor.mines.solver.guess;

import java.util.Arrays;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Position;
import parlor.mines.solver.odds.Analysis;
import parlor.mines.solver.odds.Deductions;
import parlor.mines.solver.odds.Frontier;

/** Plays one game. It is given positions and nothing else, so it cannot see a mine. */
public final class Autoplayer {
    private final Deductions knowledge;
    private int guesses;

    /** Starts from the position after the first click. */
    public Autoplayer(Position position) {
        knowledge = new Deductions(position);
    }

    /** Picks a corner, the likeliest zero, or if the first click is always a zero a cell further in, to open more. */
    public static Cell start(Size size, FirstClick firstClick) {
        Cell centre = size.centre();
        return firstClick == FirstClick.SAFE ? Cell.ORIGIN : new Cell(Math.min(3, centre.x()), Math.min(3, centre.y()));
    }

    /** How many of its moves were not known to be safe. */
    public int guesses() {
        return guesses;
    }

    /** The cells to open next in an unfinished game: some that are safe, or else one guess. */
    public int[] moves(Position position) {
        knowledge.learn(position);
        int[] safe = knowledge.safeCells();
        if (safe.length > 0) {
            return safe;
        }
        if (!(Frontier.analyse(knowledge, Stop.NEVER) instanceof Analysis.Exact exact)) {
            guesses++;
            return new int[] {leastSuspect(position)};
        }
        knowledge.learn(exact.odds());
        safe = knowledge.safeCells();
        if (safe.length > 0) {
            return safe;
        }
        guesses++;
        return new int[] {MoveChooser.guess(position, knowledge, exact.odds(), Stop.NEVER)};
    }

    /** Used when exact odds cost too much: picks the cell whose worst adjacent clue has the lowest mine density. */
    private int leastSuspect(Position position) {
        int[] unknown = knowledge.unknownCells();
        int best = unknown[0];
        double least = 1;
        for (int cell : unknown) {
            double risk = Arrays.stream(position.size().neighbours(cell))
                    .filter(knowledge::isClue)
                    .mapToObj(knowledge::clue)
                    .mapToDouble(clue -> (double) clue.mines() / clue.cells().length)
                    .max()
                    .orElse((double) knowledge.minesLeft() / unknown.length);
            if (risk < least) {
                least = risk;
                best = cell;
            }
        }
        return best;
    }
}
