/** A Lanterna screen over a terminal that JLine owns: bytes to events, and frames to bytes. */
@NullMarked
package parlor.terminal;

import org.jspecify.annotations.NullMarked;
