package parlor.ui.menu;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.option.Invocation;
import parlor.option.MenuRow;
import parlor.option.Mode;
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

/** What the player has chosen in a form: a mode, if there are several, and a choice in each of that mode's rows. */
final class OptionForm {
    private static final int LONGEST_TYPED = 28;
    private static final int LABEL_WIDTH = 14;
    private static final int VALUE_WIDTH = 28;
    static final int WIDTH = LABEL_WIDTH + VALUE_WIDTH + 4;

    private final List<Mode> modes;
    private final MenuRow modeRow;
    private final Function<List<String>, List<MenuRow>> rowsOf;
    private final Optional<Invocation> defaults;

    // These are by a row's label, so that a choice stays when the mode changes.
    private final Map<String, String> chosen = new HashMap<>();
    private final Map<String, String> typed = new HashMap<>();

    /** A row as it shows, with the options of all rows up to it. */
    private record Shown(MenuRow row, String text, Options soFar) {}

    /**
     * It starts with the choices that stand for the defaults.
     *
     * @param rowsOf gives the rows of the command with a path
     */
    OptionForm(
            String modeLabel,
            List<Mode> modes,
            Function<List<String>, List<MenuRow>> rowsOf,
            Optional<Invocation> defaults) {
        this.modes = modes;
        this.rowsOf = rowsOf;
        this.defaults = defaults;
        List<MenuRow.Choice> choices = new ArrayList<>();
        List<MenuRow.Choice> ofDefaultCommand = new ArrayList<>();
        for (Mode mode : modes) {
            choices.add(new MenuRow.Choice(mode.label(), mode.start().options()));
            if (defaults.isPresent()
                    && defaults.get().path().equals(mode.start().path())) {
                ofDefaultCommand.add(choices.get(choices.size() - 1));
            }
        }
        this.modeRow = new MenuRow(modeLabel, choices, Optional.empty(), any -> true);
        chosen.put(
                modeLabel,
                usual(ofDefaultCommand.isEmpty() ? choices : ofDefaultCommand, any -> true)
                        .label());
        for (MenuRow row : rowsOf.apply(mode().start().path())) {
            row.typed()
                    .filter(option -> option.range().isEmpty())
                    .flatMap(saved()::textOf)
                    .ifPresent(text -> typed.put(row.label(), text));
        }
    }

    int rows() {
        return shown().size();
    }

    /** The focus is the row that the keys change. */
    void draw(Canvas canvas, OptionalInt focus) {
        List<Shown> rows = shown();
        for (int row = 0; row < rows.size(); row++) {
            boolean focused = focus.equals(OptionalInt.of(row));
            String label = Columns.padLeft(rows.get(row).row().label(), LABEL_WIDTH - 2);
            canvas.write(0, row, label, focused ? Theme.STRONG : Theme.MUTED);
            Canvas value = canvas.part(new Cell(LABEL_WIDTH, row), new Size(VALUE_WIDTH + 4, 1));
            Style style = focused ? Theme.CURSOR : Style.PLAIN;
            value.fill(style);
            value.centre(0, Text.of(rows.get(row).text(), style));
            value.put(0, 0, '‹', focused ? style : Theme.MUTED);
            value.put(VALUE_WIDTH + 3, 0, '›', focused ? style : Theme.MUTED);
        }
    }

    /** Changes an option by a click on either side of it, or by the wheel. Returns its row, if the event was for one. */
    OptionalInt handle(Mouse mouse, Cell corner) {
        Cell at = mouse.at().minus(corner);
        boolean click = mouse.pressed(Mouse.Button.LEFT);
        if (!new Size(WIDTH, rows()).contains(at) || (!click && mouse.wheel() == 0)) {
            return OptionalInt.empty();
        } else if (!click) {
            change(at.y(), -mouse.wheel());
        } else if (at.x() >= LABEL_WIDTH) {
            change(at.y(), at.x() < LABEL_WIDTH + 2 + VALUE_WIDTH / 2 ? -1 : 1);
        }
        return OptionalInt.of(at.y());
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
        List<Shown> rows = shown();
        Invocation start = mode().start();
        return rows.isEmpty() ? start : start.with(rows.get(rows.size() - 1).soFar());
    }

    private Mode mode() {
        return modes.get(modeRow.choices().indexOf(choice(modeRow)));
    }

    private List<Shown> shown() {
        Mode mode = mode();
        Options soFar = mode.start().options();
        List<Shown> shown = new ArrayList<>();
        if (modes.size() > 1) {
            shown.add(new Shown(modeRow, mode.label(), soFar));
        }
        for (MenuRow row : rowsOf.apply(mode.start().path())) {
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
                Options known = above.and(saved());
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
        return usual(row.choices(), this::isTyped);
    }

    private boolean isTyped(String name) {
        return defaults.isPresent()
                && rowsOf.apply(defaults.get().path()).stream()
                        .flatMap(row -> row.typed().stream())
                        .anyMatch(option -> option.name().equals(name));
    }

    private Options saved() {
        return defaults.map(Invocation::options).orElse(Options.NONE);
    }

    /**
     * Of the choices whose options are all among the defaults, the one with the most. If there is none, the first.
     *
     * @param setBelow the options whose values need not agree, since a row below can change them
     */
    private MenuRow.Choice usual(List<MenuRow.Choice> choices, Predicate<String> setBelow) {
        Options saved = saved();
        if (saved.equals(Options.NONE)) {
            return choices.get(0);
        }
        return choices.stream()
                .filter(choice -> saved.names().containsAll(choice.options().names()))
                .filter(choice -> saved.includes(choice.options().only(setBelow.negate())))
                .max(Comparator.comparingInt(choice -> choice.options().names().size()))
                .orElse(choices.get(0));
    }
}
