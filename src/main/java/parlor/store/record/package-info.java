/** What is stored, as plain values, and a game as a text record. */
@NullMarked
package parlor.store.record;

import org.jspecify.annotations.NullMarked;
