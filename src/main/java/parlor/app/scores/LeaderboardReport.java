package parlor.app.scores;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import parlor.cli.Json;
import parlor.play.Score;
import parlor.store.tables.Leaderboard;
import parlor.store.write.StoreThread;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** A room's best players: in today's games, and of all time. */
record LeaderboardReport(List<Leaderboard.Place> places) {
    private static final int NAME_WIDTH = 22;

    private record Report(
            String game,
            String setting,
            int rank,
            String player,
            int played,
            int won,
            int bestStreak,
            @Nullable Double bestSeconds,
            @Nullable Long bestScore) {}

    static LeaderboardReport of(StoreThread storeThread, Predicate<String> games) {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        List<Leaderboard.Place> all = new ArrayList<>(
                storeThread.readOr(List.of(), store -> store.leaders().of(today)));
        all.addAll(storeThread.readOr(List.of(), store -> store.leaders().ofAllTime()));
        all.removeIf(place -> !games.test(place.game()));
        return new LeaderboardReport(all);
    }

    List<Text> lines() {
        List<Text> lines = new ArrayList<>();
        for (Leaderboard.Place place : places) {
            if (place.rank() == 1) {
                lines.add(Text.of(place.game(), Theme.ACCENT).and("  " + place.setting()));
            }
            String wins = "streak " + place.bestStreak() + ", won " + place.won() + " of " + place.played();
            lines.add(Text.of("  " + place.rank() + ". ", Theme.MUTED)
                    .and(Columns.padRight(place.name(), NAME_WIDTH))
                    .and(place.best().beats(Score.NONE) ? place.best().toString() : wins, Theme.STRONG));
        }
        return lines.isEmpty() ? List.of(Text.of("Nobody has a result yet")) : lines;
    }

    List<String> json() {
        return places.stream()
                .map(at -> Json.of(new Report(
                        at.game(),
                        at.setting(),
                        at.rank(),
                        at.name(),
                        at.played(),
                        at.won(),
                        at.bestStreak(),
                        ScoresJson.seconds(at.best()),
                        ScoresJson.points(at.best()))))
                .toList();
    }
}
