package parlor.app.history;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import parlor.app.launch.GameLibrary;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.cli.GameType;
import parlor.game.Outcome;
import parlor.play.ReplaySession;
import parlor.play.Score;
import parlor.play.offer.Measure;
import parlor.store.record.GameListing;
import parlor.store.record.GameSummary;
import parlor.store.sql.DamagedRowException;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** What the history says of one saved game. */
record HistoryRow(
        GameListing game, String title, boolean damaged, boolean forPoints, Score score, List<Measure> measures) {
    private static final DateTimeFormatter PLAYED = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    /** The statistics keep no points of a game with help, so those come from its log. */
    static HistoryRow of(GameLibrary saved, GameListing game, boolean damaged, Score stored, Stop stop) {
        String name = game.summary().game();
        if (!saved.catalog().names().contains(name)) {
            return new HistoryRow(game, name, damaged, false, stored, List.of());
        }
        GameType type = saved.catalog().type(name);
        boolean forPoints = !damaged
                && type.forPoints()
                && game.summary().matchup().isEmpty()
                && game.summary().outcome() != Outcome.UNFINISHED;
        Score score = forPoints && stored.points() == 0 ? scoreFromLog(saved, game, stop) : stored;
        return new HistoryRow(game, type.title(), damaged, forPoints, score, type.measures());
    }

    static Score scoreFromLog(GameLibrary saved, GameListing game, Stop stop) {
        try {
            return scoreAt(saved.lastPosition(game.id(), stop));
        } catch (BadInputException | DamagedRowException damaged) {
            return Score.NONE;
        }
    }

    private static <S, M> Score scoreAt(ReplaySession<S, M> end) {
        return end.game().score().apply(end.match());
    }

    boolean unfinished() {
        return game.summary().outcome() == Outcome.UNFINISHED;
    }

    String played() {
        return PLAYED.format(game.played().atZone(ZoneId.systemDefault()));
    }

    /** The game's own figure: its points, its rival, or its time and how much work its board was. */
    String figure() {
        GameSummary summary = game.summary();
        if (forPoints) {
            return Words.count(score.points(), "point");
        } else if (!summary.matchup().isEmpty()) {
            return summary.matchup().replaceFirst("^You ", "");
        }
        String time = score.millis() > 0 && score.millis() < 1_000_000
                ? Words.decimal((double) score.millis() / 1000, 1) + " s"
                : Words.clock(summary.elapsed());
        return time
                + measures.stream()
                        .filter(measure -> measure.use() == Measure.Use.GROUP && score.measure(measure.key()) > 0)
                        .map(measure ->
                                ", " + measure.label() + " " + measure.format().apply(score.measure(measure.key())))
                        .collect(Collectors.joining());
    }

    /** A game for points is not lost by coming to its end. */
    Text result() {
        if (damaged) {
            return Text.of("damaged", Theme.BAD);
        }
        return switch (game.summary().outcome()) {
            case WON -> Text.of("won", Theme.GOOD);
            case LOST -> forPoints ? Text.of("ended") : Text.of("lost", Theme.BAD);
            case DRAW -> Text.of("draw", Theme.STRONG);
            case UNFINISHED -> {
                if (game.givenUp()) {
                    yield Text.of("given up", Theme.MUTED);
                }
                yield Text.of(game.inMatch() ? "in a match" : "unfinished", Theme.NOTICE);
            }
        };
    }

    /** A line about the game, of as many whole parts as fit. */
    Text details(int width) {
        GameSummary summary = game.summary();
        List<String> parts = new ArrayList<>(
                List.of(played(), summary.playersInRoom().orElse(summary.key().setting())));
        if (game.imported()) {
            parts.add("imported");
        } else if (summary.key().isDaily()) {
            parts.add("daily");
        } else if (summary.assisted()) {
            parts.add("helped");
        }
        parts.add(forPoints ? Words.clock(summary.elapsed()) : Words.count(summary.moves(), "move"));
        Text line = Text.of("Game " + game.id(), Theme.STRONG);
        // The table has the date, but not the setting.
        if (line.and(" · " + parts.get(0) + " · " + parts.get(1)).width() > width) {
            parts.remove(0);
        }
        for (String part : parts) {
            Text longer = line.and(" · ", Theme.MUTED).and(part);
            if (!part.isEmpty() && longer.width() <= width) {
                line = longer;
            }
        }
        return line;
    }
}
