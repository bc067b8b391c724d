/** Verdicts on a player's moves. */
@NullMarked
package parlor.mines.solver.review;

import org.jspecify.annotations.NullMarked;
