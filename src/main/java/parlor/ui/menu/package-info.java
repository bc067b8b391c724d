/** The menu of games. */
@NullMarked
package parlor.ui.menu;

import org.jspecify.annotations.NullMarked;
