/** Snake's computer players. They see the field, the snakes and the food that lies there now. */
@NullMarked
package parlor.snake.solver;

import org.jspecify.annotations.NullMarked;
