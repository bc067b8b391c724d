package parlor.ui.input;

import parlor.game.grid.Size;

/** Something that happened at a player's terminal. */
public sealed interface Event
        permits Key, Mouse, Event.Paste, Event.Resized, Event.Background, Event.Task, Event.Control {
    /** Work that another thread wants done on the loop's. */
    record Task(Runnable work) implements Event {
        /** Any event makes the loop draw. */
        public static final Task REDRAW = new Task(() -> {});
    }

    /** Pasted text, which is never taken for keys. */
    record Paste(String text) implements Event {}

    record Resized(Size size) implements Event {}

    /** The terminal has told the colour of its background. */
    record Background(boolean light) implements Event {}

    enum Control implements Event {
        /** The player is going away (Ctrl-Z), or turns out to have been away. */
        AWAY,
        /** Ctrl-C. */
        INTERRUPT,
        /** Ctrl-\ or SIGQUIT. */
        QUIT,
        /** The terminal is gone. */
        CLOSED
    }
}
