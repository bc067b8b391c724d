package parlor.app.scores;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Words;
import parlor.cli.GameType;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.play.Score;
import parlor.play.offer.Measure;
import parlor.store.record.Statistics;
import parlor.store.record.Tally;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.widget.Chart;

/** The statistics of one game and setting, as the screen and the 'scores' command draw them.
 *
 * @param measures the game's own figures
 * @param countsWins whether its games are played to be won
 * @param matchups of this game under all of its settings
 * @param shared whether it sums up several settings or a part of one, and so has no streak
 * @param games those of its table
 * @param group the measure, if the games are the best for each of its values
 */
record ScoresPage(
        String title,
        Statistics statistics,
        List<Measure> measures,
        boolean countsWins,
        List<Statistics.Matchup> matchups,
        boolean shared,
        String setting,
        List<Statistics.Entry> games,
        Optional<Measure> group) {
    /** A heading, and ten games. */
    static final int TABLE_ROWS = Statistics.PLACES + 1;

    private static final int GAP = 3;
    private static final int NARROWEST_CHART = 30;
    private static final DateTimeFormatter MONTH = DateTimeFormatter.ofPattern("MMM uuuu", Locale.ENGLISH);
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM", Locale.ENGLISH);

    /** With the best ten games, or the last ten where games have no scores. */
    static ScoresPage of(
            GameType type, Statistics statistics, List<Statistics.Matchup> matchups, boolean shared, String setting) {
        boolean hasRivals = !statistics.matchups().isEmpty();
        return new ScoresPage(
                type.title(),
                statistics,
                type.measures(),
                !type.forPoints() || hasRivals,
                hasRivals ? matchups : List.of(),
                shared,
                setting,
                statistics.best().isEmpty() ? statistics.latest() : statistics.best(),
                Optional.empty());
    }

    ScoresPage listing(List<Statistics.Entry> best, Measure forEach) {
        return new ScoresPage(
                title,
                statistics,
                measures,
                countsWins,
                matchups,
                shared,
                setting + " · best for each " + forEach.label(),
                best,
                Optional.of(forEach));
    }

    /** The measures that its chart can show. */
    List<Measure> chartable() {
        return group.isPresent()
                ? List.of()
                : measures.stream()
                        .filter(measure -> statistics.recent().stream().anyMatch(game -> has(game, measure)))
                        .toList();
    }

    List<ResultPanel.Figure> figures() {
        Tally tally = statistics.tally();
        List<ResultPanel.Figure> figures = new ArrayList<>();
        BiConsumer<String, String> add = (label, value) -> figures.add(new ResultPanel.Figure(label, value));
        if (countsWins) {
            add.accept(
                    "Won",
                    tally.won() + " of " + tally.played() + " (" + Math.round(100.0 * tally.won() / tally.played())
                            + "%)");
            if (!shared) {
                add.accept("Streak", tally.streak() + ", best " + tally.bestStreak());
            }
        } else {
            add.accept("Games", Words.number(tally.played()));
        }

        if (tally.best().isRanked()) {
            add.accept(isTimed() ? "Best time" : "Best score", tally.best().toString());
        }
        statistics
                .median()
                .ifPresent(median -> add.accept(
                        isTimed() ? "Median time" : "Median score", figure(median, 3) + (isTimed() ? "" : " points")));
        for (Measure measure : measures) {
            Double median = statistics.medians().get(measure.key());
            if (median != null && median > 0) {
                add.accept("Best " + measure.noun(), format(measure, tally.best()));
                add.accept("Median " + measure.noun(), measure.format().apply(median));
            }
        }
        return figures;
    }

    /** A bar of how the games ended, with its legend. */
    Text outcomes(int width) {
        Tally tally = statistics.tally();
        if (!countsWins) {
            return Text.EMPTY;
        }
        Text legend = Text.of("  " + Words.number(tally.won()) + " won", Theme.GOOD);
        if (tally.drawn() != 0) {
            legend = legend.and("  " + Words.number(tally.drawn()) + " drawn", Theme.NOTICE);
        }
        legend = legend.and("  " + Words.number(tally.lost()) + " lost", Theme.MUTED);
        if (tally.givenUp() != 0) {
            legend = legend.and("  " + Words.number(tally.givenUp()) + " given up", Theme.MUTED);
        }
        return bar(tally.won(), tally.drawn(), tally.played(), Math.max(0, width - legend.width()))
                .and(legend);
    }

    /** The heading and the rows of {@link #games}. Columns are left out until there is room beside it for the chart. */
    List<Text> table(int pageWidth, boolean withIds) {
        List<List<String>> columns = new ArrayList<>();
        columns.add(group.map(this::column).orElseGet(() -> column("", game -> Integer.toString(position(game) + 1))));
        if (isRanked()) {
            String heading = isTimed() ? "Best times" : "Best scores";
            columns.add(column(heading, game -> figure((double) game.score().figure(), 3)));
        } else {
            columns.add(column("Last games", this::ending));
        }
        columns.add(column("Date", game -> date(game) + importMark(game)));
        if (withIds) {
            columns.add(column("ID", game -> game.id() == 0 ? "-" : Long.toString(game.id())));
        }
        int needed = columns.size();
        if (isRanked()) {
            measures.stream()
                    .filter(measure -> !group.equals(Optional.of(measure))
                            && games.stream().anyMatch(game -> has(game, measure)))
                    .forEach(measure -> columns.add(column(measure)));
        } else if (!matchups.isEmpty()) {
            columns.add(column("Players", Statistics.Entry::matchup));
        }
        List<Text> rows = rows(columns);
        while (columns.size() > needed && rows.get(0).width() + GAP + NARROWEST_CHART > pageWidth) {
            columns.remove(columns.size() - 1);
            rows = rows(columns);
        }
        return rows;
    }

    /** Draws the table, and beside it the chart or the results by opponent. */
    void draw(Canvas canvas, List<Text> table, Optional<Measure> charted) {
        for (int row = 0; row < table.size(); row++) {
            canvas.write(0, row, table.get(row));
        }
        Canvas side = canvas.part(new Cell(table.get(0).width() + GAP, 0), canvas.size());
        if (side.size().width() < NARROWEST_CHART) {
            return;
        }
        if (group.isPresent()) {
            drawBests(side, group.get());
        } else if (isRanked()) {
            drawTrend(side, charted.filter(chartable()::contains));
        } else if (!matchups.isEmpty()) {
            drawMatchups(side);
        } else if (!shared) {
            List<Text> lines = Text.of(
                            "A chart begins with your first " + (countsWins ? "win" : "game") + " without help.",
                            Theme.MUTED)
                    .wrap(side.size().width());
            IntStream.range(0, lines.size()).forEach(row -> side.centre(row, lines.get(row)));
        }
    }

    /** The rows that {@link #draw} needs, where there is no window to fill. */
    int leastHeight() {
        return isRanked() ? TABLE_ROWS : Math.max(1 + games.size(), 1 + 2 * matchups.size());
    }

    /** The same page, with the results by opponent of its own setting alone. */
    ScoresPage alone() {
        return new ScoresPage(
                title, statistics, measures, countsWins, statistics.matchups(), shared, setting, games, group);
    }

    /** Of a measure, or else of the time or the points. */
    private void drawTrend(Canvas canvas, Optional<Measure> charted) {
        List<Statistics.Entry> recent = statistics.recent().stream()
                .filter(game -> charted.isEmpty() || has(game, charted.get()))
                .toList();
        DateTimeFormatter dates =
                date(recent.get(0)).plusYears(1).isAfter(date(recent.get(recent.size() - 1))) ? DAY : MONTH;
        String dots = charted.map(Measure::noun).orElse(isTimed() ? "each win" : "each game");
        canvas.centre(
                0,
                Text.of(Chart.DOT + " " + dots + "  ", Theme.MUTED)
                        .and("──", Theme.ACCENT)
                        .and(" running median", Theme.MUTED));
        List<Double> values = recent.stream()
                .map(game -> charted.isPresent()
                        ? game.score().measure(charted.get().key())
                        : (double) game.score().figure())
                .toList();
        new Chart(
                        values,
                        Statistics.trend(values),
                        charted.map(Measure::format).orElse(axis(values)),
                        index -> dates.format(date(recent.get(index))))
                .draw(canvas.part(new Cell(0, 1), canvas.size()));
    }

    private void drawBests(Canvas canvas, Measure forEach) {
        canvas.centre(0, Text.of(Chart.DOT + " best for each " + forEach.noun(), Theme.MUTED));
        List<Double> values =
                games.stream().map(game -> (double) game.score().figure()).toList();
        new Chart(
                        values,
                        Statistics.trend(values),
                        axis(values),
                        index -> format(forEach, games.get(index).score()))
                .draw(canvas.part(new Cell(0, 1), canvas.size()));
    }

    private DoubleFunction<String> axis(List<Double> figures) {
        int places = figures.stream().allMatch(value -> value < 1000) ? 3 : 1;
        return value -> figure(isTimed() ? value : Math.round(value), places);
    }

    /** A space stands in for the mark, so that the dates are in line. */
    private String importMark(Statistics.Entry game) {
        if (game.imported()) {
            return "*";
        }
        return hasImports() ? " " : "";
    }

    boolean hasImports() {
        return games.stream().anyMatch(Statistics.Entry::imported);
    }

    private List<String> column(Measure measure) {
        return column(measure.label(), game -> format(measure, game.score()));
    }

    private static boolean has(Statistics.Entry game, Measure measure) {
        return game.score().measures().containsKey(measure.key());
    }

    private void drawMatchups(Canvas canvas) {
        int width = canvas.size().width();
        canvas.write(0, 0, Columns.padRight("By opponent", width - 14) + "won-drawn-lost", Theme.MUTED);
        for (int index = 0;
                index < matchups.size() && 2 * index + 2 < canvas.size().height();
                index++) {
            Statistics.Matchup matchup = matchups.get(index);
            String record = " " + matchup.won() + "-" + matchup.drawn() + "-" + matchup.lost();
            canvas.write(
                    0,
                    2 * index + 1,
                    Text.of(Columns.fit(matchup.players(), Math.max(0, width - record.length())))
                            .and(record, Theme.STRONG));
            canvas.write(0, 2 * index + 2, bar(matchup.won(), matchup.drawn(), matchup.played(), width));
        }
    }

    private static Text bar(int won, int drawn, int played, int width) {
        int wins = (int) Math.round((double) width * won / played);
        int draws = (int) Math.round((double) width * (won + drawn) / played) - wins;
        return Text.of("█".repeat(wins), Theme.GOOD)
                .and("▒".repeat(draws), Theme.NOTICE)
                .and("░".repeat(width - wins - draws), Theme.MUTED);
    }

    private List<String> column(String heading, Function<Statistics.Entry, String> cell) {
        List<String> cells =
                Stream.concat(Stream.of(heading), games.stream().map(cell)).toList();
        int width = cells.stream().mapToInt(Columns::of).max().orElseThrow();
        return cells.stream()
                .map(text -> Columns.padLeft(text, Math.max(2, width)))
                .toList();
    }

    @SuppressWarnings("ReferenceEquality") // Two deleted games may be equal.
    private int position(Statistics.Entry game) {
        return (int) games.stream().takeWhile(other -> other != game).count();
    }

    private List<Text> rows(List<List<String>> columns) {
        List<Text> rows = new ArrayList<>();
        for (int row = 0; row <= games.size(); row++) {
            List<Text> cells = new ArrayList<>();
            for (List<String> column : columns) {
                cells.add(Text.of(column.get(row), cellStyle(row, cells.size())));
            }
            rows.add(Text.join(cells, "  "));
        }
        return rows;
    }

    /** The headings and the ranks are muted, and the results beside the ranks stand out. */
    private static Style cellStyle(int row, int column) {
        if (row == 0 || column == 0) {
            return Theme.MUTED;
        }
        return column == 1 ? Theme.STRONG : Style.PLAIN;
    }

    /** For a game that is not ranked. A finished game for points is unranked only if it had help. */
    private String ending(Statistics.Entry game) {
        if (game.outcome() == Outcome.UNFINISHED) {
            return "given up";
        }
        return countsWins ? Words.of(game.outcome()) : "helped";
    }

    private boolean isRanked() {
        return !statistics.best().isEmpty();
    }

    private boolean isTimed() {
        return statistics.tally().best().millis() > 0;
    }

    /** Milliseconds as seconds to so many places, or points. A median of points may end in a half. */
    private String figure(double value, int places) {
        if (isTimed()) {
            return Words.decimal(value / 1000, places) + " s";
        }
        return Words.number((long) value) + (value % 1 == 0 ? "" : ".5");
    }

    static String format(Measure measure, Score score) {
        Double value = score.measures().get(measure.key());
        return value == null ? "-" : measure.format().apply(value);
    }

    private static LocalDate date(Statistics.Entry game) {
        return LocalDate.ofInstant(game.ended(), ZoneId.systemDefault());
    }
}
