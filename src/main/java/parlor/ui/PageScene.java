package parlor.ui;

import java.util.List;
import java.util.stream.IntStream;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;

/** Lines to read, which scroll if they must. */
public class PageScene implements Scene {
    private final Text title;
    private List<Text> lines;
    private int visible = 1;
    private int top;

    public PageScene(Text title, List<Text> lines) {
        this.title = title;
        this.lines = lines;
    }

    /** Replaces the lines, and keeps the scroll position. */
    protected final void setLines(List<Text> changed) {
        lines = changed;
    }

    @Override
    public Text title() {
        return title;
    }

    @Override
    public Text message() {
        return top + visible < lines.size() ? Text.of("▼ more", Theme.MUTED) : Text.EMPTY;
    }

    @Override
    public void bind(KeyMap keys) {
        keys.onMove("scroll", direction -> top += direction.dy())
                .footer("scroll")
                .when(visible < lines.size());
        keys.onPage("scroll a page", pages -> top += pages * visible);
        keys.onMouse(mouse -> top += mouse.wheel());
    }

    @Override
    public Size layOut(Size room) {
        visible = Math.max(1, Math.min(lines.size(), room.height()));
        top = Math.max(0, Math.min(lines.size() - visible, top));
        int width = lines.stream().mapToInt(Text::width).max().orElse(0);
        return new Size(Math.min(room.width(), width), visible);
    }

    @Override
    public void draw(Canvas canvas) {
        IntStream.range(0, Math.min(visible, lines.size())).forEach(row -> canvas.write(0, row, lines.get(top + row)));
    }
}
