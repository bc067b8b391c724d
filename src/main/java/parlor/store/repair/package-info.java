/** Making a new store of what can be read in a damaged one. */
@NullMarked
package parlor.store.repair;

import org.jspecify.annotations.NullMarked;
