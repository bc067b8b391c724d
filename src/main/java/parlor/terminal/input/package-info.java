/** From a terminal's bytes to events. */
@NullMarked
package parlor.terminal.input;

import org.jspecify.annotations.NullMarked;
