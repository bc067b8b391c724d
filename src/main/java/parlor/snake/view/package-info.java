/** Snake on the screen. */
@NullMarked
package parlor.snake.view;

import org.jspecify.annotations.NullMarked;
