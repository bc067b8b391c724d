package parlor.ui.widget;

import java.util.function.IntPredicate;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Graphemes;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** One line of text that is being typed, with the editing keys of a shell. */
public final class TextField {
    private final int longest;
    private final IntPredicate accepts;
    private final Runnable whenFull;
    private String before = "";
    private String after = "";

    /** The longest is counted in graphemes. */
    public TextField(int longest, IntPredicate accepts, Runnable whenFull) {
        this.longest = longest;
        this.accepts = accepts;
        this.whenFull = whenFull;
    }

    public String text() {
        return before + after;
    }

    /** With its cursor. */
    public Text shown() {
        if (after.isEmpty()) {
            return Text.of(before).and("_", Theme.ACCENT);
        }
        String under = Graphemes.first(after, 1);
        return Text.of(before).and(under, Style.PLAIN.reversed()).and(after.substring(under.length()));
    }

    /** Enter and Esc are the caller's to bind. */
    public void bind(KeyMap keys, String description) {
        keys.onText(description, character -> !Columns.isControl(character) && accepts.test(character), this::type);
        keys.on(
                Keys.of(Key.LEFT),
                "move left",
                () -> moveTo(Graphemes.withoutLast(before).length()));
        keys.on(
                Keys.of(Key.RIGHT),
                "move right",
                () -> moveTo(before.length() + Graphemes.first(after, 1).length()));
        keys.on(Keys.of(Key.HOME, Key.control('A')), "to the start", () -> moveTo(0));
        keys.on(Keys.of(Key.END, Key.control('E')), "to the end", () -> moveTo(text().length()));
        keys.on(Keys.of(Key.BACKSPACE), "erase", () -> before = Graphemes.withoutLast(before));
        keys.on(
                Keys.of(Key.DELETE),
                "erase under the cursor",
                () -> after = after.substring(Graphemes.first(after, 1).length()));
        keys.on(
                Keys.of(Key.control('W')),
                "erase a word",
                () -> before = before.substring(0, before.stripTrailing().lastIndexOf(' ') + 1));
        keys.on(Keys.of(Key.control('U')), "erase to the start", () -> before = "");
        keys.on(Keys.of(Key.control('K')), "erase to the end", () -> after = "");
    }

    private void type(String more) {
        if (Graphemes.count(before + more + after) <= longest) {
            before = Columns.harmless(before + more);
        } else {
            whenFull.run();
        }
    }

    private void moveTo(int index) {
        String text = text();
        before = text.substring(0, index);
        after = text.substring(index);
    }
}
