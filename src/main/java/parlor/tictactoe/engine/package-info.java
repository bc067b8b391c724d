/** Tic-tac-toe's state and rules, for any board and length of line. */
@NullMarked
package parlor.tictactoe.engine;

import org.jspecify.annotations.NullMarked;
