package parlor.room;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlor.game.Outcome;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.store.record.RatingChange;
import parlor.store.record.SavedMatch;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** What the screens say of a table. */
final class TableText {
    /** Stands for the seat of a reader who has none. */
    static final int WATCHER = -1;

    private static final int BAR = 30;

    private TableText() {}

    /** How the match ended, with the figures of the game's own panel. The seat is the reader's, if they have one. */
    static Optional<ResultPanel> result(TableView view, int own, Optional<ResultPanel> game) {
        if (view.ending() == Ending.NONE) {
            return game;
        }
        List<SavedMatch.Side> sides = view.sides();
        ResultPanel panel = new ResultPanel(
                Text.of(MatchNews.verdict(view.ending(), sides, own), MatchNews.style(sides, own)),
                game.map(ResultPanel::figures).orElse(List.of()),
                List.of());
        Optional<RatingChange> rating =
                own == WATCHER ? Optional.empty() : sides.get(own).rating();
        return Optional.of(rating.map(change -> panel.figure(
                        "Rating", change.rating() + " (" + (change.gain() < 0 ? "" : "+") + change.gain() + ")"))
                .orElse(panel)
                .note(Text.of(MatchNews.reason(view.ending(), sides, own)))
                .note(Text.of(view.ending().hasResult() ? score(view) : "", Theme.STRONG)));
    }

    /** The message line: the game's own, with what the table has to add, or what it has to say in its place. */
    static Text message(TableView view, int own, Text game) {
        if (view.over()) {
            return Text.EMPTY;
        } else if (view.restarting()) {
            return Text.of("Ready! ", Theme.NOTICE)
                    .and("The match goes on in three seconds. ")
                    .and(game);
        } else if (view.adjourned()) {
            List<Member> absent = view.places().stream()
                    .filter(place -> !place.present() && !place.side().left())
                    .map(TableView.Place::member)
                    .toList();
            String turn = view.turn() < 0
                    ? ""
                    : view.turn() == own
                            ? "It is your turn. "
                            : view.places().get(view.turn()).name() + " is to move. ";
            return Text.of(turn)
                    .and(
                            "The match waits" + (absent.isEmpty() ? "" : " for " + Member.names(absent))
                                    + ", with its clocks stopped.",
                            Theme.NOTICE);
        }
        for (int seat = 0; seat < view.places().size(); seat++) {
            TableView.Place place = view.places().get(seat);
            if (place.heldFor().isPresent()) {
                return Text.of(
                        place.name() + " has lost the line. The seat is held for "
                                + place.heldFor().getAsLong() + " s."
                                + (place.onAutopilot() ? " The computer plays." : ""),
                        Theme.NOTICE);
            } else if (place.side().offersDraw()) {
                return Text.of((seat == own ? "You offer" : place.name() + " offers") + " a draw. ", Theme.NOTICE)
                        .and(game);
            }
        }
        return own != WATCHER && view.places().get(own).onAutopilot()
                ? game.and("  The computer plays until you move.", Theme.NOTICE)
                : game;
    }

    static List<Text> progress(TableView view) {
        return view.places().stream()
                .map(place -> Text.figure(place.name(), Columns.padLeft(place.percent() + "%", 4)))
                .toList();
    }

    static List<Text> bars(TableView view) {
        int width = view.places().stream()
                .mapToInt(place -> Columns.of(place.name()))
                .max()
                .orElseThrow();
        return view.places().stream()
                .flatMap(place -> Stream.of(
                        Text.of(Columns.padRight(place.name(), width + 2), Theme.STRONG)
                                .and(Text.bar(place.percent(), 100, BAR))
                                .and(Columns.padLeft(place.percent() + "%", 5)),
                        Text.EMPTY))
                .toList();
    }

    private static String score(TableView view) {
        return view.places().stream()
                .map(place -> place.name() + " " + (place.wins() + (place.side().outcome() == Outcome.WON ? 1 : 0)))
                .collect(Collectors.joining(", ", "", "."));
    }
}
