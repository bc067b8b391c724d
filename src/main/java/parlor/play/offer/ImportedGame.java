package parlor.play.offer;

import java.time.Instant;
import java.util.Optional;
import parlor.option.Invocation;

/**
 * A game from another program's file, in Parlor's own terms.
 *
 * @param played the command that would have played it
 * @param log as {@link parlor.game.LogText} writes it
 * @param player who played it, or "" if the file does not say
 * @param date when it was played, if the file says
 */
public record ImportedGame(Invocation played, String log, String player, Optional<Instant> date) {}
