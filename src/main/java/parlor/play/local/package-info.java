/** A game at one keyboard. */
@NullMarked
package parlor.play.local;

import org.jspecify.annotations.NullMarked;
