/** Puzzles and solutions as SVG, and as a page to print. */
@NullMarked
package parlor.katamino.paper;

import org.jspecify.annotations.NullMarked;
