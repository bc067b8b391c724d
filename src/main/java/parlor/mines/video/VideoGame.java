package parlor.mines.video;

import java.time.Instant;
import java.util.Optional;
import parlor.mines.engine.Board;

/**
 * The game in a video, in our own terms.
 *
 * @param board with the first opening as its start
 * @param player "" if the video does not say
 * @param noGuess whether its board was dealt so as to need no guess
 * @param log as {@link parlor.game.LogText} writes it
 */
public record VideoGame(Board board, String player, Optional<Instant> date, boolean noGuess, String log) {}
