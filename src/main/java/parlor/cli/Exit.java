package parlor.cli;

import parlor.ui.input.Event;

/** Exit codes. */
public final class Exit {
    public static final int DONE = 0;
    public static final int FAILURE = 1;
    public static final int BAD_INPUT = 2;

    private Exit() {}

    /** The code that a shell reports for the matching signal: 128 plus its number. */
    public static int after(Event.Control ending) {
        return switch (ending) {
            case AWAY -> DONE;
            case CLOSED -> 129;
            case INTERRUPT -> 130;
            case QUIT -> 131;
        };
    }
}
