package parlor.app;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import parlor.game.BadInputException;
import parlor.game.Entry;
import parlor.game.LogText;
import parlor.game.MatchView;
import parlor.game.Review;
import parlor.game.Reviewer;
import parlor.game.Stop;
import parlor.play.Game;
import parlor.play.ReplaySession;
import parlor.play.Seat;
import parlor.store.SavedGame;
import parlor.ui.Scene;
import parlor.ui.Stage;

/** All that a review goes through: a game that has a reviewer, and how it ended. */
record GameReview<S, M>(Game<S, M> game, MatchView<S, M> end) {
    /** Checks every move. */
    static <S, M> GameReview<S, M> of(Game<S, M> game, SavedGame saved, Stop stop) {
        if (game.reviewer().isEmpty()) {
            throw new BadInputException(saved.summary().game() + " has no review: watch its replay instead");
        }
        return new GameReview<>(
                game, saved.restore(game.rules(), () -> Duration.ZERO, stop).view());
    }

    /** Does the slow part at once, and returns what makes the scene. */
    Function<Stage, Scene> scene(Stop stop) {
        // Without the moves that were taken back, a position in the replay is a number of moves.
        List<Entry<M>> entries = new ArrayList<>(end.moves().toList());
        end.awardedTo().ifPresent(seat -> entries.add(new Entry.Awarded<>(end.elapsed(), seat)));
        String standing = LogText.write(entries, Duration.ZERO, game.rules().notation());
        ReplaySession<S, M> replay = new ReplaySession<>(game, end.seed(), standing, stop);
        return stage -> new ReviewScene<>(stage, this, replay);
    }

    Review<S, M> begin() {
        return new Review<>(end, reviewer());
    }

    Reviewer<S, M> reviewer() {
        return game.reviewer().orElseThrow().get();
    }

    List<String> seatNames() {
        return game.seats().stream().map(Seat::name).toList();
    }

    String text(M move) {
        return game.rules().notation().write(move);
    }

    String heading(Review.Move<M> move) {
        return game.moveInWords(move.number(), move.judgement().played());
    }
}
