package parlor.cli;

import com.grack.nanojson.JsonWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlor.game.Feat;
import parlor.game.Size;
import parlor.game.Words;
import parlor.store.Tally;
import parlor.ui.Canvas;
import parlor.ui.PageScene;
import parlor.ui.Scene;
import parlor.ui.Text;
import parlor.ui.Theme;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "scores",
        description = "Show best results and statistics for each game and setting.",
        footer = {"", "Examples:", "  parlor scores", "  parlor scores mines --json"})
public final class ScoresCommand extends Subcommand {
    private static final String BARS = "▁▂▃▄▅▆▇█";

    @Parameters(paramLabel = "GAME", arity = "0..1", description = "Only this game.")
    private @Nullable String game;

    @Mixin
    private final JsonOption json = new JsonOption();

    @Override
    protected int run(Invocation invocation) {
        Predicate<String> wanted = root().gameFilter(game);
        List<Tally> tallies = tallies(root().archive()).stream()
                .filter(tally -> wanted.test(tally.game()))
                .toList();
        if (json.wanted()) {
            tallies.forEach(tally -> invocation.out().line(asJson(tally)));
        } else {
            List<Text> lines = lines(tallies);
            Canvas canvas = new Canvas(
                    new Size(lines.stream().mapToInt(Text::width).max().orElse(0), lines.size()),
                    invocation.printLook());
            IntStream.range(0, lines.size()).forEach(row -> canvas.write(0, row, lines.get(row)));
            invocation.print(canvas);
        }
        return Exit.DONE;
    }

    static Scene scene(Archive archive) {
        return new PageScene(Text.of("Parlor", Theme.ACCENT).and(" · scores", Theme.MUTED), lines(tallies(archive)));
    }

    private static List<Tally> tallies(Archive archive) {
        return archive.readOr(List.of(), store -> store.results().tallies());
    }

    private static List<Text> lines(List<Tally> tallies) {
        List<Text> lines = new ArrayList<>();
        for (Tally tally : tallies) {
            Feat best = tally.best();
            lines.add(Text.of(tally.game(), Theme.ACCENT).and("  " + tally.setting()));
            lines.add(Text.of("  ")
                    .and(Text.figure(
                            "Won",
                            tally.won() + " of " + tally.played() + " ("
                                    + Math.round(100.0 * tally.won() / tally.played()) + "%)"))
                    .and("  ")
                    .and(Text.figure("Streak", tally.streak() + ", best " + tally.bestStreak()))
                    .and("  ")
                    .and(chart(tally.recent()), Theme.GOOD));
            if (best.beats(Feat.NONE)) {
                lines.add(Text.of("  ")
                        .and(Text.figure("Best", best.toString()))
                        .and(
                                best.efficiency() == 0
                                        ? Text.EMPTY
                                        : Text.of("  ")
                                                .and(Text.figure(
                                                        "3BV/s",
                                                        best.rate() == 0 ? "-" : Words.decimal(best.rate(), 2)))
                                                .and("  ")
                                                .and(Text.figure(
                                                        "Efficiency", Math.round(100 * best.efficiency()) + "%"))));
            }
        }
        return lines.isEmpty() ? List.of(Text.of("No finished games yet")) : lines;
    }

    private static String chart(List<Long> figures) {
        long tallest = figures.stream().mapToLong(Long::longValue).max().orElse(1);
        return figures.stream()
                .map(figure -> String.valueOf(BARS.charAt((int) ((BARS.length() - 1) * figure / tallest))))
                .collect(Collectors.joining());
    }

    private static String asJson(Tally tally) {
        Feat best = tally.best();
        return JsonWriter.string()
                .object()
                .value("game", tally.game())
                .value("setting", tally.setting())
                .value("played", tally.played())
                .value("won", tally.won())
                .value("streak", tally.streak())
                .value("bestStreak", tally.bestStreak())
                .value("bestSeconds", orNull((double) best.millis() / 1000))
                .value("bestScore", best.points() == 0 ? null : Long.valueOf(best.points()))
                .value("bestRate", orNull(best.rate()))
                .value("bestEfficiency", orNull(best.efficiency()))
                .end()
                .done();
    }

    private static @Nullable Double orNull(double figure) {
        return figure == 0 ? null : figure;
    }
}
