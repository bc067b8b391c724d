package parlor.play;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import parlor.game.MatchView;

/**
 * The timing of a game that moves by the clock.
 *
 * @param ticker makes a fresh one, with no move waiting
 * @param readyTime the wait before the first tick, and after a pause
 * @param restartDelay how long a finished match shows before the next begins; if empty, it stays until the player asks
 */
public record Ticking<S, M>(
        Supplier<Ticker<S, M>> ticker,
        Duration readyTime,
        Function<MatchView<S, M>, Optional<Duration>> restartDelay) {}
