/** The games of the day. */
@NullMarked
package parlor.app.daily;

import org.jspecify.annotations.NullMarked;
