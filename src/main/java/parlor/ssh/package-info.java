/** The server: it lets visitors in, holds them to its limits, and runs the program for each on their own terminal. */
@NullMarked
package parlor.ssh;

import org.jspecify.annotations.NullMarked;
