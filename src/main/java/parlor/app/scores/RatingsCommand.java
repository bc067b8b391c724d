package parlor.app.scores;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import parlor.app.catalog.GameCatalog;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.game.Glicko2;
import parlor.option.Options;
import parlor.store.tables.Ratings;
import parlor.store.write.StoreThread;
import parlor.ui.draw.Columns;

public record RatingsCommand(StoreThread storeThread, GameCatalog catalog) {

    private record Report(
            String game, String name, int rating, int won, int lost, int drawn, long deviation, boolean provisional) {}

    public Command command() {
        return Command.running(
                        "Show the ratings of a room's players, the highest first. Provisional ones follow, without places.",
                        this::run)
                .taking(GameCatalog.GAME, CommonOptions.JSON)
                .forVisitors()
                .withExamples("ssh -p 2222 ada@host ratings", "parlor ratings gomoku --json");
    }

    private int run(Options options, Console console) {
        Predicate<String> wanted = catalog.filter(options);
        List<Ratings.Standing> ladder =
                storeThread
                        .readOr(
                                List.<Ratings.Standing>of(),
                                store -> store.ratings().ladder())
                        .stream()
                        .filter(standing -> wanted.test(standing.game()))
                        .toList();
        int nameWidth = ladder.stream()
                .mapToInt(standing -> Columns.of(standing.member().name()))
                .max()
                .orElse(0);
        Map<String, Integer> places = new HashMap<>();
        for (Ratings.Standing standing : ladder) {
            Glicko2 rating = standing.rating();
            Ratings.Totals totals = standing.totals();
            String name = standing.member().name();
            String place = rating.isProvisional() ? "" : places.merge(standing.game(), 1, Integer::sum) + ". ";
            console.out()
                    .line(CommonOptions.jsonOr(
                            options,
                            new Report(
                                    standing.game(),
                                    name,
                                    rating.rounded(),
                                    totals.won(),
                                    totals.lost(),
                                    totals.drawn(),
                                    Math.round(rating.deviation()),
                                    rating.isProvisional()),
                            Columns.padRight(standing.game(), 10)
                                    + Columns.padLeft(place, 6)
                                    + Columns.padRight(Columns.harmless(name), nameWidth)
                                    + Columns.padLeft(rating.rounded() + (rating.isProvisional() ? "?" : " "), 7) + "  "
                                    + totals));
        }
        if (ladder.isEmpty() && !options.get(CommonOptions.JSON)) {
            console.out().line("Nobody is rated yet");
        }
        return Exit.DONE;
    }
}
