package parlor.snake.solver;

import parlor.game.grid.Direction;
import parlor.snake.engine.Field;
import parlor.snake.engine.SnakeState;

/** The levels of a computer snake among others. The same position always gets the same answer. */
public enum Rival {
    /** It makes for the nearest diamond, sees no trap, and now and then turns too late. */
    EASY,
    /** It keeps out of traps and head-on crashes. */
    MEDIUM,
    /** It looks ahead for ways to take room from the others. */
    BEST;

    /** Chooses a direction, never straight back. */
    public Direction next(Field field, SnakeState state, int seat) {
        return switch (this) {
            case EASY -> new RivalBot(field, state, seat).careless();
            case MEDIUM -> new RivalBot(field, state, seat).careful();
            case BEST -> new TerritorySearch(field, state, seat).best();
        };
    }
}
