package parlor.snake.engine;

import org.jspecify.annotations.Nullable;
import parlor.game.Cell;

/** A state of the game. There is no food between the eating of one diamond and chance's placing of the next. */
public record SnakeState(int tick, Snake snake, @Nullable Cell food) {}
