/** The designer's rules: a shape that is painted, its pieces, and those that are laid. */
@NullMarked
package parlor.katamino.design;

import org.jspecify.annotations.NullMarked;
