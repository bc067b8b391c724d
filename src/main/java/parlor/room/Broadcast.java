package parlor.room;

import java.util.Optional;
import parlor.game.MatchView;
import parlor.play.Game;
import parlor.play.Seat;
import parlor.play.SeriesScore;
import parlor.play.local.LocalSession;
import parlor.ui.Services;

/** A game at one keyboard, as its watchers get it. The player's thread publishes, and any thread may read. */
final class Broadcast<S, M> {
    private final LocalSession<S, M> session;
    private final Game<S, M> game;
    private final SeriesScore rounds;
    private volatile MatchView<S, M> view;

    Broadcast(LocalSession<S, M> session) {
        this.session = session;
        this.game = session.game();
        this.rounds = session.series();
        this.view = session.match();
    }

    /** Whether it still fits the session. If the players or the score have changed, watchers need a new one. */
    boolean isOf(LocalSession<?, ?> playing) {
        return session.equals(playing) && game.equals(session.game()) && rounds.equals(session.series());
    }

    /** Returns whether anything has changed. */
    boolean publish() {
        MatchView<S, M> before = view;
        view = session.match();
        return !view.equals(before);
    }

    RoomSession<S, M> watch(Services services) {
        RoomSession.Mover<M> refuse = (seat, move) -> Optional.of("You are only watching.");
        return new RoomSession<>(services, game, () -> view, Seat.watched(game.seats()), rounds, refuse);
    }
}
