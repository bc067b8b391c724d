package parlor.app.history;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import parlor.base.Words;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.store.record.GameListing;
import parlor.store.record.GameSummary;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** One saved game on the history page: its name, its picture and how it stands. */
record HistoryCard(GameListing game, String title) {
    private static final DateTimeFormatter PLAYED = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    static Size pictureSize(Size card) {
        return new Size(card.width() - 2, card.height() - 2);
    }

    boolean unfinished() {
        return game.summary().outcome() == Outcome.UNFINISHED;
    }

    void draw(Canvas canvas, boolean chosen, Optional<HistoryPictures.Picture> picture) {
        canvas.box(chosen ? Theme.ACCENT : Theme.MUTED);
        canvas.centre(
                0, chosen ? Text.of("‹ " + title + " ›", Theme.CURSOR) : Text.of(" " + title + " ", Theme.STRONG));
        picture.map(HistoryPictures.Picture::canvas)
                .ifPresent(canvas.part(new Cell(1, 1), pictureSize(canvas.size()))::copy);
        boolean onTime = picture.filter(HistoryPictures.Picture::endedOnTime).isPresent();
        boolean damaged = game.damaged()
                || picture.filter(HistoryPictures.Picture::damaged).isPresent();
        Text word = damaged ? Text.of("damaged", Theme.BAD) : standing();
        Text standing = Text.of(" ").and(word).and(onTime ? " on time " : " ");
        Text timed = standing.and(Words.clock(game.summary().elapsed()) + " ", Theme.MUTED);
        canvas.centre(canvas.size().height() - 1, timed.width() <= canvas.size().width() - 2 ? timed : standing);
    }

    /** A line about the game, of as many whole parts as fit. */
    Text details(int width) {
        GameSummary summary = game.summary();
        List<String> parts = new ArrayList<>();
        parts.add(PLAYED.format(game.played().atZone(ZoneId.systemDefault())));
        parts.add(summary.playersInRoom().orElse(summary.key().setting()));
        parts.add(Words.count(summary.moves(), "move"));
        if (game.imported()) {
            parts.add("imported");
        } else if (summary.key().isDaily()) {
            parts.add("daily");
        } else if (summary.assisted()) {
            parts.add("helped");
        }
        Text line = Text.of("Game " + game.id(), Theme.STRONG);
        for (String part : parts) {
            Text longer = line.and(" · ", Theme.MUTED).and(part);
            if (!part.isEmpty() && longer.width() <= width) {
                line = longer;
            }
        }
        return line;
    }

    private Text standing() {
        return switch (game.summary().outcome()) {
            case WON -> Text.of("won", Theme.GOOD);
            case LOST -> Text.of("lost", Theme.BAD);
            case DRAW -> Text.of("draw", Theme.STRONG);
            case UNFINISHED -> {
                if (game.givenUp()) {
                    yield Text.of("given up", Theme.MUTED);
                }
                yield Text.of(game.inMatch() ? "in a match" : "unfinished", Theme.NOTICE);
            }
        };
    }
}
