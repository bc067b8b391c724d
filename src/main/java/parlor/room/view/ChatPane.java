package parlor.room.view;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.store.record.ChatLine;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** Draws the end of a conversation in a box. */
final class ChatPane {
    static final int NARROWEST = 22;
    static final int WIDEST = 44;
    static final int LOWEST = 6;

    private static final List<Color> NAME_COLORS = List.of(Theme.BLUE, Theme.GREEN, Theme.AMBER, Theme.RED);

    private ChatPane() {}

    static void draw(Canvas canvas, String heading, List<ChatLine> lines) {
        canvas.box(Theme.MUTED);
        canvas.write(2, 0, " " + heading + " ", Theme.MUTED);
        Size size = new Size(canvas.size().width() - 4, canvas.size().height() - 2);
        Canvas inside = canvas.part(new Cell(2, 1), size);
        int y = size.height();
        for (int index = lines.size() - 1; index >= -1 && y > 0; index--) {
            List<Text> wrapped = index >= 0
                    ? wrap(lines.get(index), size.width())
                    : lines.isEmpty() ? Text.of("Press t to talk.", Theme.MUTED).wrap(size.width()) : List.of();
            y -= wrapped.size();
            for (int row = 0; row < wrapped.size(); row++) {
                inside.write(0, y + row, wrapped.get(row));
            }
        }
    }

    /** Rows after the first are indented, so that no text can pass for another's line. */
    private static List<Text> wrap(ChatLine line, int width) {
        String name = line.from().name();
        Text speaker = Text.of(line.time().map(ChatPane::when).orElse(""), Theme.MUTED)
                .and(
                        name + ": ",
                        Style.of(NAME_COLORS.get(Math.floorMod(name.hashCode(), NAME_COLORS.size())))
                                .bold());
        List<Text> rows = new ArrayList<>(speaker.and(line.text()).wrap(width - 1));
        rows.subList(1, rows.size()).replaceAll(row -> Text.of(" ").and(row));
        return rows;
    }

    /** By the server's clock. A line from another day has its date. */
    private static String when(Instant time) {
        ZonedDateTime local = time.atZone(ZoneId.systemDefault());
        boolean today = local.toLocalDate().equals(LocalDate.now(ZoneId.systemDefault()));
        return local.format(DateTimeFormatter.ofPattern(today ? "HH:mm " : "d MMM ", Locale.US));
    }
}
