package parlor.snake.engine;

import java.util.List;

/**
 * A state of a match of several rounds.
 *
 * @param play the round, which stands still once it is over
 * @param wins by seat, with the round that has just ended
 * @param round its number, from 1
 * @param rest for how many more ticks nothing moves: after a round, and before the next
 */
public record RoundsState(int tick, SnakeState play, List<Integer> wins, int round, int rest) {}
