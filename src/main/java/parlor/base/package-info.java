/** Words, text, time, chance and threads. Nothing here knows of games. */
@NullMarked
package parlor.base;

import org.jspecify.annotations.NullMarked;
