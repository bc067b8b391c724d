/** Finding a game by its name or its stored words. */
@NullMarked
package parlor.app.catalog;

import org.jspecify.annotations.NullMarked;
