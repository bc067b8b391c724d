/** Keeps matches in the store as they are played, without making play wait for a disk. */
@NullMarked
package parlor.keeping;

import org.jspecify.annotations.NullMarked;
