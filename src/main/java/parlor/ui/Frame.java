package parlor.ui;

import java.util.ArrayList;
import java.util.List;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Buttons;
import parlor.ui.input.KeyMap;

/** What every screen has: title and status above, a message under the board, and the keys that matter below. */
final class Frame {
    private static final int ROWS = 3;
    private static final int MIN_WIDTH = 32;
    private static final int NARROWEST_MARGIN = 16;
    private static final String GAP = "  ";

    /** The footer's last entries, help and the way out, are never dropped. */
    private static final int ALWAYS_SHOWN = 2;

    private final Size window;
    private final BodyLayout body;
    private final Overlay overlay;
    private final Text quietLine;

    /** The first row below the message: the quiet line's if it has one, and otherwise the footer's. */
    private final int bottom;

    /** The panel keeps room for so many keys, and for a blank line above them. */
    private static final int PANEL_KEYS = 4;

    Frame(Size window, Scene scene, Overlay overlay) {
        this.window = window;
        this.overlay = overlay;
        this.quietLine = overlay.quietLine();
        Size room = new Size(window.width(), Math.max(0, window.height() - ROWS));
        Size lower = new Size(room.width(), Math.max(0, room.height() - 1));
        boolean spareRow = quietLine.width() > 0 && lower.holds(scene.layOut(lower));
        this.bottom = window.height() - (spareRow ? 2 : 1);
        BodyLayout wanted = BodyLayout.of(spareRow ? lower : room, scene, PANEL_KEYS / 2 + 1);
        // With no room at all a scene gives its least size, which is the one to ask for.
        this.body = room.holds(wanted.board()) && window.width() >= MIN_WIDTH
                ? wanted
                : BodyLayout.alone(room, scene.layOut(new Size(0, 0)));
    }

    boolean fits() {
        return window.holds(needed());
    }

    Cell bodyCorner() {
        return body.corner().plus(0, 1);
    }

    /** A result that has no room near the board is said in the message line, if that is free. */
    Text messageOf(Scene scene) {
        Text message = scene.message();
        if (message.width() > 0 || !body.panel().isEmpty()) {
            return message;
        }
        return scene.result()
                .map(result -> result.asRows(window.width() - 2).get(0))
                .orElse(message);
    }

    /** What can be clicked is added to the buttons. */
    void draw(Canvas canvas, Scene scene, Text message, List<Text> prompt, KeyMap keys, Buttons buttons) {
        scene.draw(canvas.part(bodyCorner(), body.board()));
        drawHeader(canvas, scene);
        drawPanel(canvas, keys, buttons);
        drawMessage(canvas, message, prompt, keys, buttons);
        if (bottom < window.height() - 1) {
            canvas.write(Math.max(0, (window.width() - quietLine.width()) / 2), bottom, quietLine);
        } else if (message.width() == 0 && prompt.isEmpty() && body.bottom() < bottom - 1) {
            canvas.centre(bottom - 1, quietLine);
        }
        drawFooter(canvas, keys, buttons);
    }

    private Size needed() {
        return new Size(Math.max(MIN_WIDTH, body.board().width()), body.board().height() + ROWS);
    }

    /** Rows under the board name no keys, since the footer is right below them. */
    private void drawPanel(Canvas canvas, KeyMap keys, Buttons buttons) {
        List<Text> lines = body.panel();
        Cell corner = body.panelCorner().plus(0, 1);
        if (!body.beside()) {
            for (int line = 0; line < lines.size(); line++) {
                canvas.centre(corner.y() + line, lines.get(line));
            }
            return;
        }
        Cell inside = corner.plus(BodyLayout.PADDING / 2, 1);
        for (int line = 0; line < lines.size(); line++) {
            canvas.write(inside.x(), inside.y() + line, lines.get(line));
        }
        List<KeyMap.Binding> ways = keys.bindings().stream()
                .filter(KeyMap.Binding::isInPanel)
                .limit(PANEL_KEYS)
                .toList();
        int room = body.panelWidth() - BodyLayout.PADDING;
        int rows = 0;
        int end = room;
        for (KeyMap.Binding way : ways) {
            int x = Math.max(end + 1, (room + 1) / 2);
            if (x + way.label().width() > room) {
                if (rows == PANEL_KEYS / 2) {
                    break;
                }
                rows++;
                x = 0;
            }
            int written = drawKey(canvas, inside.plus(x, lines.size() + rows), way, buttons) - inside.x();
            end = x == 0 ? written : room;
        }
        int keyRows = rows == 0 ? 0 : 1 + rows;
        canvas.part(corner, new Size(body.panelWidth(), lines.size() + keyRows + 2))
                .box(Theme.MUTED);
    }

    private static int drawKey(Canvas canvas, Cell at, KeyMap.Binding binding, Buttons buttons) {
        int end = canvas.write(at.x(), at.y(), binding.label());
        buttons.add(at, end - at.x(), binding);
        return end;
    }

