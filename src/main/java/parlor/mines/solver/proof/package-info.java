/** Short proofs that a cell is safe, for hints and drills. */
@NullMarked
package parlor.mines.solver.proof;

import org.jspecify.annotations.NullMarked;
