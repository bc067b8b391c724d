/** Runs a room: the queue before its rules, its visitors, and their names and keys. */
@NullMarked
package parlor.room;

import org.jspecify.annotations.NullMarked;
