package parlor.play.local;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.base.Rng;
import parlor.game.Aid;
import parlor.game.ChessClock;
import parlor.game.Match;
import parlor.game.MatchView;
import parlor.game.Rules;
import parlor.play.Controls;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.PastMatches;
import parlor.play.Score;
import parlor.play.Seat;
import parlor.play.SeriesScore;
import parlor.play.Session;
import parlor.ui.Alarm;
import parlor.ui.BackgroundJob;
import parlor.ui.Services;

/**
 * A game at one keyboard, from match to match, with all the controls. How a match moves on is left to {@link TurnSession} or
 * {@link TickedSession}.
 */
public abstract class LocalSession<S, M> extends Session<S, M> implements Controls<S, M> {
    final Services services;
    private final PastResults past;
    private Game<S, M> game;
    private GameKey key;
    private Match<S, M> match;
    private @Nullable Match<S, M> givenUp;
    private SeriesScore series;

    /** The match that counts for the daily game, set once another has followed it. Later matches are practice. */
    private @Nullable Match<S, M> dailyTry;

    LocalSession(Services services, Game<S, M> game, GameKey key, Optional<Match<S, M>> restored, PastResults past) {
        this.services = services;
        this.past = past;
        this.game = game;
        this.key = key.withSetting(game.setting());
        this.series = SeriesScore.none(game.seats().size());
        this.match = restored.isPresent() ? restored.get() : newMatch(game.rules());
    }

    /** Goes on with a restored match, or begins a new one. */
    public static <S, M> LocalSession<S, M> of(
            Services services, Game<S, M> game, GameKey key, Optional<Match<S, M>> restored, PastResults past) {
        if (game.ticking().isPresent()) {
            return new TickedSession<>(services, game, game.ticking().get(), key, restored, past);
        }
        return new TurnSession<>(services, game, game.clock(), key, restored, past);
    }

    /** What is next due, such as a tick or the end of a seat's time. */
    public abstract Optional<Alarm> alarm();

    /** The chess clock that the session runs. */
    public abstract Optional<ChessClock> clock();

    /** Stops the game while the player cannot see it. Returns whether it then waits for {@link #resume}. */
    public abstract boolean pauseIfRunning();

    /** From now on, a new game that moves by the clock starts at its first key. */
    public void waitForKeys() {}

    /** Is told before each frame in which the player can see the game. */
    abstract void shown();

    /** Sets going the match that has just come into play. */
    abstract void begin();

    /** Sets going whatever the match now waits for, and tells the listeners. */
    void changed() {
        if (match().underWay()) {
            givenUp = null;
        }
        tellListeners();
    }

    @Override
    public final Game<S, M> game() {
        return game;
    }

    public final GameKey key() {
        return dailyTry == null || dailyTry.equals(match) ? key : key.withoutDay();
    }

    /** The match in play, for whoever keeps its log. */
    public final Match<S, M> current() {
        return match;
    }

    /** Whether a match can still change: it is in play, or {@link #wayBack} would return to it. */
    public final boolean isOpen(Match<S, M> other) {
        return other.equals(match) || other.equals(givenUp);
    }

    @Override
    public final MatchView<S, M> match() {
        return match.view();
    }

    @Override
    public final List<Seat> seats() {
        return game.seats();
    }

    @Override
    public final SeriesScore series() {
        return series;
    }

    @Override
    public final Optional<Controls<S, M>> controls() {
        return Optional.of(this);
    }

    @Override
    public final boolean canUndo() {
        return match.canUndo(this::holds);
    }

    @Override
    public Optional<M> undo() {
        Optional<M> taken = match.undo(this::holds);
        if (taken.isPresent()) {
            changed();
        }
        return taken;
    }

    @Override
    public final void takeHelp(Aid aid) {
        match.aid(aid);
    }

    @Override
    public final void resign(int seat) {
        match.resume();
        match.award(1 - seat);
        changed();
    }

    @Override
    public final void newGame() {
        newGame(game.rules());
    }

    @Override
    public final void newGame(Rules<S, M> rules) {
        // Where rounds follow by themselves, to ask for a new game is to start the score again.
        series = game.ticking().isPresent() ? SeriesScore.none(seats().size()) : series.after(match());
        if (match().inProgress()) {
            match.pause();
            givenUp = match;
        } else if (match().over() && game.swapped().isPresent()) {
            adopt(game.swapped().get().get());
            series = series.swapped();
        }
        startNext(rules);
    }

    @Override
    public final void nextRound() {
        series = series.after(match());
        startNext(game.rules());
    }

    /** After this there is no going back to a game that was given up. */
    public final void forgetGivenUp() {
        givenUp = null;
    }

    @Override
    public final Optional<Runnable> wayBack() {
        Match<S, M> left = givenUp;
        if (left == null) {
            return Optional.empty();
        }
        return Optional.of(() -> {
            match = left;
            givenUp = null;
            match.resume();
            begin();
        });
    }

    @Override
    public final void change(Game<S, M> changed) {
        adopt(changed);
        changed();
    }

    @Override
    public final void recallBest(Consumer<Score> taker) {
        GameKey asked = key;
        services.newJob().run(stop -> past.best(asked), taker);
    }

    @Override
    public final <T> void recallMatches(Function<PastMatches, BackgroundJob.Work<T>> summary, Consumer<T> taker) {
        PastResults source = key.known() || key.isDaily() ? PastResults.NONE : past;
        String name = key.game();
        services.newJob().run(stop -> summary.apply(source.matches(name, stop)).run(stop), taker);
    }

    private void adopt(Game<S, M> other) {
        game = other;
        key = key.withOptions(other.options()).withSetting(other.setting());
    }

    private void startNext(Rules<S, M> rules) {
        if (key.isDaily() && dailyTry == null && hasOwnMove()) {
            dailyTry = match;
        }
        match = newMatch(rules);
        begin();
    }

    private boolean hasOwnMove() {
        return match.log().stream()
                .anyMatch(entry -> ownSeats().stream().anyMatch(seat -> match.isMoveBy(seat, entry)));
    }

    /** A daily game's chance comes from its date, so that it is the same for everyone. */
    private Match<S, M> newMatch(Rules<S, M> rules) {
        Rng rng = key.isDaily() && dailyTry == null
                ? new Rng(LocalDate.parse(key.day()).toEpochDay())
                : services.random();
        Match<S, M> fresh = new Match<>(rules, rng, services.clock());
        if (rules.secrecy() == Rules.Secrecy.KNOWN) {
            fresh.aid(Aid.KNOWN_BOARD);
        }
        return fresh;
    }
}
