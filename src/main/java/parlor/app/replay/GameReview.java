package parlor.app.replay;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.game.Entry;
import parlor.game.LogText;
import parlor.game.MatchView;
import parlor.game.review.Review;
import parlor.game.review.Reviewer;
import parlor.play.Game;
import parlor.play.ReplaySession;
import parlor.play.Seat;
import parlor.store.record.SavedGame;

/** All that a review goes through: a game that has a reviewer, and how it ended. */
public record GameReview<S, M>(Game<S, M> game, MatchView<S, M> end) {
    /** Checks every move. */
    public static <S, M> GameReview<S, M> of(Game<S, M> game, SavedGame saved, Stop stop) {
        if (game.reviewer().isEmpty()) {
            throw new BadInputException("this game has no review: watch its replay instead");
        }
        return new GameReview<>(
                game, saved.restore(game.rules(), () -> Duration.ZERO, stop).view());
    }

    public ReplaySession<S, M> replay(Stop stop) {
        // Without the moves that were taken back, a position in the replay is a number of moves.
        List<Entry<M>> entries = new ArrayList<>(end.moves().toList());
        end.awardedTo().ifPresent(seat -> entries.add(new Entry.Awarded<>(end.elapsed(), seat)));
        String standing = LogText.write(entries, Duration.ZERO, game.rules().notation());
        return new ReplaySession<>(game, end.seed(), standing, stop).ofMovesOnly();
    }

    public Review<S, M> begin() {
        return new Review<>(end, reviewer());
    }

    Reviewer<S, M> reviewer() {
        return game.reviewer().orElseThrow().get();
    }

    /** A list of moves has no times. */
    public boolean isTimed() {
        return !end.elapsed().isZero();
    }

    public List<String> seatNames() {
        return game.seats().stream().map(Seat::name).toList();
    }

    public String text(M move) {
        return game.rules().notation().write(move);
    }

    public String inWords(M move) {
        return game.rules().notation().inWords(move);
    }

    public String heading(Review.Move<M> move) {
        return game.moveInWords(move.number(), move.judgement().played());
    }
}
