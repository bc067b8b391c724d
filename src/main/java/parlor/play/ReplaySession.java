package parlor.play;

import java.util.List;
import java.util.Optional;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.MatchView;
import parlor.game.Playback;
import parlor.game.review.Judgement;
import parlor.ui.Host;
import parlor.ui.Scene;

/** A saved game, at a position that the viewer chooses. It takes no moves. */
public final class ReplaySession<S, M> extends Session<S, M> {
    private final Game<S, M> game;
    private final Playback<S, M> playback;
    private final List<Seat> seats;
    private boolean onlyMoves;
    private Optional<Judgement<M>> judgement = Optional.empty();

    /** Checks every move of the log's text. */
    public ReplaySession(Game<S, M> game, long seed, String log, Stop stop) {
        this.game = game;
        this.playback = new Playback<>(game.rules(), seed, log, stop);
        this.seats = Seat.watched(game.seats());
    }

    /** The game's own scene, showing this replay. */
    public Scene scene(Host host) {
        return ClockScene.of(host, game, this, game.clock());
    }

    public Game<S, M> game() {
        return game;
    }

    /** The newest move in words. A game that moves by the clock has its tick instead. */
    public String lastMoveInWords() {
        MatchView<S, M> shown = match();
        if (game.ticking().isPresent()) {
            return "Tick " + Words.number(shown.length());
        }
        return shown.moves()
                .lastBy(seat -> true)
                .map(last -> game.moveInWords(shown.number(), last))
                .orElse("The start");
    }

    public Playback<S, M> playback() {
        return playback;
    }

    public void seek(int position) {
        seek(position, Optional.empty());
    }

    public void advance() {
        playback.advance();
        tellListeners();
    }

    @Override
    public boolean isHindsight() {
        return playback.end().over() && !onlyMoves;
    }

    /** For a log from which all but the moves was left out, so that counts of its clicks would be wrong. */
    public ReplaySession<S, M> ofMovesOnly() {
        onlyMoves = true;
        return this;
    }

    /** Shows a position, with what a review says of the move that came next. */
    public void seek(int position, Optional<Judgement<M>> said) {
        judgement = said;
        playback.seek(position);
        tellListeners();
    }

    @Override
    public Optional<Judgement<M>> judgement() {
        return judgement;
    }

    @Override
    public MatchView<S, M> match() {
        return playback.shown();
    }

    @Override
    public List<Seat> seats() {
        return seats;
    }

    @Override
    public SeriesScore series() {
        return SeriesScore.none(seats.size());
    }

    @Override
    public Phase phase() {
        return Phase.RUNNING;
    }

    @Override
    public Optional<Controls<S, M>> controls() {
        return Optional.empty();
    }

    @Override
    protected Optional<String> submit(int seat, M move) {
        throw new IllegalStateException("nobody holds a seat in a replay");
    }
}
