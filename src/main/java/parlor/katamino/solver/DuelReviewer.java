package parlor.katamino.solver;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Entry;
import parlor.game.Outcome;
import parlor.game.review.Judgement;
import parlor.game.review.Reviewer;
import parlor.game.review.Verdict;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.DuelRules;
import parlor.katamino.engine.Placement;

/** Judges a move by who can force a win before it and after it. A duel has no draws, so its one error is a blunder. */
public final class DuelReviewer implements Reviewer<Arrangement, Placement> {
    /** The position after one move is the position before the next. */
    private final Map<Arrangement, DuelBot.Choice> searched = new HashMap<>();

    @Override
    public Optional<Judgement<Placement>> judge(
            int number, Arrangement before, Entry.Moved<Placement> played, Stop stop) {
        Arrangement after = before.with(played.move());
        if (DuelRules.moves(after).findAny().isEmpty()) {
            return Optional.of(Judgement.of(played, Verdict.GOOD, "It leaves no room for another piece."));
        }
        Outcome rival = search(after, stop).foreseen();
        if (rival == Outcome.LOST) {
            return Optional.of(Judgement.of(played, Verdict.GOOD, "It wins by force, whatever the answer."));
        }
        DuelBot.Choice best = search(before, stop);
        if (best.foreseen() == Outcome.LOST) {
            return Optional.of(Judgement.of(played, Verdict.GOOD, "Every move loses against best play."));
        } else if (best.foreseen() == Outcome.WON && rival == Outcome.WON) {
            return Optional.of(
                    Judgement.of(played, Verdict.BLUNDER, "There was a forced win, and now the other player has one.")
                            .withBetter(best.move()));
        }
        return Optional.of(Judgement.of(played, Verdict.UNKNOWN, "Too many moves are left to search them all."));
    }

    private DuelBot.Choice search(Arrangement board, Stop stop) {
        return searched.computeIfAbsent(board, any -> DuelBot.choose(board, new Rng(0), stop));
    }
}
