/** Reasons about a position, from only what a player can see. */
@NullMarked
package parlor.mines.solver;

import org.jspecify.annotations.NullMarked;
