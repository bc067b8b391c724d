/** The exact chance of a mine in each hidden cell. */
@NullMarked
package parlor.mines.solver.odds;

import org.jspecify.annotations.NullMarked;
