/** Finding and counting the tilings of a shape. */
@NullMarked
package parlor.katamino.solver.tiling;

import org.jspecify.annotations.NullMarked;
