package parlor.tictactoe.view;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** A cell's name as it is typed. Most small letters are keys, so a name begins with "/" or with a capital. */
final class TypedCell {
    private final Size board;
    private final Consumer<Cell> pointer;
    private final Consumer<Cell> taker;
    private @Nullable String typed;

    /**
     * @param pointer follows the typing: for "h12" it is given h1, and then h12
     * @param taker is given the cell that is entered
     */
    TypedCell(Size board, Consumer<Cell> pointer, Consumer<Cell> taker) {
        this.board = board;
        this.pointer = pointer;
        this.taker = taker;
    }

    /** What to show while a name is being typed. */
    Optional<Text> prompt() {
        return Optional.ofNullable(typed)
                .map(name -> Text.of("Cell: ")
                        .and(name + "_", Theme.ACCENT)
                        .and("  " + Notation.extent(board), Theme.MUTED));
    }

    void cancel() {
        typed = null;
    }

    /** Returns whether a name is being typed, when no other key should be bound. */
    boolean bind(KeyMap keys) {
        String name = typed;
        keys.onPaste(text -> {
            if (text.strip().matches("[a-zA-Z]\\d{1,2}")) {
                show(text.strip());
            }
        });
        if (name == null) {
            keys.on(Keys.range("/", "/:"), "type a cell's name, such as h8, and then Enter", () -> typed = "")
                    .footer("type");
            keys.onText(
                    "a capital begins a name too, as in H8",
                    letter -> letter >= 'A' && letter < 'A' + board.width(),
                    this::show);
            return false;
        }
        keys.onText("the cell's column and row", Character::isLetterOrDigit, more -> show(name + more));
        keys.on(Keys.of(Key.ENTER, Key.SPACE), "play that cell", () -> {
                    cancel();
                    taker.accept(Notation.cell(name));
                })
                .footer("play")
                .when(Notation.CELL.matcher(name).matches());
        keys.on(
                Keys.of(Key.BACKSPACE),
                "erase",
                () -> typed = name.isEmpty() ? null : name.substring(0, name.length() - 1));
        keys.on(Keys.of(Key.ESCAPE), "stop typing", this::cancel).footer("cancel");
        return true;
    }

    /** A character that cannot stand there is dropped. */
    private void show(String text) {
        String name = text.toLowerCase(Locale.ROOT);
        if (name.matches("[a-z]\\d{0,2}")) {
            typed = name;
            if (Notation.CELL.matcher(name).matches() && board.contains(Notation.cell(name))) {
                pointer.accept(Notation.cell(name));
            }
        }
    }
}
