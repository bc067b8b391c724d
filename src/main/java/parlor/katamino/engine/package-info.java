/** Pentominoes, the shapes that they fill, and the rules for placing them. */
@NullMarked
package parlor.katamino.engine;

import org.jspecify.annotations.NullMarked;
