package parlor.mines.engine;

import parlor.game.grid.Cell;

public sealed interface MinesMove {
    /** A player's move. */
    sealed interface AtCell extends MinesMove {
        Cell cell();
    }

    /** Opens a hidden cell. */
    record Open(Cell cell) implements AtCell {}

    /** Opens the other neighbours of a number whose flags are complete. */
    record Chord(Cell cell) implements AtCell {}

    /** Opens a cell as another program's cascade did, which went past flags. It is no click. */
    record Spread(Cell cell) implements AtCell {}

    /** Sets a flag, or clears it. */
    record Flag(Cell cell) implements AtCell {}

    /** The dealer's move after the first opening: it lays the mines. */
    record Lay(Layout layout) implements MinesMove {}

    /** The dealer's move if it finds no layout: the player chooses a first opening again. */
    record Withdraw() implements MinesMove {}
}
