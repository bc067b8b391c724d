package parlor.game.review;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import parlor.base.Stop;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.game.Outcome;
import parlor.game.Rules;

/** Takes a reviewer through the moves that stand in a match, one at a time. */
public final class Review<S, M> {
    private final MatchView<S, M> end;
    private final Reviewer<S, M> reviewer;
    private final Iterator<Entry.Moved<M>> moves;
    private final List<Move<M>> judged = new ArrayList<>();
    private S state;
    private int played;
    private int bySeats;
    private boolean prepared;
    private Duration lastAt = Duration.ZERO;

    /**
     * A move that was judged.
     *
     * @param number as {@link Rules#number} gives it
     * @param position how many moves came before it, with chance's
     * @param time since the move before
     */
    public record Move<M>(int number, int position, Duration time, Judgement<M> judgement) {
        public double seconds() {
            return (double) time.toMillis() / 1000;
        }

        public Verdict verdict() {
            return judgement.verdict();
        }

        public int seat() {
            return judgement.played().seat();
        }
    }

    public Review(MatchView<S, M> end, Reviewer<S, M> reviewer) {
        this.end = end;
        this.reviewer = reviewer;
        this.moves = end.moves().toList().iterator();
        this.state = end.rules().start();
    }

    /** The next move that takes a verdict. Nothing comes at the end, or once the stop is requested. */
    public Optional<Move<M>> next(Stop stop) {
        if (!prepared) {
            prepared = true;
            reviewer.prepare(end, stop);
        }
        while (moves.hasNext() && !stop.requested()) {
            Entry.Moved<M> move = moves.next();
            Optional<Judgement<M>> judgement = Optional.empty();
            Duration time = move.at().minus(lastAt);
            S after = end.rules().apply(state, move.seat(), move.move()).orThrow();
            int number = 0;
            if (move.seat() != Rules.CHANCE) {
                lastAt = move.at();
                number = end.rules().number(after, ++bySeats);
                judgement = reviewer.judge(number, state, move, stop);
            }
            state = after;
            played++;
            if (judgement.isPresent() && !stop.requested()) {
                judged.add(new Move<>(number, played - 1, time, judgement.get()));
                return Optional.of(judged.get(judged.size() - 1));
            }
        }
        return Optional.empty();
    }

    /** Each seat's accuracy, the moment that decided the game, and around them the reviewer's own findings. */
    public List<Reviewer.Finding> summary(List<String> seatNames) {
        List<Reviewer.Finding> findings = new ArrayList<>(reviewer.leadingFindings(end));
        for (int seat = 0; seat < seatNames.size(); seat++) {
            findings.add(Reviewer.Finding.of(
                    seatNames.size() == 1 ? "Accuracy" : "Accuracy of " + seatNames.get(seat), accuracy(seat)));
        }
        decisive()
                .ifPresent(move -> findings.add(new Reviewer.Finding(
                        decisiveLabel(),
                        move.number() + ". "
                                + end.rules()
                                        .notation()
                                        .inWords(move.judgement().played().move()),
                        OptionalInt.of(move.number()))));
        findings.addAll(reviewer.findings(end));
        return findings;
    }

    /** One who resigns or runs out of time may have stood well, in spite of their errors. */
    private String decisiveLabel() {
        if (!end.over()) {
            return "Last error";
        }
        return end.awardedTo().isPresent() ? "Worst error" : "Decided by";
    }

    /** The share of a seat's moves that were no error, without those that were forced or not judged, rounded down so that 100% means none was. */
    private String accuracy(int seat) {
        List<Verdict> known = judged.stream()
                .filter(move -> move.seat() == seat)
                .map(Move::verdict)
                .filter(verdict -> verdict != Verdict.UNKNOWN && verdict != Verdict.FORCED)
                .toList();
        return known.isEmpty()
                ? "unknown"
                : 100 * known.stream().filter(verdict -> !verdict.isError()).count() / known.size() + "%";
    }

    /** The last error or guess of a seat that did not win. A lost seat's blunder counts before its later mistakes. */
    private Optional<Move<M>> decisive() {
        boolean alone = !end.rules().hasTurns();
        Move<M> found = null;
        for (Move<M> move : judged) {
            boolean risky = move.verdict().isError() || (move.verdict() == Verdict.GUESS && end.over());
            if (risky
                    && reviewer.changedTheGame(move.number())
                    && end.outcome(move.seat()) != Outcome.WON
                    && (alone || found == null || move.verdict().compareTo(found.verdict()) >= 0)) {
                found = move;
            }
        }
        return Optional.ofNullable(found);
    }

    public boolean hasLines() {
        return reviewer.hasLines();
    }
}
