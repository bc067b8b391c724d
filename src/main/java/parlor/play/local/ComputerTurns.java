package parlor.play.local;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.ChessClock;
import parlor.game.MatchView;
import parlor.play.Bot;
import parlor.play.Game;
import parlor.play.Seat;
import parlor.ui.Alarm;
import parlor.ui.BackgroundJob;
import parlor.ui.Services;

/** Has the computer think in the background, for the seats that it holds in a game of turns and for hints. */
final class ComputerTurns<S, M> {
    /** Between two computers, so that their game can be followed. */
    private static final Duration BETWEEN_MOVES = Duration.ofMillis(400);

    private final Services services;
    private final BackgroundJob job;
    private Optional<Alarm> alarm = Optional.empty();

    ComputerTurns(Services services) {
        this.services = services;
        this.job = services.newJob();
    }

    /** Cancels the search of the last position. If the computer is to move in this one, the taker will get its move. */
    void update(Game<S, M> game, Optional<ChessClock> clock, MatchView<S, M> match, Consumer<M> taker) {
        job.cancel();
        alarm = Optional.empty();
        Bot<S, M> bot = game.bot().orElse(null);
        if (bot != null && game.seats().get(match.turn()).isComputer() && !match.over() && !match.paused()) {

            Runnable move = () -> {
                alarm = Optional.empty();
                think(
                        () -> withinBudget(bot.thinkingTime(), clock, match),
                        (rng, stop) -> bot.move(match.state(), rng, stop),
                        taker);
            };
            if (game.seats().stream().allMatch(Seat::isComputer)) {
                alarm = Optional.of(
                        new Alarm(services.clock().now().plus(withinBudget(BETWEEN_MOVES, clock, match)), move));
            } else {
                move.run();
            }
        }
    }

    void suggest(Bot<S, M> bot, S state, Consumer<M> taker) {
        think(bot::thinkingTime, (rng, stop) -> bot.suggestion(state, rng, stop), taker);
    }

    Optional<Alarm> alarm() {
        return alarm;
    }

    private static Duration withinBudget(Duration wanted, Optional<ChessClock> clock, MatchView<?, ?> match) {
        if (clock.isEmpty()) {
            return wanted;
        }
        Duration budget = clock.get().budget(match);
        return budget.compareTo(wanted) < 0 ? budget : wanted;
    }

    private void think(Supplier<Duration> time, BiFunction<Rng, Stop, M> choice, Consumer<M> taker) {
        Rng rng = services.random();
        job.run(
                cancelled -> {
                    // The time runs from here, since the job may have had to wait for a thread.
                    Stop late = services.clock().stopAfter(time.get());
                    return choice.apply(rng, () -> cancelled.requested() || late.requested());
                },
                taker);
    }
}
