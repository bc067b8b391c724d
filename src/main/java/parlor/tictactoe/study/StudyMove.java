package parlor.tictactoe.study;

import parlor.game.grid.Cell;

public sealed interface StudyMove {
    /** Lays the next stone, in a new variation if none has it yet. */
    record Place(Cell cell) implements StudyMove {}

    /** Goes back along the path or, for steps above 0, on along the main line. */
    record Go(int steps) implements StudyMove {}

    /** Deletes the last move, with all that follows it. */
    record Cut() implements StudyMove {}

    /** Makes the path the main line. */
    record Promote() implements StudyMove {}
}
