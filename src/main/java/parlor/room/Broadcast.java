package parlor.room;

import parlor.game.MatchView;
import parlor.play.Game;
import parlor.play.SeriesScore;
import parlor.play.local.LocalSession;

/** A game at one keyboard, as its watchers get it. The player's thread publishes, and any thread may read. */
public final class Broadcast<S, M> {
    private final LocalSession<S, M> session;
    private final Game<S, M> game;
    private final SeriesScore series;
    private volatile MatchView<S, M> view;

    public Broadcast(LocalSession<S, M> session) {
        this.session = session;
        this.game = session.game();
        this.series = session.series();
        this.view = session.match();
    }

    /** Whether it still fits the session. If the players or the score have changed, watchers need a new one. */
    public boolean isOf(LocalSession<?, ?> playing) {
        return session.equals(playing) && game.equals(session.game()) && series.equals(session.series());
    }

    /** Returns whether anything has changed. */
    public boolean publish() {
        MatchView<S, M> before = view;
        view = session.match();
        return !view.equals(before);
    }

    public Game<S, M> game() {
        return game;
    }

    public SeriesScore series() {
        return series;
    }

    public MatchView<S, M> view() {
        return view;
    }
}
