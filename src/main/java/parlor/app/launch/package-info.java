/** The way from a command to a game that is on the screen and is being saved. */
@NullMarked
package parlor.app.launch;

import org.jspecify.annotations.NullMarked;
