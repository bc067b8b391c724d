package parlor.app.history;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
import parlor.play.Score;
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
            Optional<Boolean> damaged,
            Optional<Boolean> imported,
            Optional<Long> points,
            Optional<Map<String, Number>> measures) {}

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
        Map<Long, Score> stored =
                saved.user().store().readOr(Map.of(), kept -> kept.results().scores());
        for (GameListing listing : games) {
            boolean damaged = saved.isDamaged(listing, soundWords);
            boolean onTime = !damaged && saved.endedOnTime(listing, console.stop());
            HistoryRow row = HistoryRow.of(
                    saved, listing, damaged, stored.getOrDefault(listing.id(), Score.NONE), console.stop());
            if (options.get(CommonOptions.JSON)) {
                // An unfinished game has no measures, since they would tell of its hidden board.
                boolean inLog = !damaged
                        && !row.unfinished()
                        && !row.measures().isEmpty()
                        && row.score().measures().isEmpty();
                Score score = inLog ? HistoryRow.scoreFromLog(saved, listing, console.stop()) : row.score();
                console.out()
                        .line(asJson(Optional.of(listing), listing.id(), listing.summary(), onTime, damaged, score));
            } else {
                console.out().line(asText(row, onTime));
            }
        }
        if (games.isEmpty() && !options.get(CommonOptions.JSON)) {
            console.out().line("No games yet");
        }
        return Exit.DONE;
    }

    static String details(GameListing listing, boolean withMoves) {
        GameSummary summary = listing.summary();
        return Columns.harmless(Columns.padRight(withMoves ? Words.count(summary.moves(), "move") : "", 12)
                        + Columns.padLeft(Words.clock(summary.elapsed()), 7) + "  "
                        + (listing.imported() ? "(imported) " : tag(summary))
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

    private static String asText(HistoryRow row, boolean onTime) {
        GameListing listing = row.game();
        GameSummary summary = listing.summary();
        String outcome =
                row.forPoints() ? row.figure() + " " : Words.of(summary.outcome()) + (onTime ? " on time " : "");
        return Columns.padLeft(Long.toString(listing.id()), 5) + "  "
                + LocalDate.ofInstant(listing.played(), ZoneId.systemDefault()) + "  "
                + Columns.padRight(Columns.harmless(summary.game()) + " ", 11)
                + Columns.padRight(outcome, 12)
                + (row.damaged() ? "(damaged)" : details(listing, !row.forPoints()));
    }

    /** A game from a file has no id, and no time at which it was played. */
    static String asJson(
            Optional<GameListing> listing,
            @Nullable Long id,
            GameSummary game,
            boolean onTime,
            boolean damaged,
            Score score) {
        Map<String, Double> measures = score.measures();
        double seconds = (double) game.elapsed().toMillis() / 1000;
        String outcome = Words.of(game.outcome());
        return Json.of(new Report(
                id,
                listing.map(kept -> kept.played().toString()),
                game.game(),
                outcome,
                game.moves(),
                seconds,
                game.assisted(),
                game.options(),
                onTime,
                game.playersInRoom(),
                damaged ? Optional.of(true) : Optional.empty(),
                listing.filter(GameListing::imported).map(any -> true),
                Optional.of(score.points()).filter(points -> points > 0),
                measures.isEmpty() ? Optional.empty() : Optional.of(Json.wholeWherePossible(measures))));
    }
}