    void drawTooSmall(Canvas canvas) {
        List<Text> lines = new ArrayList<>();
        lines.add(Text.of(window.width() >= 16 ? "Window too small" : "too small", Theme.NOTICE));
        lines.add(Text.of("need " + needed()));
        lines.add(Text.of("have " + window, Theme.MUTED));
        if (window.height() >= 5) {
            lines.add(Text.EMPTY);
            lines.add(Text.of("q", Theme.ACCENT).and(" leave", Theme.MUTED));
        }
        drawInMiddle(canvas, lines);
    }

    /** For a window that is too small for the scene. A long question is cut, so that "y yes  n no" always shows. */
    void drawQuestion(Canvas canvas, Text question) {
        List<Text> lines = new ArrayList<>(question.wrap(window.width()));
        lines.subList(Math.min(lines.size(), Math.max(0, window.height() - 1)), lines.size())
                .clear();
        lines.add(Text.of("y", Theme.ACCENT)
                .and(" yes" + GAP, Theme.MUTED)
                .and("n", Theme.ACCENT)
                .and(" no", Theme.MUTED));
        drawInMiddle(canvas, lines);
    }

    private void drawInMiddle(Canvas canvas, List<Text> lines) {
        int top = Math.max(0, (window.height() - lines.size()) / 2);
        for (int line = 0; line < lines.size(); line++) {
            canvas.centre(top + line, lines.get(line));
        }
    }

    private void drawHeader(Canvas canvas, Scene scene) {
        int room = window.width() - 2;
        List<Text> figures = new ArrayList<>(scene.status());
        figures.addAll(overlay.status());
        while (width(figures, GAP + " ") > room) {
            figures.remove(figures.size() - 1);
        }
        Text status = Text.join(figures, GAP + " ");
        canvas.write(window.width() - 1 - status.width(), 0, status);
        // The title gives way to the figures, a part at a time.
        List<Text.Span> title = new ArrayList<>(scene.title().spans());
        while (!title.isEmpty() && new Text(title).width() + GAP.length() + status.width() > room) {
            title.remove(title.size() - 1);
        }
        canvas.write(1, 0, new Text(title));
    }

    private static List<Text> wrap(Text message, List<Text> prompt, int width) {
        List<Text> lines = new ArrayList<>();
        if (message.width() > 0) {
            lines.addAll(message.wrap(width));
        }
        prompt.forEach(line -> lines.addAll(line.wrap(width)));
        return lines;
    }

    private void drawMessage(Canvas canvas, Text message, List<Text> prompt, KeyMap keys, Buttons buttons) {
        List<Text> lines = wrap(message, prompt, window.width() - 2);
        if (lines.isEmpty()) {
            return;
        }
        int below = body.beside() ? bottom - 1 : body.bottom() + 1;
        int spare = bottom - below;
        int beside = bodyCorner().x() + body.board().width() + 2;
        List<Text> column = lines.size() > spare ? wrap(message, prompt, window.width() - beside) : lines;
        if (lines.size() > spare
                && !body.beside()
                && window.width() - beside >= NARROWEST_MARGIN
                && column.size() <= body.board().height()) {
            for (int line = 0; line < column.size(); line++) {
                canvas.write(beside, below - column.size() + line, column.get(line));
            }
            return;
        }
        // With no room under the board or beside it, a message covers the board's last rows instead of being cut.
        int top = spare > lines.size() + 1 ? below + 1 : Math.min(below, bottom - lines.size());
        if (top < below && !body.beside() && !body.panel().isEmpty()) {
            top = Math.max(1, body.panelCorner().y() + 1 - lines.size());
        }
        for (int line = 0; line < lines.size(); line++) {
            Canvas row = canvas.part(new Cell(0, top + line), new Size(window.width(), 1));
            row.fill(Style.PLAIN);
            row.centre(0, lines.get(line));
        }
        if (keys.takesMessageClicks()) {
            buttons.addMessage(
                    new Cell((window.width() - lines.get(0).width()) / 2, top),
                    lines.get(0).width());
        }
    }

    private void drawFooter(Canvas canvas, KeyMap keys, Buttons buttons) {
        List<KeyMap.Binding> named = new ArrayList<>();
        int width = -GAP.length();
        for (KeyMap.Binding binding : keys.bindings()) {
            if (!binding.footerLabel().isEmpty()) {
                named.add(binding);
                width += binding.label().width() + GAP.length();
            }
        }
        for (int index = named.size() - ALWAYS_SHOWN - 1; index >= 0 && width > window.width() - 2; index--) {
            if (!named.get(index).isAlwaysShown()) {
                width -= named.remove(index).label().width() + GAP.length();
            }
        }
        int x = Math.max(0, (window.width() - width) / 2);
        for (KeyMap.Binding binding : named) {
            x = drawKey(canvas, new Cell(x, window.height() - 1), binding, buttons) + GAP.length();
        }
    }

    private static int width(List<Text> parts, String gap) {
        int width = -gap.length();
        for (Text part : parts) {
            width += part.width() + gap.length();
        }
        return width;
    }
}
