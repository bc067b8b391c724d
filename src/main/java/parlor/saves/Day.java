package parlor.saves;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.cli.Choices;
import parlor.cli.Invocation;
import parlor.game.Feat;
import parlor.game.Words;
import parlor.store.Heading;
import parlor.store.Leaders;
import parlor.store.Results;
import parlor.ui.Host;
import parlor.ui.ListScene;
import parlor.ui.Scene;
import parlor.ui.Text;

/** Today's games, by the UTC date, and how the player has done in them. */
record Day(Invocation invocation, LocalDate date) {
    Day(Invocation invocation) {
        this(invocation, LocalDate.now(ZoneOffset.UTC));
    }

    List<List<String>> games() {
        return invocation.catalog().daily(date);
    }

    int streak() {
        return invocation.venue().archive().readOr(0, games -> games.results().streak(date));
    }

    Optional<String> result(String game) {
        List<Results.Daily> results = invocation
                .venue()
                .archive()
                .readOr(List.of(), games -> games.results().of(date));
        return results.stream()
                .filter(daily -> daily.game().equals(game))
                .findFirst()
                .map(daily -> daily.feat().beats(Feat.NONE) ? daily.feat().toString() : Choices.word(daily.outcome()));
    }

    Scene scene(Host stage) {
        Map<String, Scene> begun = new HashMap<>();
        List<Leaders.Place> leaders = invocation.venue().visiting()
                ? invocation
                        .venue()
                        .archive()
                        .clerk()
                        .read(store -> store.leaders().of(date))
                : List.of();
        List<ListScene.Item> items = new ArrayList<>();
        for (List<String> words : games()) {
            String name = words.get(0);
            String best = leaders.stream()
                    .filter(place -> place.game().equals(name))
                    .findFirst()
                    .map(place -> "  (best here: " + place.name() + ", " + place.best() + ")")
                    .orElse("");
            items.add(new ListScene.Item(
                    name,
                    result(name)
                                    .map(result -> "done: " + result)
                                    .orElse(best.isEmpty() ? Words.command(words.subList(1, words.size())) : "to play")
                            + best,
                    () -> stage.open(begun.computeIfAbsent(
                            name,
                            any -> invocation
                                    .keeper(stage, new Heading(words, "", date.toString(), true), Map.of())
                                    .begin(invocation.opening(words, Map.of()))))));
        }
        return new ListScene(
                Text.title("Parlor", "daily " + date),
                "Streak " + streak() + ". A game's first ending counts. 'daily' gives a result to paste.",
                () -> items);
    }
}
