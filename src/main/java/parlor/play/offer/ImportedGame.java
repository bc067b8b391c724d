package parlor.play.offer;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import parlor.option.Invocation;
import parlor.option.Options;

/**
 * A game from another program's file, in Parlor's own terms.
 *
 * @param played the command that would have played it
 * @param log as {@link parlor.game.LogText} writes it
 * @param player who played it, or "" if the file does not say
 * @param date when it was played, if the file says
 * @param readings if the file leaves its rules open, the name of each that fits and the options that choose it; the first was taken
 */
public record ImportedGame(
        Invocation played, String log, String player, Optional<Instant> date, Map<String, Options> readings) {}
