/** Scenes, their events and key maps, the canvas they draw on, and the loop that runs them. */
@NullMarked
package parlor.ui;

import org.jspecify.annotations.NullMarked;
