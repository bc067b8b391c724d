/** Choosing the best guess, and playing whole games. */
@NullMarked
package parlor.mines.solver.guess;

import org.jspecify.annotations.NullMarked;
