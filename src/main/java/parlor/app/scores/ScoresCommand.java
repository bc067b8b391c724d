package parlor.app.scores;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlor.app.catalog.GameCatalog;
import parlor.base.BadInputException;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.Output;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.offer.Measure;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

public record ScoresCommand(ScoresReport scores, GameCatalog catalog) {
    private static final Option<Boolean> ROOM = Option.flag("--room")
            .about("Show the leaderboards of the room that 'serve' hosts.")
            .forVisitors();
    private static final Option<String> CHART = Option.text("--chart", "MEASURE")
            .about("Chart one of a game's measures in place of its time or score.")
            .forVisitors();
    private static final int WIDTH = 79;
    private static final int INDENT = 2;

    public Command command() {
        return Command.running("Show best results and statistics for each game and setting.", this::run)
                .taking(GameCatalog.GAME, CHART, ROOM, CommonOptions.JSON)
                .forVisitors()
                .withExamples("parlor scores", "parlor scores mines --json");
    }

    private int run(Options options, Console console) {
        Predicate<String> wanted = catalog.filter(options);
        boolean room = options.get(ROOM);
        Optional<Measure> charted = options.find(CHART).map(key -> measure(key, wanted));
        if (options.get(CommonOptions.JSON)) {
            console.out().lines(room ? scores.leaders(wanted).json() : scores.json(wanted));
        } else if (room) {
            print(console.out(), scores.leaders(wanted).lines());
        } else {
            if (scores.user().isVisitor()) {
                print(console.out(), List.of(Text.of("In this room", Theme.NOTICE)));
                print(console.out(), scores.leaders(wanted).lines());
                print(console.out(), List.of(Text.EMPTY, Text.of("Your own", Theme.NOTICE)));
            }
            List<ScoresPage> pages = scores.pages(wanted);
            pages.forEach(page -> print(console.out(), page.alone(), charted));
            if (pages.isEmpty()) {
                print(console.out(), List.of(ScoresReport.NONE_YET));
            }
        }
        return Exit.DONE;
    }

    private Measure measure(String key, Predicate<String> games) {
        List<Measure> all = catalog.names().stream()
                .filter(games)
                .flatMap(name -> catalog.type(name).measures().stream())
                .toList();
        return all.stream()
                .filter(measure -> measure.key().equalsIgnoreCase(key))
                .findFirst()
                .orElseThrow(() -> new BadInputException("there is no measure " + BadInputException.quote(key) + ": "
                        + (all.isEmpty()
                                ? "leave out --chart"
                                : "give one of "
                                        + all.stream().map(Measure::key).collect(Collectors.joining(", ")))));
    }

    private static void print(Output out, ScoresPage page, Optional<Measure> charted) {
        List<Text> lines = new ArrayList<>(
                List.of(Text.of(page.statistics().tally().game(), Theme.ACCENT).and("  " + page.setting())));
        // A row for each of some hundred values would bury the other pages.
        List<ResultPanel.Figure> figures = page.group()
                .map(group -> page.games().stream()
                        .map(game -> new ResultPanel.Figure(
                                Columns.padLeft(ScoresPage.format(group, game.score()), 3),
                                Columns.padLeft(game.score().toString(), 9)))
                        .toList())
                .orElseGet(page::figures);
        Text line = Text.EMPTY;
        for (ResultPanel.Figure figure : figures) {
            Text next = Text.of("  ").and(Text.figure(figure.label(), figure.value()));
            if (line.width() + next.width() > WIDTH) {
                lines.add(line);
                line = Text.EMPTY;
            }
            line = line.and(next);
        }
        lines.add(line);
        if (page.group().isPresent()) {
            lines.add(Text.EMPTY);
            print(out, lines);
            return;
        }
        if (page.countsWins()) {
            lines.add(Text.of("  ").and(page.outcomes(WIDTH - INDENT)));
        }
        lines.add(Text.EMPTY);
        print(out, lines);
        Canvas canvas = new Canvas(new Size(WIDTH, page.leastHeight() + 1), out.look());
        page.draw(
                canvas.part(new Cell(INDENT, 0), new Size(WIDTH, page.leastHeight())),
                page.table(WIDTH - INDENT, true),
                charted);
        if (page.hasImports()) {
            canvas.write(INDENT, page.leastHeight(), "* imported", Theme.MUTED);
        }
        out.print(canvas);
    }

    private static void print(Output out, List<Text> lines) {
        Canvas canvas =
                new Canvas(new Size(lines.stream().mapToInt(Text::width).max().orElse(0), lines.size()), out.look());
        IntStream.range(0, lines.size()).forEach(row -> canvas.write(0, row, lines.get(row)));
        out.print(canvas);
    }
}
