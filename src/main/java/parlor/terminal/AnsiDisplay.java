package parlor.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import parlor.terminal.input.EventQueue;
import parlor.terminal.input.PasteBuffer;
import parlor.terminal.output.SgrState;
import parlor.ui.Display;
import parlor.ui.draw.Columns;
import parlor.ui.input.Event;
import parlor.ui.input.Mouse;

/**
 * What local and remote displays share: the event queue, and the sequences that take over the screen and give it back.
 * Writers hold this object's lock. A failed write posts {@link Event.Control#CLOSED}.
 */
abstract class AnsiDisplay implements Display {
    private static final String CLICKS_ON = "\033[?1000h\033[?1006h";
    private static final String CLICKS_OFF = "\033[?1006l\033[?1000l";
    private static final String MOVES_ON = "\033[?1003h";
    private static final String MOVES_OFF = "\033[?1003l";
    private static final String PUSH_TITLE = "\033[22;2t";
    private static final String POP_TITLE = "\033[23;2t";

    /** Every terminal answers the second question, so that answer also says that no other is coming. */
    private static final String BACKGROUND_AND_IDENTITY = "\033]11;?\033\\\033[c";

    private static final Duration ANSWER_WAIT = Duration.ofSeconds(2);

    final EventQueue events;
    final OutputStream out;
    private final boolean hasMouse;
    private boolean mayAsk;
    private boolean ownsScreen;
    private Mouse.Tracking tracking = Mouse.Tracking.OFF;
    private String title = "";

    AnsiDisplay(EventQueue events, OutputStream out, Map<String, String> environment) {
        this.events = events;
        this.out = out;
        this.hasMouse = LookDetector.hasMouse(environment);
        this.mayAsk = LookDetector.tellsBackground(environment);
    }

    @Override
    public void post(Event event) {
        events.post(event);
    }

    /** Reports come in the SGR form, which has no column limit. */
    @Override
    public synchronized void trackMouse(Mouse.Tracking wanted) {
        if (ownsScreen && hasMouse && wanted != tracking) {
            String sequence = switch (wanted) {
                case OFF -> CLICKS_OFF;
                case CLICKS -> CLICKS_ON;
                case MOVES -> CLICKS_ON + MOVES_ON;
            };
            // Some terminals have one setting for both modes, so ending motion reports asks for the buttons again.
            send(tracking == Mouse.Tracking.MOVES ? MOVES_OFF + sequence : sequence);
            tracking = wanted;
            mouseSwitched(wanted != Mouse.Tracking.OFF);
        }
    }

    /** The terminal's own title is saved on its title stack. A terminal without that stack ends with an empty title. */
    @Override
    public synchronized void setTitle(String wanted) {
        if (ownsScreen && !wanted.equals(title)) {
            String set = "\033]2;" + Columns.harmless(wanted) + "\033\\";
            if (title.isEmpty()) {
                send(PUSH_TITLE + set);
            } else if (wanted.isEmpty()) {
                send(set + POP_TITLE);
            } else {
                send(set);
            }
            title = wanted;
        }
    }

    @Override
    public synchronized void ringBell() {
        send("\007");
    }

    @Override
    public synchronized void askForBackground() {
        if (ownsScreen && mayAsk) {
            mayAsk = false;
            events.expectAnswer(ANSWER_WAIT);
            send(BACKGROUND_AND_IDENTITY);
        }
    }

    @Override
    public void awaitAnswer() {
        events.takeAnswer();
    }

    /** For a terminal that needs more than a sequence to report the mouse. */
    void mouseSwitched(boolean on) {}

    synchronized boolean ownsScreen() {
        return ownsScreen;
    }

    /** The alternate screen, no cursor, and bracketed paste. */
    synchronized void enterScreen() {
        // Entering the alternate screen twice would lose the cursor's place on the main one.
        if (!ownsScreen) {
            ownsScreen = true;
            send("\033[?1049h\033[?25l" + PasteBuffer.MODE_ON);
        }
    }

    /** It clears first, for the terminals that have no alternate screen. */
    synchronized void leaveScreen() {
        trackMouse(Mouse.Tracking.OFF);
        setTitle("");
        ownsScreen = false;
        send(SgrState.RESET + PasteBuffer.MODE_OFF + "\033[2J\033[H\033[?25h\033[?1049l");
    }

    private void send(String sequence) {
        try {
            out.write(sequence.getBytes(UTF_8));
            out.flush();
        } catch (IOException gone) {
            post(Event.Control.CLOSED);
        }
    }
}
