/** Tic-tac-toe on the screen. */
@NullMarked
package parlor.tictactoe.view;

import org.jspecify.annotations.NullMarked;
