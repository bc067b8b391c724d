/** From a canvas to a terminal's bytes. */
@NullMarked
package parlor.terminal.output;

import org.jspecify.annotations.NullMarked;
