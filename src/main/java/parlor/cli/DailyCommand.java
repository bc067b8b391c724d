package parlor.cli;

import com.grack.nanojson.JsonWriter;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.game.Feat;
import parlor.game.Rng;
import parlor.game.Words;
import parlor.store.Heading;
import parlor.store.Results;
import parlor.ui.Host;
import parlor.ui.ListScene;
import parlor.ui.Scene;
import parlor.ui.Text;
import parlor.ui.Theme;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "daily",
        description = "Play today's games, the same for everyone. Piped, it prints the result to share.",
        footer = {"", "Examples:", "  parlor daily", "  parlor daily | cat"})
public final class DailyCommand extends Subcommand {
    @Mixin
    private final JsonOption json = new JsonOption();

    @Override
    protected int run(Invocation invocation) {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        Map<String, List<String>> games = new LinkedHashMap<>();
        root().gameNames()
                .forEach(name -> ((GameCommand) root().command(List.of(name)))
                        .daily(new Rng(today.toEpochDay()))
                        .ifPresent(options -> games.put(name, options)));
        if (!json.wanted() && invocation.interactive()) {
            int exit = invocation.play(stage -> list(invocation, stage, today, games));
            if (exit != Exit.DONE) {
                return exit;
            }
        }
        int streak = streak(today);
        String lead = "Parlor " + today + ", streak " + streak + ". ";
        for (String game : games.keySet()) {
            String result = result(today, game).orElse("not finished");
            invocation
                    .out()
                    .line(
                            json.wanted()
                                    ? JsonWriter.string()
                                            .object()
                                            .value("date", today.toString())
                                            .value("game", game)
                                            .value("result", result)
                                            .value("streak", streak)
                                            .end()
                                            .done()
                                    : lead + game + ": " + result);
            lead = "";
        }
        return Exit.DONE;
    }

    private int streak(LocalDate today) {
        return root().archive().readOr(0, store -> store.results().streak(today));
    }

    private Optional<String> result(LocalDate today, String game) {
        List<Results.Daily> results =
                root().archive().readOr(List.of(), store -> store.results().of(today));
        return results.stream()
                .filter(daily -> daily.game().equals(game))
                .findFirst()
                .map(daily -> daily.feat().beats(Feat.NONE) ? daily.feat().toString() : Choices.word(daily.outcome()));
    }

    private Scene list(Invocation invocation, Host stage, LocalDate today, Map<String, List<String>> games) {
        Map<String, Scene> begun = new HashMap<>();
        List<ListScene.Item> items = new ArrayList<>();
        games.forEach((name, options) -> {
            List<String> words =
                    Stream.concat(Stream.of(name), options.stream()).toList();
            items.add(new ListScene.Item(
                    name,
                    result(today, name).map(result -> "done: " + result).orElse(Words.command(options)),
                    () -> stage.open(begun.computeIfAbsent(
                            name,
                            any -> root().command(words)
                                    .opening(invocation)
                                    .apply(new KeepingHost(
                                            stage,
                                            root().archive(),
                                            new Heading(words, "", today.toString(), true),
                                            Map.of()))))));
        });
        return new ListScene(
                Text.of("Parlor", Theme.ACCENT).and(" · daily " + today, Theme.MUTED),
                "Streak " + streak(today) + ". A game's first ending counts. Quit for a result to paste.",
                () -> items);
    }
}
