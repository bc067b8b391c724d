/** Minesweeper. */
@NullMarked
package parlor.mines;

import org.jspecify.annotations.NullMarked;
