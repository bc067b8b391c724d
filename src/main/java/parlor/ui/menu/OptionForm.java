package parlor.ui.menu;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.option.Invocation;
import parlor.option.MenuRow;
import parlor.option.Option;
import parlor.option.Options;
import parlor.option.Range;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Graphemes;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Mouse;

/** What the player has chosen in each of a form's rows. */
final class OptionForm {
    private static final int LONGEST_TYPED = 28;
    private static final int LABEL_WIDTH = 14;
    private static final int VALUE_WIDTH = 28;
    static final int WIDTH = LABEL_WIDTH + VALUE_WIDTH + 4;

    private final Invocation start;
    private final List<MenuRow> rows;
    /** The command's own options, and over them the player's saved ones. */
    private final Options usual;

    // These are by a row's label.
    private final Map<String, String> chosen = new HashMap<>();
    private final Map<String, String> typed = new HashMap<>();

    private int top;
    private int rowsShown;

    /** A row as it shows, with the options of all rows up to it. */
    private record Shown(MenuRow row, String text, Options soFar) {}

    /** It starts with the choices that stand for the command and for the saved options. */
    OptionForm(Invocation start, List<MenuRow> rows, Options saved) {
        this.start = start;
        this.rows = rows;
        this.usual = start.options().and(saved);
        for (MenuRow row : rows) {
            row.typed()
                    .filter(option -> option.range().isEmpty())
                    .flatMap(usual::textOf)
                    .ifPresent(text -> typed.put(row.label(), text));
        }
    }

    int rows() {
        return shown().size();
    }

    /** The focus is the row that the keys change. If the canvas is too short for all, it shows the rows around that. */
    void draw(Canvas canvas, OptionalInt focus) {
        List<Shown> all = shown();
        int height = Math.min(all.size(), canvas.size().height());
        top = Math.max(0, Math.min(focus.orElse(0) - height + 2, all.size() - height));
        rowsShown = height;
        for (int line = 0; line < height; line++) {
            Shown row = all.get(top + line);
            boolean focused = focus.equals(OptionalInt.of(top + line));
            canvas.write(
                    0, line, Columns.padLeft(row.row().label(), LABEL_WIDTH - 2), focused ? Theme.STRONG : Theme.MUTED);
            Canvas value = canvas.part(new Cell(LABEL_WIDTH, line), new Size(VALUE_WIDTH + 4, 1));
            Style style = focused ? Theme.CURSOR : Style.PLAIN;
            value.fill(style);
            value.centre(0, Text.of(row.text(), style));
            value.put(0, 0, '‹', focused ? style : Theme.MUTED);
            value.put(VALUE_WIDTH + 3, 0, '›', focused ? style : Theme.MUTED);
        }
        canvas.write(0, 0, top > 0 ? "▲" : "", Theme.MUTED);
        canvas.write(0, height - 1, top + height < all.size() ? "▼" : "", Theme.MUTED);
    }

    /** Changes an option by a click on either side of it, or by the wheel. Returns its row, if the event was for one. */
    OptionalInt handle(Mouse mouse, Cell corner) {
        Cell at = mouse.at().minus(corner);
        boolean click = mouse.pressed(Mouse.Button.LEFT);
        if (!new Size(WIDTH, Math.min(rowsShown, rows() - top)).contains(at) || (!click && mouse.wheel() == 0)) {
            return OptionalInt.empty();
        } else if (!click) {
            change(top + at.y(), -mouse.wheel());
        } else if (at.x() >= LABEL_WIDTH) {
            change(top + at.y(), at.x() < LABEL_WIDTH + 2 + VALUE_WIDTH / 2 ? -1 : 1);
        }
        return OptionalInt.of(top + at.y());
    }

    /** Choices wrap around, one at a time. A number stops at the ends of its range. */
    void change(int index, int steps) {
        Shown shown = shown().get(index);
        MenuRow row = shown.row();
        Optional<Range> range = row.typed().flatMap(Option::range);
        if (range.isPresent()) {
            long now = shown.text().matches("\\d{1,9}")
                    ? Long.parseLong(shown.text())
                    : range.get().min();
            long next = Math.max(range.get().min(), Math.min(range.get().max(), now + steps));
            chosen.put(row.label(), Long.toString(next));
            typed.remove(row.label());
        } else {
            int next = Math.floorMod(
                    row.choices().indexOf(choice(row)) + Integer.signum(steps),
                    row.choices().size());
            chosen.put(row.label(), row.choices().get(next).label());
        }
    }

    boolean accepts(int index, int character) {
        Optional<Option<?>> option = shown().get(index).row().typed();
        boolean digit = character >= '0' && character <= '9';
        boolean wordy = Character.isAlphabetic(character) || ",.-_' ".indexOf(character) >= 0;
        return option.isPresent() && (digit || (wordy && option.get().range().isEmpty()));
    }

    void type(int index, String text) {
        String label = shown().get(index).row().label();
        typed.put(label, Graphemes.first(Columns.harmless(typed.getOrDefault(label, "") + text), LONGEST_TYPED));
    }

    void erase(int index) {
        String label = shown().get(index).row().label();
        typed.put(label, Graphemes.withoutLast(typed.getOrDefault(label, "")));
    }

    Invocation invocation() {
        List<Shown> all = shown();
        return all.isEmpty() ? start : start.with(all.get(all.size() - 1).soFar());
    }

    private List<Shown> shown() {
        Options soFar = start.options();
        List<Shown> shown = new ArrayList<>();
        for (MenuRow row : rows) {
            if (row.shownIf().test(soFar)) {
                shown.add(show(row, soFar));
                soFar = shown.get(shown.size() - 1).soFar();
            }
        }
        return shown;
    }

    private Shown show(MenuRow row, Options above) {
        if (row.typed().isPresent()) {
            Option<?> option = row.typed().get();
            String text = typed.getOrDefault(row.label(), "");
            if (text.isEmpty() && option.range().isPresent()) {
                Options known = above.and(usual);
                text = chosen.getOrDefault(row.label(), known.textOf(option).orElse(""));
            }
            if (!text.isEmpty()) {
                return new Shown(row, text, above.withText(option, text));
            }
        }
        MenuRow.Choice choice = choice(row);
        return new Shown(row, choice.label(), above.and(choice.options()));
    }

    private MenuRow.Choice choice(MenuRow row) {
        for (MenuRow.Choice choice : row.choices()) {
            if (choice.label().equals(chosen.get(row.label()))) {
                return choice;
            }
        }
        return usual(row.choices());
    }

    private boolean isTyped(String name) {
        return rows.stream()
                .flatMap(row -> row.typed().stream())
                .anyMatch(option -> option.name().equals(name));
    }

    /** Of the choices whose options are all among the usual ones, the one with the most. A value that is typed in a row below need not agree. */
    private MenuRow.Choice usual(List<MenuRow.Choice> choices) {
        MenuRow.Choice best = choices.get(0);
        int most = -1;
        for (MenuRow.Choice choice : choices) {
            int count = choice.options().names().size();
            if (count > most
                    && usual.names().containsAll(choice.options().names())
                    && usual.includes(choice.options().only(name -> !isTyped(name)))) {
                best = choice;
                most = count;
            }
        }
        return most == 0 && start.options().equals(usual) ? choices.get(0) : best;
    }
}
