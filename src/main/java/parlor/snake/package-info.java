/** Snake. */
@NullMarked
package parlor.snake;

import org.jspecify.annotations.NullMarked;
