package parlor.play;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.game.Aid;
import parlor.game.ChessClock;
import parlor.game.DealtRules;
import parlor.game.Match;
import parlor.game.MatchView;
import parlor.game.Rng;
import parlor.game.Rules;
import parlor.game.TurnRules;
import parlor.ui.Alarm;
import parlor.ui.BackgroundJob;
import parlor.ui.Services;

/** A game at one keyboard, from match to match. It runs the ticks and the computer's seats, and has all the controls. */
public final class LocalSession<S, M> extends Session<S, M> implements Controls<S, M> {
    private final Services services;
    private final Function<GameKey, BackgroundJob.Work<Score>> storedBest;
    private final ComputerTurns<S, M> computer;
    private final SlowDeal<S, M> deal;
    private Game<S, M> game;
    private GameKey key;
    private Match<S, M> match;
    private @Nullable Match<S, M> givenUp;
    private @Nullable LocalTicks<S, M> ticks;
    private Optional<ChessClock> clock;
    private Rounds rounds;
    private RecentMatches recent = RecentMatches.NONE;

    /** The match that was the one try at a daily game, once another has followed it. Those are for practice. */
    private @Nullable Match<S, M> dailyTry;

    /**
     * Goes on with a restored match, or begins a new one.
     *
     * @param storedBest gives the work that reads the best result from the store
     */
    public LocalSession(
            Services services,
            Game<S, M> game,
            GameKey key,
            Optional<Match<S, M>> restored,
            Function<GameKey, BackgroundJob.Work<Score>> storedBest) {
        this.services = services;
        this.storedBest = storedBest;
        this.computer = new ComputerTurns<>(services);
        this.deal = new SlowDeal<>(services.newJob());
        this.game = game;
        this.clock = game.clock();
        this.key = key.withSetting(game.setting());
        this.rounds = Rounds.none(game.seats().size());
        this.match = restored.isPresent() ? restored.get() : newMatch(game.rules());
        begin();
    }

    @Override
    public Game<S, M> game() {
        return game;
    }

    public GameKey key() {
        return dailyTry == null || dailyTry.equals(match) ? key : key.withoutDay();
    }

    /** The match in play, for whoever keeps its log. */
    public Match<S, M> current() {
        return match;
    }

    /** Whether a match can still change: it is in play, or {@link #goBack} would return to it. */
    public boolean isOpen(Match<S, M> other) {
        return other.equals(match) || other.equals(givenUp);
    }

    @Override
    public MatchView<S, M> match() {
        return match.view();
    }

    @Override
    public List<Seat> seats() {
        return game.seats();
    }

    @Override
    public Rounds rounds() {
        return rounds;
    }

    @Override
    public Phase phase() {
        return ticks != null ? ticks.phase() : match().paused() ? Phase.PAUSED : Phase.RUNNING;
    }

    @Override
    public Optional<Controls<S, M>> controls() {
        return Optional.of(this);
    }

    public Optional<ChessClock> clock() {
        return clock;
    }

    /** Plays a timed game without its clock, as for study. It must come before the scene is made. */
    public void dropClock() {
        clock = Optional.empty();
    }

    /** What is next due: a tick, the next game, a move between two computers, or the end of a seat's time. */
    public Optional<Alarm> alarm() {
        LocalTicks<S, M> running = ticks;
        return running == null
                ? Alarm.earlier(computer.alarm(), timeUp())
                : running.due().map(due -> new Alarm(due, () -> tick(running)));
    }

    /** Stops the clock while the player cannot see the game. Returns whether it then waits for {@link #resume}. */
    public boolean pauseIfRunning() {
        // A computer's first move would start the stopwatch.
        return (ticks != null
                        || match().stopwatch().running()
                        || seats().get(match().turn()).isComputer())
                && pause();
    }

    /** A game of turns without a clock has no key to resume it with, so it goes on as soon as it is seen. */
    void shown() {
        if (game.rules() instanceof TurnRules<S, M> && clock.isEmpty()) {
            resume();
        }
    }

    /** Returns whether the match has ended on time just now. */
    boolean endIfOutOfTime() {
        boolean ended = clock.isPresent() && clock.get().enforce(match);
        if (ended) {
            changed();
        }
        return ended;
    }

    /** A move ends a pause, in a game that waits for its moves. */
    @Override
    protected Optional<String> submit(int seat, M move) {
        if (ticks != null) {
            return ticks.offer(seat, move, ownSeats().size() == 1);
        } else if (deal.defers(() -> submit(seat, move))) {
            return Optional.empty();
        }
        endIfOutOfTime();
        resume();
        return apply(seat, move);
    }

    @Override
    public boolean canUndo() {
        return match.canUndo(this::holds);
    }

    @Override
    public Optional<M> undo() {
        endIfOutOfTime();
        Optional<M> taken = match.undo(this::holds);
        taken.ifPresent(any -> changed());
        return taken;
    }

    @Override
    public boolean pause() {
        if (ticks != null) {
            return ticks.pause();
        }
        endIfOutOfTime();
        boolean paused = match.pause();
        if (paused) {
            updateComputer();
        }
        return paused;
    }

