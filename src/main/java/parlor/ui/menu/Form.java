package parlor.ui.menu;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the player has chosen for one game. */
final class Form {
    private final List<Setting> settings;
    private final int[] chosen;

    Form(List<Setting> settings) {
        this.settings = settings;
        this.chosen = new int[settings.size()];
        for (int index = 0; index < chosen.length; index++) {
            chosen[index] = settings.get(index).initial();
        }
    }

    int rows() {
        return shown().size();
    }

    String label(int row) {
        return settings.get(shown().get(row)).label();
    }

    String value(int row) {
        return choice(shown().get(row)).label();
    }

    /** Short lists go round; long ones, which are numbers, stop at their ends. */
    void change(int row, int steps) {
        int index = shown().get(row);
        int count = settings.get(index).choices().size();
        int moved = chosen[index] + steps;
        chosen[index] = count <= 10
                ? Math.floorMod(chosen[index] + Integer.signum(steps), count)
                : Math.max(0, Math.min(count - 1, moved));
    }

    List<String> words() {
        List<String> words = new ArrayList<>();
        for (int index : shown()) {
            words.addAll(choice(index).words());
        }
        return words;
    }

    private Setting.Choice choice(int index) {
        return settings.get(index).choices().get(chosen[index]);
    }

    private List<Integer> shown() {
        List<Integer> shown = new ArrayList<>();
        Set<String> labels = new HashSet<>();
        for (int index = 0; index < chosen.length; index++) {
            Optional<String> needed = settings.get(index).shownWith();
            if (needed.isEmpty() || labels.contains(needed.get())) {
                shown.add(index);
                labels.add(choice(index).label());
            }
        }
        return shown;
    }
}
