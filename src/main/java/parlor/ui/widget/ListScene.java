package parlor.ui.widget;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;

/** A list to choose from, which may be in sections. */
public final class ListScene implements Scene {
    private static final int MAX_WIDTH = 96;
    private static final Size BORDERED_FROM = new Size(40, 12);

    /** The mark of the selection, and the gaps around a label. */
    private static final int GAPS = 6;

    /** A section's heading, or the blank line above it. */
    private static final int NO_ITEM = -1;

    private final Text title;
    private final String prompt;
    private final Supplier<List<Item>> source;
    private List<Item> items = List.of();

    /** For each line, the index of its item, or {@link #NO_ITEM}. */
    private int[] lines = new int[0];

    private int labelWidth;
    private int detailWidth;
    private Size least = new Size(0, 0);
    private int selected;
    private int top;
    private int rows = 1;
    private int width;

    /** From the corner to the first item: a border and a blank, where there is room for them. */
    private Cell margin = Cell.ORIGIN;

    /**
     * A line of the list.
     *
     * @param id what the selection follows when other items come and go
     */
    public record Item(String section, String id, String label, Text detail, Runnable action) {
        public Item(String label, String detail, Runnable action) {
            this("", label, label, Text.of(detail, Theme.MUTED), action);
        }

        public Item under(String heading) {
            return new Item(heading, id, label, detail, action);
        }
    }

    /** The items are asked for at each frame, so the list may change while it shows. */
    public ListScene(Text title, String prompt, Supplier<List<Item>> items) {
        this.title = title;
        this.prompt = prompt;
        this.source = items;
    }

    /** Keeps the list this large, where there is room, so that it stands still as its items change. */
    public ListScene atLeast(Size size) {
        least = size;
        return this;
    }

    /** Selects the first item that passes the test, if any does. */
    public void select(Predicate<Item> test) {
        take(source.get());
        items.stream().filter(test).findFirst().ifPresent(item -> selected = items.indexOf(item));
    }

    public Optional<Item> selection() {
        return selected < items.size() ? Optional.of(items.get(selected)) : Optional.empty();
    }

    @Override
    public Text title() {
        return title;
    }

    @Override
    public Text message() {
        return Text.of(prompt, Theme.MUTED);
    }

    @Override
    public void bind(KeyMap keys) {
        keys.onMouse(this::mouse);
        keys.onMove("move", direction -> move(direction.dy())).footer(least.width() > 0 ? "" : "move");
        keys.onPage("move by a page", pages -> move(pages * rows));
        keys.onWhich(
                Keys.of(Key.HOME, Key.END),
                "the first, the last",
                which -> move(which == 0 ? -items.size() : items.size()));
        keys.on(Keys.of(Key.ENTER, Key.SPACE), "choose", this::choose).footer("choose");
    }

    private void mouse(Mouse mouse) {
        move(mouse.wheel());
        Cell at = mouse.at().minus(margin);
        int line = top + at.y();
        if (mouse.pressed(Mouse.Button.LEFT)
                && new Size(width, rows).contains(at)
                && line < lines.length
                && lines[line] != NO_ITEM) {
            selected = lines[line];
            choose();
        }
    }

    @Override
    public Size layOut(Size room) {
        take(source.get());
        margin = room.holds(BORDERED_FROM) ? new Cell(2, 1) : Cell.ORIGIN;
        rows = Math.max(1, Math.min(Math.max(least.height(), lines.length), room.height() - 2 * margin.y()));
        int line = selected;
        while (line < lines.length && lines[line] != selected) {
            line++;
        }
        int withHeading = line > 0 && lines[line - 1] == NO_ITEM ? line - 1 : line;
        top = Math.max(line - rows + 1, Math.max(0, Math.min(Math.min(top, withHeading), lines.length - rows)));
        int wanted = Math.max(least.width(), labelWidth + detailWidth + GAPS);
        width = Math.min(Math.min(MAX_WIDTH, room.width() - 2 * margin.x()), wanted);
        return new Size(width + 2 * margin.x(), rows + 2 * margin.y());
    }

    @Override
    public void draw(Canvas canvas) {
        if (margin.y() > 0) {
            canvas.box(Theme.MUTED);
            canvas.centre(0, Text.of(top > 0 ? " ▲ more " : "", Theme.MUTED));
            canvas.centre(rows + 1, Text.of(top + rows < lines.length ? " ▼ more " : "", Theme.MUTED));
        }
        Canvas inside = canvas.part(margin, new Size(width, rows));
        for (int row = 0; row < Math.min(rows, lines.length - top); row++) {
            int index = lines[top + row];
            if (index != NO_ITEM) {
                drawItem(inside, row, items.get(index), index == selected);
            } else if (lines[top + row + 1] != NO_ITEM) {
                inside.write(0, row, items.get(lines[top + row + 1]).section(), Theme.ACCENT);
            }
        }
    }

    private void drawItem(Canvas canvas, int row, Item item, boolean chosen) {
        String label = (chosen ? "› " : "  ") + Columns.padRight(item.label(), labelWidth) + "  ";
        Style labelStyle = chosen ? Theme.CURSOR : Theme.STRONG;
        int x = 2 + canvas.write(0, row, Columns.fit(label, Math.min(width, labelWidth + 4)), labelStyle);
        for (Text.Span span : item.detail().spans()) {
            Style style = chosen && span.style().equals(Theme.MUTED) ? Style.PLAIN : span.style();
            int room = Math.max(0, width - x);
            x = canvas.write(
                    x, row, Columns.of(span.text()) > room ? Columns.fit(span.text(), room) : span.text(), style);
        }
    }

    /** A long list that is handed over again is not measured again. */
    @SuppressWarnings("ReferenceEquality")
    private void take(List<Item> fresh) {
        if (fresh == items) {
            return;
        }
        // The selection follows its item, except that at the top it stays at the top.
        String followedId =
                selected > 0 && selected < items.size() ? items.get(selected).id() : null;
        items = fresh;
        labelWidth = 0;
        detailWidth = 0;
        IntStream.Builder all = IntStream.builder();
        for (int index = 0; index < items.size(); index++) {
            Item item = items.get(index);
            if (!item.section().equals(index == 0 ? "" : items.get(index - 1).section())) {
                if (index > 0) {
                    all.add(NO_ITEM);
                }
                all.add(NO_ITEM);
            }
            all.add(index);
            labelWidth = Math.max(labelWidth, Columns.of(item.label()));
            detailWidth = Math.max(detailWidth, item.detail().width());
            if (item.id().equals(followedId)) {
                selected = index;
            }
        }
        lines = all.build().toArray();
        move(0);
    }

    private void move(int steps) {
        selected = Math.max(0, Math.min(items.size() - 1, selected + steps));
    }

    private void choose() {
        selection().ifPresent(item -> item.action().run());
    }
}
