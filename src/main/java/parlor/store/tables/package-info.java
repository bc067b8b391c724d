/** The queries and updates, by subject. */
@NullMarked
package parlor.store.tables;

import org.jspecify.annotations.NullMarked;
