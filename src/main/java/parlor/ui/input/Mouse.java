package parlor.ui.input;

import parlor.game.grid.Cell;

public record Mouse(Button button, Action action, Cell at) implements Event {
    public enum Button {
        LEFT,
        MIDDLE,
        RIGHT,
        WHEEL_UP,
        WHEEL_DOWN,
        /** Motion with nothing held, or a release from a terminal that does not say of which button. */
        NONE
    }

    public enum Action {
        PRESS,
        RELEASE,
        MOVE
    }

    /** What the terminal is asked to report. With nothing, the mouse selects text. */
    public enum Tracking {
        OFF,
        CLICKS,
        MOVES
    }

    public boolean pressed(Button wanted) {
        return action == Action.PRESS && button == wanted;
    }

    /** -1 for a notch up, 1 for a notch down, else 0. */
    public int wheel() {
        if (pressed(Button.WHEEL_UP)) {
            return -1;
        }
        return pressed(Button.WHEEL_DOWN) ? 1 : 0;
    }

    public Mouse relativeTo(Cell origin) {
        return new Mouse(button, action, at.minus(origin));
    }
}
