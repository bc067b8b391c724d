/** Opponents and the coach: an exact solver for small positions, and a threat search for large ones. */
@NullMarked
package parlor.tictactoe.solver;

import org.jspecify.annotations.NullMarked;
