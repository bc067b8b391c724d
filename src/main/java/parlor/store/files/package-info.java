/** The user's folders, and the settings file. */
@NullMarked
package parlor.store.files;

import org.jspecify.annotations.NullMarked;
