/** Searches for tilings. */
@NullMarked
package parlor.katamino.solver;

import org.jspecify.annotations.NullMarked;
