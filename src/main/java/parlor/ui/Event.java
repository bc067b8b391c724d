package parlor.ui;

import parlor.game.Size;

/** Something that happened at a player's terminal. */
public sealed interface Event permits Key, Mouse, Event.Resized, Event.Control {
    record Resized(Size size) implements Event {}

    enum Control implements Event {
        /** The player was away (Ctrl-Z, then fg). */
        RETURNED,
        /** Ctrl-C. */
        INTERRUPT,
        /** Ctrl-\ or SIGQUIT. */
        QUIT,
        /** The terminal is gone. */
        CLOSED
    }
}