    @Override
    public void resume() {
        if (ticks != null) {
            ticks.resume();
        } else if (match().paused()) {
            match.resume();
            updateComputer();
        }
    }

    @Override
    public void takeHelp(Aid aid) {
        match.aid(aid);
    }

    @Override
    public void suggest(Consumer<M> taker) {
        if (game instanceof BotGame<S, M> bot) {
            takeHelp(Aid.HINT);
            computer.suggest(bot, match.state(), taker);
        }
    }

    @Override
    public void setAutopilot(@Nullable Ticker<S, M> autopilot) {
        if (autopilot != null) {
            takeHelp(Aid.AUTOPILOT);
        }
        requireNonNull(ticks).setAutopilot(autopilot);
    }

    @Override
    public void newGame() {
        newGame(game.rules());
    }

    /** In a ticked game the rounds follow by themselves, so to ask for a new game is to start the score again. */
    @Override
    public void newGame(Rules<S, M> rules) {
        rounds = ticks != null ? Rounds.none(seats().size()) : rounds.after(match());
        if (match().inProgress()) {
            match.pause();
            givenUp = match;
        } else if (match().over() && game instanceof AlternatingGame<S, M> alternating) {
            alternating.swap().ifPresent(this::swapSeats);
        }
        startNext(rules);
    }

    /** After this there is no going back to a game that was given up. */
    public void forgetGivenUp() {
        givenUp = null;
    }

    @Override
    public void nextRound() {
        rounds = rounds.after(match());
        startNext(game.rules());
    }

    @Override
    public boolean canGoBack() {
        return givenUp != null;
    }

    @Override
    public void goBack() {
        match = requireNonNull(givenUp);
        givenUp = null;
        match.resume();
        begin();
    }

    @Override
    public void changeOption(String option, String value, Game<S, M> changed) {
        game = changed;
        key = key.withOption(option, value).withSetting(changed.setting());
        changed();
    }

    @Override
    public void recallBest(Consumer<Score> taker) {
        services.newJob().run(storedBest.apply(key), taker);
    }

    public void recallFrom(RecentMatches stored) {
        recent = stored;
    }

    @Override
    public <T> void recallMatches(Function<List<MatchView<?, ?>>, T> summary, Consumer<T> taker) {
        RecentMatches source = key.known() || key.isDaily() ? RecentMatches.NONE : recent;
        String name = key.game();
        services.newJob().run(stop -> summary.apply(source.of(name, stop)), taker);
    }

    /** Sets going whatever the match now waits for, and tells the listeners. */
    void changed() {
        MatchView<S, M> now = match();
        givenUp = now.underWay() ? null : givenUp;
        deal.update(now, move -> apply(Rules.CHANCE, move));
        updateComputer();
        tellListeners();
    }

    private void updateComputer() {
        computer.update(game, clock, match(), move -> {
            if (!endIfOutOfTime()) {
                match.play(match().turn(), move).orThrow();
                changed();
            }
        });
    }

    private Optional<Alarm> timeUp() {
        MatchView<S, M> now = match();
        return clock.filter(any -> now.stopwatch().running())
                .map(running ->
                        new Alarm(services.clock().now().plus(running.left(now, now.turn())), this::endIfOutOfTime));
    }

    private void swapSeats(AlternatingGame.Swap<S, M> swap) {
        game = swap.game();
        key = key.withSetting(game.setting());
        swap.options().forEach((option, value) -> key = key.withOption(option, value));
        rounds = rounds.swapped();
    }

    private void startNext(Rules<S, M> rules) {
        if (key.isDaily()
                && dailyTry == null
                && match.log().stream()
                        .anyMatch(entry -> ownSeats().stream().anyMatch(seat -> match.isMoveBy(seat, entry)))) {
            dailyTry = match;
        }
        match = newMatch(rules);
        begin();
    }

    private void begin() {
        deal.cancel();
        ticks = game instanceof TickedGame<S, M> ticked ? new LocalTicks<>(services.clock(), ticked, match) : null;
        changed();
    }

    private void tick(LocalTicks<S, M> running) {
        if (match.over()) {
            nextRound();
        } else {
            running.tick();
            changed();
        }
    }

    private Optional<String> apply(int seat, M move) {
        Optional<String> refusal = match.play(seat, move).refusal();
        if (refusal.isEmpty()) {
            changed();
        }
        return refusal;
    }

    /** A daily game's chance comes from its date, so that it is the same for everyone. */
    private Match<S, M> newMatch(Rules<S, M> rules) {
        Rng rng = key.isDaily() && dailyTry == null
                ? new Rng(LocalDate.parse(key.day()).toEpochDay())
                : services.random();
        Match<S, M> match = new Match<>(rules, rng, services.clock());
        if (rules instanceof DealtRules<S, M> dealt && dealt.dealsKnownBoard()) {
            match.aid(Aid.KNOWN_BOARD);
        }
        return match;
    }
}
