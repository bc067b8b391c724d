/** The connection to SQLite, its schema, its locks and its failures. */
@NullMarked
package parlor.store.sql;

import org.jspecify.annotations.NullMarked;
