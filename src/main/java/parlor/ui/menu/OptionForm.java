package parlor.ui.menu;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import parlor.game.Cell;
import parlor.game.Size;
import parlor.ui.Canvas;
import parlor.ui.Columns;
import parlor.ui.Graphemes;
import parlor.ui.Mouse;
import parlor.ui.Style;
import parlor.ui.Text;
import parlor.ui.Theme;

/** What the player has chosen for one game. */
final class OptionForm {
    private static final int LONGEST_TYPED = 28;
    private static final int LABEL_WIDTH = 14;
    private static final int VALUE_WIDTH = 28;
    static final int WIDTH = LABEL_WIDTH + VALUE_WIDTH + 4;

    private final List<MenuOption> settings;
    private final int[] chosen;
    /** What was typed, which stands in for the choice while there is any. */
    private final String[] typed;

    /** It starts with the choices that stand for the default options, if there are any. */
    OptionForm(List<MenuOption> settings, List<String> defaults) {
        this.settings = settings;
        this.chosen = new int[settings.size()];
        this.typed = new String[settings.size()];
        for (int index = 0; index < chosen.length; index++) {
            MenuOption setting = settings.get(index);
            chosen[index] = defaults.isEmpty() ? setting.initial() : setting.choiceFor(defaults);
            typed[index] = "";
        }
    }

    int rows() {
        return shown().size();
    }

    /** The focus is the row that the keys change, or -1. */
    void draw(Canvas canvas, int focus) {
        for (int row = 0; row < rows(); row++) {
            boolean focused = row == focus;
            int index = shown().get(row);
            canvas.write(
                    0,
                    row,
                    Columns.padLeft(settings.get(index).label(), LABEL_WIDTH - 2),
                    focused ? Theme.STRONG : Theme.MUTED);
            Canvas value = canvas.part(new Cell(LABEL_WIDTH, row), new Size(VALUE_WIDTH + 4, 1));
            Style style = focused ? Theme.CURSOR : Style.PLAIN;
            value.fill(style);
            value.centre(0, Text.of(choice(index).label(), style));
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
        }
        int side = at.x() < LABEL_WIDTH ? 0 : at.x() < LABEL_WIDTH + 2 + VALUE_WIDTH / 2 ? -1 : 1;
        change(at.y(), click ? side : -mouse.wheel());
        return OptionalInt.of(at.y());
    }

    /** Steps through the choices. A list of up to ten wraps around; a longer one, of numbers, stops at its ends. */
    void change(int row, int steps) {
        int index = shown().get(row);
        int count = settings.get(index).choices().size();
        if (count > 1 && !typed[index].isEmpty()) {
            chosen[index] = Math.max(0, settings.get(index).choices().indexOf(choice(index)));
            typed[index] = "";
        }
        int moved = chosen[index] + steps;
        chosen[index] = count <= 10
                ? Math.floorMod(chosen[index] + Integer.signum(steps), count)
                : Math.max(0, Math.min(count - 1, moved));
    }

    boolean accepts(int row, int character) {
        return settings.get(shown().get(row)).accepts(character);
    }

    void type(int row, String text) {
        int index = shown().get(row);
        typed[index] = Graphemes.first(Columns.harmless(typed[index] + text), LONGEST_TYPED);
    }

    void erase(int row) {
        int index = shown().get(row);
        typed[index] = Graphemes.withoutLast(typed[index]);
    }

    List<String> words() {
        List<String> words = new ArrayList<>();
        for (int index : shown()) {
            words.addAll(choice(index).words());
        }
        return words;
    }

    private MenuOption.Choice choice(int index) {
        MenuOption setting = settings.get(index);
        return typed[index].isEmpty()
                ? setting.choices().get(chosen[index])
                : MenuOption.choice(typed[index], setting.typedOption().orElseThrow(), typed[index]);
    }

    private List<Integer> shown() {
        List<Integer> shown = new ArrayList<>();
        Set<String> labels = new HashSet<>();
        for (int index = 0; index < chosen.length; index++) {
            if (settings.get(index).shownWith().test(labels)) {
                shown.add(index);
                labels.add(choice(index).label());
            }
        }
        return shown;
    }
}
