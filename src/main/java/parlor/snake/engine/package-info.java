/** Snake's state, moves and rules. Time here is a count of ticks. */
@NullMarked
package parlor.snake.engine;

import org.jspecify.annotations.NullMarked;
