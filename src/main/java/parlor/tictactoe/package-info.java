/** Tic-tac-toe. */
@NullMarked
package parlor.tictactoe;

import org.jspecify.annotations.NullMarked;
