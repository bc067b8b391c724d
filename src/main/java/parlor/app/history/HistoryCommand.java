package parlor.app.history;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import parlor.app.catalog.GameCatalog;
import parlor.app.launch.GameLibrary;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.Json;
import parlor.option.Options;
import parlor.store.record.GameListing;
import parlor.store.record.GameSummary;
import parlor.ui.draw.Columns;

public record HistoryCommand(GameLibrary saved, GameCatalog catalog) {

    private record Report(
            @Nullable Long id,
            Optional<String> played,
            String game,
            String outcome,
            int moves,
            double seconds,
            boolean assisted,
            List<String> options,
            boolean onTime,
            Optional<String> players,
            Optional<Boolean> damaged) {}

    public Command command() {
        return Command.running("List the games that were played, oldest first.", this::run)
                .taking(GameCatalog.GAME, CommonOptions.JSON)
                .forVisitors()
                .withExamples("parlor history", "parlor history mines --json");
    }

    private int run(Options options, Console console) {
        Predicate<String> wanted = catalog.filter(options);
        List<GameListing> games = saved.all().stream()
                .filter(listing -> wanted.test(listing.summary().game()))
                .toList();
        Set<List<String>> soundWords = new HashSet<>();
        for (GameListing listing : games) {
            Optional<String> played = Optional.of(listing.played().toString());
            boolean damaged = saved.isDamaged(listing, soundWords);
            boolean onTime = !damaged && saved.endedOnTime(listing, console.stop());
            console.out()
                    .line(
                            options.get(CommonOptions.JSON)
                                    ? asJson(listing.id(), played, listing.summary(), onTime, damaged)
                                    : asText(listing, onTime, damaged));
        }
        if (games.isEmpty() && !options.get(CommonOptions.JSON)) {
            console.out().line("No games yet");
        }
        return Exit.DONE;
    }

    static String details(GameSummary summary) {
        return Columns.harmless(Columns.padRight(Words.count(summary.moves(), "move"), 12)
                        + Columns.padLeft(Words.clock(summary.elapsed()), 7) + "  "
                        + tag(summary)
                        + summary.playersInRoom().map(players -> players + "  ").orElse("")
                        + Words.command(summary.options()))
                .stripTrailing();
    }

    private static String tag(GameSummary summary) {
        if (summary.key().isDaily() && !summary.helped()) {
            return "(daily) ";
        }
        return summary.assisted() ? "(helped) " : "";
    }

    private static String asText(GameListing listing, boolean onTime, boolean damaged) {
        GameSummary summary = listing.summary();
        String outcome = Words.of(summary.outcome()) + (onTime ? " on time " : "");
        return Columns.padLeft(Long.toString(listing.id()), 5) + "  "
                + LocalDate.ofInstant(listing.played(), ZoneId.systemDefault()) + "  "
                + Columns.padRight(Columns.harmless(summary.game()) + " ", 11)
                + Columns.padRight(outcome, 12)
                + (damaged ? "(damaged)" : details(summary));
    }

    /** A game from a file has no id, and no time at which it was played. */
    static String asJson(
            @Nullable Long id, Optional<String> played, GameSummary game, boolean onTime, boolean damaged) {
        double seconds = (double) game.elapsed().toMillis() / 1000;
        String outcome = Words.of(game.outcome());
        return Json.of(new Report(
                id,
                played,
                game.game(),
                outcome,
                game.moves(),
                seconds,
                game.assisted(),
                game.options(),
                onTime,
                game.playersInRoom(),
                damaged ? Optional.of(true) : Optional.empty()));
    }
}
