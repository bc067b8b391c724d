/** Dealing boards that need no guess. */
@NullMarked
package parlor.mines.solver.deal;

import org.jspecify.annotations.NullMarked;
