/** Cells, sizes and directions on a board, and boards that are drawn as text. */
@NullMarked
package parlor.game.grid;

import org.jspecify.annotations.NullMarked;
