/** The entry point, and the one place that lists the games. */
@NullMarked
package parlor;

import org.jspecify.annotations.NullMarked;
