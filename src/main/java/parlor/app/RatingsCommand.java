package parlor.app;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import parlor.cli.Console;
import parlor.cli.ConsoleCommand;
import parlor.cli.Exit;
import parlor.cli.ForVisitors;
import parlor.cli.JsonOption;
import parlor.game.Glicko2;
import parlor.store.Ratings;
import parlor.store.StoreThread;
import parlor.ui.Columns;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@ForVisitors({"GAME", "--json"})
@Command(
        description = "Show the ratings of a room's players, the highest first.",
        footer = {"", "Examples:", "  ssh -p 2222 ada@host ratings", "  parlor ratings gomoku --json"})
final class RatingsCommand implements ConsoleCommand {
    @Parameters(paramLabel = "GAME", arity = "0..1", description = "Only this game.")
    private @Nullable String game;

    @Mixin
    private final JsonOption json = new JsonOption();

    private record Report(
            String game, String name, int rating, int won, int lost, int drawn, long deviation, boolean provisional) {}

    private final StoreThread storeThread;
    private final GameCatalog catalog;

    RatingsCommand(StoreThread storeThread, GameCatalog catalog) {
        this.storeThread = storeThread;
        this.catalog = catalog;
    }

    @Override
    public int run(Console console) {
        Predicate<String> wanted = catalog.filter(game);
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
            console.out()
                    .line(json.choose(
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
                                    + Columns.padLeft(places.merge(standing.game(), 1, Integer::sum) + ". ", 6)
                                    + Columns.padRight(Columns.harmless(name), nameWidth)
                                    + Columns.padLeft(rating.rounded() + (rating.isProvisional() ? "?" : " "), 7) + "  "
                                    + totals));
        }
        if (ladder.isEmpty() && !json.wanted()) {
            console.out().line("Nobody is rated yet");
        }
        return Exit.DONE;
    }
}
