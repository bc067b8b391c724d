package parlor.room;

import java.util.List;
import java.util.Optional;
import parlor.game.Outcome;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;
import parlor.ui.draw.Style;
import parlor.ui.draw.Theme;

/** What has happened in a match, in words. The seat is the reader's, or -1 for someone who has none. */
final class MatchNews {
    private MatchNews() {}

    static String begun(TableView view, Member reader) {
        return "Your match with " + view.rivalsOf(view.seatOf(reader)) + " has begun: "
                + view.terms().describe() + ".";
    }

    /** What a player must be called for, if anything. */
    static Optional<String> since(TableView before, TableView now, int seat) {
        String match = now.terms().type().title() + " with " + now.rivalsOf(seat) + ": ";
        if (now.ending() != before.ending()) {
            return Optional.of(match + verdict(now.ending(), now.sides(), seat));
        } else if (now.over() || now.places().get(seat).side().left()) {
            return Optional.empty();
        } else if (now.turn() == seat && before.turn() != seat) {
            return Optional.of(match + "it is your move.");
        } else if (before.adjourned() && !now.adjourned()) {
            return Optional.of(match + "the match goes on.");
        }
        for (int rival = 0; rival < now.places().size(); rival++) {
            TableView.Place was = before.places().get(rival);
            TableView.Place is = now.places().get(rival);
            if (rival != seat && is.side().offersDraw() && !was.side().offersDraw()) {
                return Optional.of(match + is.name() + " offers a draw.");
            } else if (rival != seat && now.adjourned() && is.present() && !was.present()) {
                return Optional.of(match + is.name() + " is back, and waits for you.");
            }
        }
        return Optional.empty();
    }

    static String verdict(Ending ending, List<SavedMatch.Side> sides, int seat) {
        int winner = sides.stream().map(SavedMatch.Side::outcome).toList().indexOf(Outcome.WON);
        if (!ending.hasResult()) {
            return ending == Ending.ABORTED ? "Aborted." : "Abandoned.";
        } else if (winner < 0) {
            return "A draw.";
        }
        String how = ending == Ending.TIME ? " on time" : "";
        return winner == seat
                ? "You win" + how + "!"
                : sides.get(winner).member().name() + " wins" + how + ".";
    }

    /** Why it ended, unless the board or the verdict says that. */
    static String reason(Ending ending, List<SavedMatch.Side> sides, int seat) {
        List<Member> left = sides.stream()
                .filter(SavedMatch.Side::left)
                .map(SavedMatch.Side::member)
                .toList();
        boolean onlyReader = seat >= 0 && left.equals(List.of(sides.get(seat).member()));
        String who = left.isEmpty() || onlyReader ? "You" : Member.names(left);
        return switch (ending) {
            case RESIGNATION -> who + " resigned.";
            case ABSENCE -> who + " did not come back in time.";
            case AGREEMENT -> "Both agreed to it.";
            case ABORTED -> "It is not kept or rated.";
            case ABANDONED -> "Its players did not meet again, so it is not rated.";
            case NONE, RULES, TIME -> "";
        };
    }

    static Style style(List<SavedMatch.Side> sides, int seat) {
        Outcome own = seat < 0 ? Outcome.DRAW : sides.get(seat).outcome();
        return own == Outcome.WON ? Theme.GOOD : own == Outcome.LOST ? Theme.BAD : Theme.NOTICE;
    }
}
