/** The store's thread, the changes that wait for it, and the recording of games as they are played. */
@NullMarked
package parlor.store.write;

import org.jspecify.annotations.NullMarked;
