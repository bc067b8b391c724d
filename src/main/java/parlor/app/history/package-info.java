/** The commands and the page for stored games. */
@NullMarked
package parlor.app.history;

import org.jspecify.annotations.NullMarked;
