package parlor.room.rules;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import parlor.game.Outcome;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;

/** What has happened in a match, in words. The reader's seat is left out for someone who has none. */
public final class MatchNews {
    private MatchNews() {}

    static String begun(TableView view, Member reader) {
        return "Your match with " + view.rivalsOf(view.seatOf(reader).orElseThrow()) + " has begun: "
                + view.terms().describe(view.members()) + ".";
    }

    /** What a player must be called for, if anything. */
    static Optional<String> since(TableView before, TableView now, int seat) {
        return change(before, now, seat)
                .map(news -> now.terms().type().title() + " with " + now.rivalsOf(seat) + ": " + news);
    }

    private static Optional<String> change(TableView before, TableView now, int seat) {
        if (now.ending() != before.ending()) {
            return Optional.of(verdict(now.ending(), now.sides(), OptionalInt.of(seat)));
        } else if (now.over() || now.places().get(seat).side().left()) {
            return Optional.empty();
        } else if (now.isTurnOf(seat) && !before.isTurnOf(seat)) {
            return Optional.of("it is your move.");
        } else if (before.phase() == TableView.Phase.ADJOURNED && now.phase() != before.phase()) {
            return Optional.of("the match goes on.");
        }
        for (int rival = 0; rival < now.places().size(); rival++) {
            TableView.Place was = before.places().get(rival);
            TableView.Place is = now.places().get(rival);
            SavedMatch.Offer offer = is.side().offer();
            if (rival != seat
                    && offer != SavedMatch.Offer.NONE
                    && offer != was.side().offer()) {
                return Optional.of(offer(is, false));
            } else if (rival != seat && now.phase() == TableView.Phase.ADJOURNED && is.present() && !was.present()) {
                return Optional.of(is.name() + " is back, and waits for you.");
            }
        }
        return Optional.empty();
    }

    /** The place must have an offer. */
    public static String offer(TableView.Place place, boolean own) {
        if (place.side().offer() == SavedMatch.Offer.DRAW) {
            return (own ? "You offer" : place.name() + " offers") + " a draw.";
        }
        return (own ? "You ask" : place.name() + " asks") + " to take back a move.";
    }

    public static String verdict(Ending ending, List<SavedMatch.Side> sides, OptionalInt reader) {
        OptionalInt winner = IntStream.range(0, sides.size())
                .filter(seat -> sides.get(seat).outcome() == Outcome.WON)
                .findFirst();
        if (!ending.hasResult()) {
            return ending == Ending.ABORTED ? "Aborted." : "Abandoned.";
        } else if (winner.isEmpty()) {
            return "A draw.";
        }
        String how = ending == Ending.TIME ? " on time" : "";
        return winner.equals(reader)
                ? "You win" + how + "!"
                : sides.get(winner.getAsInt()).member().name() + " wins" + how + ".";
    }

    /** Why it ended, unless the board or the verdict says that. */
    public static String reason(TableView view, OptionalInt reader) {
        String left = who(view, reader, seat -> view.places().get(seat).side().left());
        return switch (view.ending()) {
            case RESIGNATION -> left + " resigned.";
            case ABSENCE -> left + " did not come back in time.";
            case AGREEMENT -> "Both agreed to it.";
            case ABORTED -> view.tournament().isPresent() ? left + " forfeited the game." : "It is not kept or rated.";
            case ABANDONED -> "It was not finished, so it is not rated.";
            case TIME ->
                view.places().get(0).side().outcome() == Outcome.DRAW
                        ? "Time ran out, but the other side could no longer win."
                        : "";
            case RULES -> view.isRace() ? raceReason(view, reader) : "";
            case NONE -> "";
        };
    }

    private static String raceReason(TableView view, OptionalInt reader) {
        IntPredicate lostAlone = seat ->
                view.boardOf(seat).awardedTo().isEmpty() && view.boardOf(seat).outcome(0) == Outcome.LOST;
        if (IntStream.range(0, view.places().size()).anyMatch(lostAlone)) {
            return who(view, reader, lostAlone) + " " + view.terms().board().ownLoss() + ".";
        }
        return who(view, reader, seat -> view.boardOf(seat).outcome(0) == Outcome.WON) + " finished first.";
    }

    private static String who(TableView view, OptionalInt reader, IntPredicate seats) {
        List<Integer> chosen =
                IntStream.range(0, view.places().size()).filter(seats).boxed().toList();
        if (chosen.isEmpty() || chosen.equals(reader.stream().boxed().toList())) {
            return "You";
        }
        return Member.names(chosen.stream().map(view.members()::get).toList());
    }
}
