/** The commands that only a room's visitors can give. */
@NullMarked
package parlor.app.room;

import org.jspecify.annotations.NullMarked;
