/** Minesweeper's state, moves and rules. */
@NullMarked
package parlor.mines.engine;

import org.jspecify.annotations.NullMarked;
