/** Kept games, in one SQLite file. No other package knows SQL. */
@NullMarked
package parlor.store;

import org.jspecify.annotations.NullMarked;
