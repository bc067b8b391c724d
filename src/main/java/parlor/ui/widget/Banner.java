package parlor.ui.widget;

import java.util.List;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** A few words in a box, over the middle of a board. */
public final class Banner {
    private Banner() {}

    public static void paused(Canvas canvas) {
        Text howToResume = Text.of("p", Theme.ACCENT).and(" to resume");
        draw(canvas, List.of(Text.of("Paused", Theme.NOTICE), howToResume));
    }

    public static void draw(Canvas canvas, List<Text> lines) {
        int width = 0;
        for (Text line : lines) {
            width = Math.max(width, line.width());
        }
        Size wanted = new Size(width + 6, lines.size() + 2);
        // A small board has no room for it; the message line says the same.
        if (canvas.size().holds(wanted)) {
            Canvas box = canvas.centredPart(wanted);
            box.fill(Style.PLAIN);
            box.box(Theme.MUTED);
            for (int line = 0; line < lines.size(); line++) {
                box.centre(line + 1, lines.get(line));
            }
        }
    }
}
