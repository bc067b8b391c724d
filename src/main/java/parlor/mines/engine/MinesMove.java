package parlor.mines.engine;

import parlor.game.Cell;

public sealed interface MinesMove {
    /** Opens a hidden cell. */
    record Open(Cell cell) implements MinesMove {}

    /** Opens the other neighbours of a number whose flags are complete. */
    record Chord(Cell cell) implements MinesMove {}

    /** Sets a flag, or clears it. */
    record Flag(Cell cell) implements MinesMove {}

    /** Chance's answer to the first opening. */
    record Lay(Layout layout) implements MinesMove {}

    /** Chance's answer if it finds no layout: the player chooses a first opening again. */
    record Withdraw() implements MinesMove {}
}
