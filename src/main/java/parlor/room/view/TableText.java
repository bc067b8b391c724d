package parlor.room.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import parlor.game.Outcome;
import parlor.play.offer.MatchType;
import parlor.room.Room;
import parlor.room.rules.MatchNews;
import parlor.room.rules.TableView;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.store.record.RatingChange;
import parlor.store.record.SavedMatch;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** What the screens say of a table. The reader's seat is left out for a watcher. */
final class TableText {
    private static final int BAR = 30;

    private TableText() {}

    /** Such as "15x15, 5 in a row, 10+5, rated · ada (1662?) starts, ben (1500?)". */
    static Text terms(Room room, TableView table) {
        List<String> players = new ArrayList<>();
        for (Member player : table.members()) {
            Optional<String> rating =
                    table.rated() ? room.ratingOf(player, table.terms().game()) : Optional.empty();
            boolean starts = players.isEmpty() && table.terms().type().form() == MatchType.Form.TURNS;
            if (starts || rating.isPresent()) {
                players.add(player.name() + rating.map(label -> " " + label).orElse("") + (starts ? " starts" : ""));
            }
        }
        return Text.of(
                table.terms().conditions(table.members())
                        + (players.isEmpty() ? "" : " · " + String.join(", ", players)),
                Theme.MUTED);
    }

    /** The game's own figures. In a game of turns they begin with the two clocks, and a slow line is marked beside its own. */
    static List<Text> status(TableView table, List<Text> game) {
        List<Text> figures = new ArrayList<>();
        MatchType.Form form = table.terms().type().form();
        for (int seat = 0; seat < table.places().size(); seat++) {
            TableView.Place place = table.places().get(seat);
            Text figure = switch (form) {
                case TURNS -> game.get(seat);
                case RACE -> Text.figure(place.name(), Columns.padLeft(place.percent() + "%", 4));
                case TICKED -> Text.of(place.name());
            };
            if (place.slow()) {
                figures.add(figure.and(" slow line", Theme.NOTICE));
            } else if (form != MatchType.Form.TICKED) {
                figures.add(figure);
            }
        }
        switch (form) {
            case TURNS -> figures.addAll(game.subList(2, table.rounds() == 0 ? 2 : game.size()));
            case RACE -> figures.addAll(game.stream().limit(2).toList());
            case TICKED -> figures.addAll(0, game);
        }
        return figures;
    }

    /** How the match ended, with the figures of the game's own panel. */
    static Optional<ResultPanel> result(TableView table, OptionalInt reader, Optional<ResultPanel> game) {
        if (table.ending() == Ending.NONE) {
            return game;
        }
        List<SavedMatch.Side> sides = table.sides();
        Text verdict = Text.of(
                MatchNews.verdict(table.ending(), sides, reader),
                style(reader.isPresent() ? sides.get(reader.getAsInt()).outcome() : Outcome.DRAW));
        String reason = MatchNews.reason(table, reader);
        // Where a window has room for only one line of the result, that line must give the reason.
        ResultPanel panel = new ResultPanel(
                reason.isEmpty() ? verdict : verdict.and(" " + reason),
                game.map(ResultPanel::figures).orElse(List.of()),
                List.of());
        Optional<RatingChange> rating =
                reader.isPresent() ? sides.get(reader.getAsInt()).rating() : Optional.empty();
        if (rating.isPresent()) {
            panel = panel.figure(
                    "Rating",
                    rating.get().rating() + " (" + (rating.get().gain() < 0 ? "" : "+")
                            + rating.get().gain() + ")");
        }
        return Optional.of(
                table.ending().hasResult() && table.tournament().isEmpty()
                        ? panel.note(Text.of(score(table), Theme.STRONG))
                        : panel);
    }

    /** The message line: the game's own, with what the table has to add, or what it has to say in its place. */
    static Text message(TableView table, OptionalInt reader, Text game) {
        return switch (table.phase()) {
            case ENDED, CLOSED -> Text.EMPTY;
            case SAVING -> Text.of("The match is over. Its result shows once it is saved.", Theme.MUTED);
            case RESTARTING ->
                Text.of("Ready! ", Theme.NOTICE)
                        .and("The match goes on in three seconds. ")
                        .and(game);
            case ADJOURNED -> adjourned(table, reader);
            case PLAYING -> playing(table, reader, game);
        };
    }

    static List<Text> bars(TableView table) {
        int width = table.places().stream()
                .mapToInt(place -> Columns.of(place.name()))
                .max()
                .orElseThrow();
        List<Text> lines = new ArrayList<>();
        for (TableView.Place place : table.places()) {
            lines.add(Text.of(Columns.padRight(place.name(), width + 2), Theme.STRONG)
                    .and(Text.bar(place.percent(), 100, BAR))
                    .and(Columns.padLeft(place.percent() + "%", 5)));
            lines.add(Text.EMPTY);
        }
        return lines;
    }

    static Style style(Outcome own) {
        return switch (own) {
            case WON -> Theme.GOOD;
            case LOST -> Theme.BAD;
            default -> Theme.NOTICE;
        };
    }

    private static Text adjourned(TableView table, OptionalInt reader) {
        List<Member> absent = table.places().stream()
                .filter(place -> !place.present() && !place.side().left())
                .map(TableView.Place::member)
                .toList();
        String turn = "";
        if (table.turn().isPresent()) {
            turn = table.turn().equals(reader)
                    ? "It is your turn. "
                    : table.places().get(table.turn().getAsInt()).name() + " is to move. ";
        }
        return Text.of(turn)
                .and(
                        "The match waits" + (absent.isEmpty() ? "" : " for " + Member.names(absent))
                                + ", with its clocks stopped.",
                        Theme.NOTICE);
    }

    private static Text playing(TableView table, OptionalInt reader, Text game) {
        for (int seat = 0; seat < table.places().size(); seat++) {
            TableView.Place place = table.places().get(seat);
            if (place.heldFor().isPresent()) {
                return Text.of(
                        place.name() + " has lost the line. The seat is held for "
                                + place.heldFor().getAsLong() + " s."
                                + (place.onAutopilot() ? " The computer plays." : ""),
                        Theme.NOTICE);
            } else if (place.side().offer() != SavedMatch.Offer.NONE) {
                return Text.of(MatchNews.offer(place, reader.equals(OptionalInt.of(seat))) + " ", Theme.NOTICE)
                        .and(game);
            }
        }
        if (reader.isPresent() && table.places().get(reader.getAsInt()).onAutopilot()) {
            return game.and("  The computer plays until you move.", Theme.NOTICE);
        }
        return game;
    }

    private static String score(TableView table) {
        return table.places().stream()
                .map(place -> place.name() + " " + (place.wins() + (place.side().outcome() == Outcome.WON ? 1 : 0)))
                .collect(Collectors.joining(", ", "", "."));
    }
}
