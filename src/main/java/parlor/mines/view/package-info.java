/** Minesweeper on the screen. */
@NullMarked
package parlor.mines.view;

import org.jspecify.annotations.NullMarked;
