package parlor.room;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import parlor.game.MatchView;
import parlor.game.Rules;
import parlor.play.ClockScene;
import parlor.play.Controls;
import parlor.play.Game;
import parlor.play.Seat;
import parlor.play.SeriesScore;
import parlor.play.Session;
import parlor.play.SlowDeal;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.Services;

/**
 * One screen's part in a match that is written elsewhere: at a table, or by a player who is being watched. It shows
 * the views that the writer publishes, so nothing is drawn under a lock.
 */
final class RoomSession<S, M> extends Session<S, M> {
    private final Game<S, M> game;
    private final Supplier<MatchView<S, M>> source;
    private final List<Seat> seats;
    private final SeriesScore rounds;
    private final Mover<M> mover;
    private final SlowDeal<S, M> deal;
    private MatchView<S, M> match;

    /** Sends a move to the match's writer, and returns why not if it is refused. */
    @FunctionalInterface
    interface Mover<M> {
        Optional<String> play(int seat, M move);
    }

    RoomSession(
            Services services,
            Game<S, M> game,
            Supplier<MatchView<S, M>> source,
            List<Seat> seats,
            SeriesScore rounds,
            Mover<M> mover) {
        this.game = game;
        this.source = source;
        this.seats = seats;
        this.rounds = rounds;
        this.mover = mover;
        this.deal = new SlowDeal<>(services.newJob());
        this.match = source.get();
    }

    /** The game's own scene, showing this session. */
    Scene scene(Host host) {
        return ClockScene.of(host, game, this, game.clock());
    }

    /** Takes the newest view. It is called before each frame, so that a frame shows one view throughout. */
    void catchUp() {
        MatchView<S, M> before = match;
        match = source.get();
        if (!ownSeats().isEmpty()) {
            deal.update(match, move -> send(Rules.CHANCE, move));
        }
        if (!match.moves().equals(before.moves())
                || match.length() != before.length()
                || match.over() != before.over()) {
            tellListeners();
        }
    }

    @Override
    public MatchView<S, M> match() {
        return match;
    }

    @Override
    public List<Seat> seats() {
        return seats;
    }

    @Override
    public SeriesScore series() {
        return rounds;
    }

    @Override
    public Phase phase() {
        boolean waits = game.ticking().isPresent() && !match.underWay() && !match.over();
        return match.paused() ? Phase.PAUSED : waits ? Phase.READY : Phase.RUNNING;
    }

    @Override
    public Optional<Controls<S, M>> controls() {
        return Optional.empty();
    }

    @Override
    protected Optional<String> submit(int seat, M move) {
        return deal.defers(() -> submit(seat, move)) ? Optional.empty() : send(seat, move);
    }

    private Optional<String> send(int seat, M move) {
        Optional<String> refusal = mover.play(seat, move);
        catchUp();
        return refusal;
    }
}
