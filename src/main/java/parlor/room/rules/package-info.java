/** The rules of a room. They take events and give effects, and have no thread, lock, socket, SQL or screen. */
@NullMarked
package parlor.room.rules;

import org.jspecify.annotations.NullMarked;
