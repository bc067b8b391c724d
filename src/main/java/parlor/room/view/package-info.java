/** The screens of a room, which draw its snapshots. */
@NullMarked
package parlor.room.view;

import org.jspecify.annotations.NullMarked;
