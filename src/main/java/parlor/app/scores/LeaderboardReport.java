package parlor.app.scores;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import parlor.app.catalog.GameCatalog;
import parlor.base.Words;
import parlor.cli.InputFiles;
import parlor.cli.Json;
import parlor.option.Invocation;
import parlor.store.tables.Leaderboard;
import parlor.store.write.StoreThread;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** A room's best players on each game's standard boards. */
record LeaderboardReport(List<Board> boards) {
    private static final int RESULT_WIDTH = 12;

    private record Board(String game, String title, String setting, List<Leaderboard.Place> places) {}

    private record Report(
            String game,
            String setting,
            int rank,
            String player,
            int played,
            int won,
            @Nullable Double bestSeconds,
            @Nullable Long bestScore) {}

    static LeaderboardReport of(StoreThread storeThread, GameCatalog catalog, Predicate<String> games) {
        List<Board> boards = new ArrayList<>();
        for (String game : catalog.names().stream().filter(games).toList()) {
            for (Invocation standard : catalog.type(game).leaderboards()) {
                String setting =
                        catalog.game(standard.words(), InputFiles.CLOSED).setting();
                List<Leaderboard.Place> places =
                        storeThread.readOr(List.of(), store -> store.leaders().of(game, setting));
                if (!places.isEmpty()) {
                    boards.add(new Board(game, catalog.title(game), setting, places));
                }
            }
        }
        return new LeaderboardReport(boards);
    }

    /** A table, with a heading for each game and each board's name on its first row. */
    List<Text> lines() {
        if (boards.isEmpty()) {
            return List.of(Text.of("Nobody has a result yet"));
        }
        int boardWidth = 2
                + boards.stream()
                        .mapToInt(board -> Math.max(Columns.of(board.setting()), Columns.of(board.title())))
                        .max()
                        .orElseThrow();
        int nameWidth = boards.stream()
                .flatMap(board -> board.places().stream())
                .mapToInt(place -> Columns.of(place.name()))
                .reduce(6, Math::max);
        Text rule = Text.of("─".repeat(boardWidth + 3 + nameWidth + RESULT_WIDTH + 7), Theme.MUTED);
        List<Text> lines = new ArrayList<>();
        String heading = "";
        for (Board board : boards) {
            if (!board.title().equals(heading)) {
                heading = board.title();
                lines.add(Text.of(Columns.padRight(heading, boardWidth + 3), Theme.ACCENT)
                        .and(
                                Columns.padRight("Player", nameWidth) + Columns.padLeft("Best", RESULT_WIDTH)
                                        + "  Games",
                                Theme.MUTED));
                lines.add(rule);
            }
            int rank = 0;
            for (Leaderboard.Place place : board.places()) {
                rank++;
                lines.add(Text.of(Columns.padRight(rank == 1 ? board.setting() : "", boardWidth))
                        .and(rank + "  ", Theme.MUTED)
                        .and(Columns.padRight(place.name(), nameWidth))
                        .and(Columns.padLeft(place.best().toString(), RESULT_WIDTH), Theme.STRONG)
                        .and(Columns.padLeft(Words.number(place.played()), 7), Theme.MUTED));
            }
            lines.add(Text.EMPTY);
        }
        return lines.subList(0, lines.size() - 1);
    }

    List<String> json() {
        List<String> lines = new ArrayList<>();
        for (Board board : boards) {
            int rank = 0;
            for (Leaderboard.Place at : board.places()) {
                lines.add(Json.of(new Report(
                        board.game(),
                        board.setting(),
                        ++rank,
                        at.name(),
                        at.played(),
                        at.won(),
                        ScoresJson.seconds(at.best()),
                        ScoresJson.points(at.best()))));
            }
        }
        return lines;
    }
}
