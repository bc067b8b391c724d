/** Katamino on the screen, and in print. */
@NullMarked
package parlor.katamino.view;

import org.jspecify.annotations.NullMarked;
