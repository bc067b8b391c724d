package parlor.app.scores;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import parlor.app.catalog.GameCatalog;
import parlor.app.launch.GameLibrary;
import parlor.app.launch.OpenGames;
import parlor.app.launch.User;
import parlor.base.Stop;
import parlor.cli.GameType;
import parlor.play.offer.Book;
import parlor.play.offer.Measure;
import parlor.store.record.Statistics;
import parlor.store.record.Tally;
import parlor.store.tables.Results;
import parlor.store.tables.StoredGames;
import parlor.ui.PageScene;
import parlor.ui.Scene;
import parlor.ui.draw.Text;

/** Reads a player's statistics and a room's leaders, for the screen and for the 'scores' command. */
public record ScoresReport(User user, GameCatalog catalog, GameLibrary saved, Stop stop) {
    static final Text NONE_YET = Text.of("No finished games yet");

    /** It reads the store, so call it in the background. A visitor with no results sees the room's. */
    public Scene scene(OpenGames games) {
        List<ScoresPage> pages = pages(any -> true);

        if (pages.isEmpty()) {
            return user.isVisitor() ? roomPage() : new PageScene(Text.title("Parlor", "scores"), List.of(NONE_YET));
        }
        Optional<Runnable> showRoom = Optional.empty();
        if (user.isVisitor()) {
            showRoom = Optional.of(() -> games.read(unused -> roomPage(), games.stage()::open));
        }
        return new ScoresScene(pages, id -> saved.replay(games, id), showRoom);
    }

    private Scene roomPage() {
        return new PageScene(
                Text.title("Parlor", "the best in this room"),
                leaders(any -> true).lines());
    }

    LeaderboardReport leaders(Predicate<String> games) {
        return LeaderboardReport.of(user.store().storeThread(), catalog, games);
    }

    /** In the menu's order of games, and with the most played setting first. */
    List<ScoresPage> pages(Predicate<String> games) {
        return read(List.of(), stored -> {
            List<Tally> tallies = stored.tallies().all();
            return catalog.names().stream()
                    .filter(games)
                    .flatMap(name -> pages(name, tallies, stored.results()).stream())
                    .toList();
        });
    }

    private List<ScoresPage> pages(String name, List<Tally> tallies, Results results) {
        List<Statistics> settings = tallies.stream()
                .filter(tally -> tally.game().equals(name))
                .map(tally -> results.statistics(tally, measures(name)))
                .toList();
        List<ScoresPage> pages = new ArrayList<>();
        for (Statistics one : byPage(settings)) {
            GameType type = catalog.type(name);
            ScoresPage page = ScoresPage.of(
                    type,
                    one,
                    matchups(settings),
                    !settings.contains(one),
                    one.tally().setting());
            pages.add(page);
            for (Measure measure : type.measures()) {
                if (measure.use() == Measure.Use.GROUP) {
                    List<Statistics.Entry> best = results.bestForEach(measure, one.tally());
                    if (best.size() > 1) {
                        pages.add(page.listing(best, measure));
                    }
                } else if (measure.use() == Measure.Use.STYLE) {
                    results.without(measure, one.tally(), type.measures())
                            .filter(part -> part.tally().won() < one.tally().won())
                            .ifPresent(part -> pages.add(ScoresPage.of(
                                    type, part, List.of(), true, page.setting() + " · no " + measure.noun())));
                }
            }
        }
        return pages;
    }

    private static List<Statistics> byPage(List<Statistics> settings) {
        Map<String, List<Statistics>> pages = new LinkedHashMap<>();
        settings.forEach(
                one -> pages.computeIfAbsent(Book.scoresPage(one.tally().setting()), any -> new ArrayList<>())
                        .add(one));
        return pages.entrySet().stream()
                .map(page -> page.getKey().equals(page.getValue().get(0).tally().setting())
                        ? page.getValue().get(0)
                        : Statistics.together(page.getKey(), page.getValue()))
                .toList();
    }

    List<String> json(Predicate<String> games) {
        return read(
                List.of(),
                stored -> stored.tallies().all().stream()
                        .filter(tally -> games.test(tally.game()))
                        .map(tally -> ScoresJson.of(tally, measures(tally.game()), stored.results()))
                        .toList());
    }

    private <T> T read(T otherwise, Function<StoredGames, T> question) {
        new OlderResults(saved, user.store(), stop).complete();
        return user.store().readOr(otherwise, question);
    }

    /** A game from a newer Parlor has none that this one knows. */
    private List<Measure> measures(String game) {
        return catalog.names().contains(game) ? catalog.type(game).measures() : List.of();
    }

    private static List<Statistics.Matchup> matchups(List<Statistics> settings) {
        Map<String, Statistics.Matchup> totals = new TreeMap<>();
        settings.forEach(one ->
                one.matchups().forEach(matchup -> totals.merge(matchup.players(), matchup, Statistics.Matchup::plus)));
        return totals.values().stream()
                .sorted(Comparator.comparingInt(Statistics.Matchup::played).reversed())
                .toList();
    }
}
