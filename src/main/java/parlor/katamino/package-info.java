/** Katamino: fitting pentominoes into a shape. */
@NullMarked
package parlor.katamino;

import org.jspecify.annotations.NullMarked;
