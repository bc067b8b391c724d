package parlor.mines.video;

import parlor.game.grid.Cell;

/** What a player asked of a cell, by one button or two. It may come to nothing. */
record Click(long millis, Kind kind, Cell cell) {
    enum Kind {
        OPEN,
        CHORD,
        MARK,
        /** A right press that went on into a chord. On an open cell it is only half of that chord, and no click. */
        MARK_BEFORE_CHORD,
        TOGGLE_MARKS,
        /** The pointer has come to the cell. */
        POINT
    }
}
