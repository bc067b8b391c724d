/** Keys, the mouse and other events, and the maps that give them a meaning. */
@NullMarked
package parlor.ui.input;

import org.jspecify.annotations.NullMarked;
