package parlor.mines.view;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import parlor.game.grid.Cell;
import parlor.ui.input.Mouse;

/** Turns presses and releases into clicks, as desktop Minesweepers do. */
final class Clicks {
    enum Click {
        OPEN,
        FLAG,
        CHORD
    }

    private final Set<Mouse.Button> held = EnumSet.noneOf(Mouse.Button.class);

    private Cell pointer = Cell.ORIGIN;

    /** What letting go would do now, if a button is down that acts on its release. */
    Optional<Click> pending() {
        if (held.size() > 1 || held.contains(Mouse.Button.MIDDLE)) {
            return Optional.of(Click.CHORD);
        }
        return held.contains(Mouse.Button.LEFT) ? Optional.of(Click.OPEN) : Optional.empty();
    }

    /** Where the mouse was last reported, on the scene's canvas. */
    Cell pointer() {
        return pointer;
    }

    /** A flag is set on the press. Other clicks count on the release, so that both buttons can make one chord. */
    Optional<Click> read(Mouse mouse) {
        pointer = mouse.at();
        if (mouse.action() == Mouse.Action.MOVE && mouse.button() == Mouse.Button.NONE) {
            // Nothing is down any more: the release was lost.
            held.clear();
        }
        if (mouse.action() == Mouse.Action.MOVE || mouse.wheel() != 0) {
            return Optional.empty();
        }
        if (mouse.action() == Mouse.Action.PRESS) {
            // A second press of one button means that its release was lost.
            if (held.contains(mouse.button())) {
                held.clear();
            }
            held.add(mouse.button());
            return held.equals(EnumSet.of(Mouse.Button.RIGHT)) ? Optional.of(Click.FLAG) : Optional.empty();
        }
        Optional<Click> click = pending();
        held.clear();
        return click;
    }
}
