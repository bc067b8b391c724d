package parlor.ui.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;

/** The places around a scene that take a click: the keys that are named on the screen, and the message line. */
public final class Buttons {
    private final List<Button> drawn = new ArrayList<>();
    private @Nullable Button held;

    /** The key is null for the message line. */
    private record Button(Cell corner, int width, @Nullable Key key) {
        boolean contains(Cell at) {
            return new Size(width, 1).contains(at.minus(corner));
        }
    }

    public void clear() {
        drawn.clear();
    }

    public void add(Cell corner, int width, KeyMap.Binding binding) {
        binding.clickedKey().ifPresent(key -> drawn.add(new Button(corner, width, key)));
    }

    public void addMessage(Cell corner, int width) {
        drawn.add(new Button(corner, width, null));
    }

    /** Returns whether the event was for a button. Buttons act on release, or the release would hit the next scene. */
    public boolean take(Mouse mouse, KeyMap keys) {
        if (mouse.pressed(Mouse.Button.LEFT)) {
            held = drawn.stream()
                    .filter(button -> button.contains(mouse.at()))
                    .findFirst()
                    .orElse(null);
        }
        Button button = held;
        if (button != null && mouse.action() == Mouse.Action.RELEASE) {
            held = null;
            if (button.key() == null) {
                keys.clickMessage(mouse.at().x() - button.corner().x());
            } else if (button.contains(mouse.at())) {
                keys.click(button.key());
            }
        }
        return button != null;
    }
}
