package parlor.mines.video;

import parlor.game.grid.Cell;

/**
 * What a player did with a button, which is what every format of video comes down to.
 *
 * @param cell the one under the pointer, which may be off the board
 */
record MouseEvent(long millis, Action action, Cell cell) {
    enum Action {
        MOVE,
        LEFT_DOWN,
        LEFT_UP,
        RIGHT_DOWN,
        RIGHT_UP,
        MIDDLE_DOWN,
        MIDDLE_UP,
        /** The left button with Shift held, whose release chords. */
        SHIFT_LEFT_DOWN,
        /** Whichever of the left and the right button was still up. */
        BOTH_DOWN,
        /** Question marks are turned on, or off. */
        TOGGLE_MARKS
    }
}
