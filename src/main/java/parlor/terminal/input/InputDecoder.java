package parlor.terminal.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlor.ui.draw.Columns;
import parlor.ui.input.Event;
import parlor.ui.input.Key;
import parlor.ui.input.Mouse;

/**
 * Cuts a terminal's bytes into characters and whole escape sequences, however they are split between reads.
 * Lanterna's decoder cannot: it lets unknown sequences through as keys, and waits in steps of 250 ms.
 */
public final class InputDecoder {
    public static final Key SUSPEND = new Key("Ctrl-Z");
    public static final Key REDRAW = new Key("Ctrl-L");

    private static final int ESC = 0x1b;
    private static final int BELL = 0x07;
    private static final int LONGEST_SEQUENCE = 32;
    private static final Duration ESCAPE_WAIT = Duration.ofMillis(50);
    private static final Duration SEQUENCE_WAIT = Duration.ofSeconds(1);

    private static final Pattern BACKGROUND = Pattern.compile(
            "\033]11;rgba?:(\\p{XDigit}{1,4})/(\\p{XDigit}{1,4})/(\\p{XDigit}{1,4})[/\\p{XDigit}]{0,5}");

    private enum State {
        GROUND,
        ESCAPE,
        /** Two ESC bytes: Esc twice, or how rxvt begins Alt with an arrow. */
        SECOND_ESCAPE,
        /** Esc has been reported, but on a slow line the rest of an arrow may still be coming. */
        LATE_ESCAPE,
        /** Alt-[ or Alt-O, unless the rest of a sequence is still coming. */
        LATE_SEQUENCE,
        /** Parameters, up to a final byte. */
        CONTROL_SEQUENCE,
        /** Intermediate bytes, up to a final byte. */
        INTERMEDIATE,
        /** A known number of bytes of any value. */
        FIXED,
        /** A reply such as a window title, up to its terminator. */
        STRING,
        STRING_ESCAPE,
        /** What may be the colour that was asked for, however slowly it comes. */
        COLOUR,
        /** The later bytes of a character in UTF-8. */
        CHARACTER,
        PASTE
    }

    private final StringBuilder sequence = new StringBuilder();
    private final Consumer<Event> sink;
    final CountDownLatch answered = new CountDownLatch(1);

    private boolean asked;
    private State state = State.GROUND;
    private int bytesWanted;
    private boolean afterReturn;
    private boolean afterEscape;
    private PasteBuffer paste = new PasteBuffer();

    public InputDecoder(Consumer<Event> sink) {
        this.sink = sink;
    }

    /** How long to wait for more bytes before calling {@link #giveUp}, if any are expected. */
    Optional<Duration> timeout() {
        return switch (state) {
            case GROUND, COLOUR -> Optional.empty();
            case PASTE -> Optional.of(PasteBuffer.WAIT);
            case ESCAPE, SECOND_ESCAPE -> Optional.of(ESCAPE_WAIT);
            // Alt with some keys looks like the start of a sequence, and must not swallow the keys that follow it.
            case CONTROL_SEQUENCE, INTERMEDIATE, STRING ->
                Optional.of(sequence.length() == 2 ? ESCAPE_WAIT : SEQUENCE_WAIT);
            default -> Optional.of(SEQUENCE_WAIT);
        };
    }

    void expectAnswer() {
        asked = true;
    }

    boolean expectsAnswer() {
        return asked && answered.getCount() > 0;
    }

    void giveUp() {
        state = switch (state) {
            case ESCAPE, SECOND_ESCAPE -> {
                sink.accept(Key.ESCAPE);
                afterEscape = false;
                yield State.LATE_ESCAPE;
            }
            case CONTROL_SEQUENCE -> sequence.length() == 2 ? State.LATE_SEQUENCE : State.GROUND;
            case PASTE -> endPaste();
            default -> State.GROUND;
        };
    }

    void feed(byte[] bytes) {
        for (byte next : bytes) {
            feed(next & 0xff);
        }
    }

    private void feed(int next) {
        if (state != State.GROUND && sequence.length() <= LONGEST_SEQUENCE) {
            sequence.append((char) next);
        }
        state = switch (state) {
            case GROUND -> ground(next);
            case ESCAPE, SECOND_ESCAPE -> escape(next);
            case LATE_SEQUENCE ->
                next > ' ' && next <= '[' && (next != '?' || expectsAnswer()) ? controlSequence(next) : ground(next);
            case CHARACTER -> character(next);
            case PASTE -> paste.add(next) ? endPaste() : state;
            case LATE_ESCAPE ->
                next == '[' || next == 'O' || (next == ']' && expectsAnswer()) ? escape(next) : ground(next);
            case COLOUR -> colour(next);
            case CONTROL_SEQUENCE -> controlSequence(next);
            case INTERMEDIATE -> intermediate(next);
            case FIXED -> --bytesWanted > 0 ? state : finish();
            case STRING -> string(next);
            case STRING_ESCAPE -> next == '\\' ? State.GROUND : restart(next);
        };
    }

    private State ground(int next) {
        // Enter arrives as CR, LF or both.
        boolean secondHalfOfEnter = afterReturn && next == '\n';
        afterReturn = next == '\r';
        if (next == ESC || next >= 0xc2) {
            sequence.setLength(0);
            sequence.append((char) next);
            afterEscape = false;
            bytesWanted = continuationBytes(next);
            return next == ESC ? State.ESCAPE : State.CHARACTER;
        }
        Event event = switch (next) {
            case '\r', '\n' -> secondHalfOfEnter ? null : Key.ENTER;
            case '\t' -> Key.TAB;
            case '\b', 0x7f -> Key.BACKSPACE;
            case 0x03 -> Event.Control.INTERRUPT;
            case 0x0c -> REDRAW;
            case 0x1a -> SUSPEND;
            case 0x1c -> Event.Control.QUIT;
            // These edit a line of text.
            case 0x01, 0x05, 0x0b, 0x15, 0x17 -> Key.control((char) ('@' + next));
            default -> next >= ' ' && next < 0x7f ? Key.of(next) : null;
        };
        if (event != null) {
            sink.accept(event);
        }
        return State.GROUND;
    }

    /** How many bytes follow this first byte of a character in UTF-8. */
    private static int continuationBytes(int first) {
        if (first >= 0xf0) {
            return 3;
        }
        return first >= 0xe0 ? 2 : 1;
    }

    private State escape(int next) {
        return switch (next) {
            case '[', 'O' -> State.CONTROL_SEQUENCE;
            case ']' -> expectsAnswer() ? State.COLOUR : State.STRING;
            case 'P', 'X', '^', '_' -> State.STRING;
            case '(', ')', '#', '%' -> State.INTERMEDIATE;
            case ESC -> {
                if (afterEscape) {
                    sink.accept(Key.ESCAPE);
                }
                ground(ESC);
                afterEscape = true;
                yield State.SECOND_ESCAPE;
            }
            case '\t' -> {
                // This is the Linux console's Shift-Tab.
                sink.accept(Key.BACK_TAB);
                yield State.GROUND;
            }
            // Ctrl-C, Ctrl-Z and Ctrl-\ always work.
            case 0x03, 0x1a, 0x1c -> ground(next);
            // Alt with a key means nothing.
            default -> State.GROUND;
        };
    }

    private State character(int next) {
        if ((next & 0xc0) != 0x80) {
            return ground(next);
        } else if (--bytesWanted > 0) {
            return State.CHARACTER;
        }
        int character = fromUtf8(sequence.toString()).codePointAt(0);
        if (character != 0xfffd && !Columns.isControl(character)) {
            sink.accept(Key.of(character));
        }
        return State.GROUND;
    }

    private State endPaste() {
        sink.accept(new Event.Paste(fromUtf8(paste.text())));
        return State.GROUND;
    }

    private static String fromUtf8(String bytes) {
        return new String(bytes.getBytes(ISO_8859_1), UTF_8);
    }

    private State controlSequence(int next) {
        if (next < ' ') {
            return ground(next);
        }
        // The old mouse report, and the Linux console's function keys, go on past what looks like a final byte.
        if (sequence.length() == 3 && sequence.charAt(1) == '[' && (next == 'M' || next == '[')) {
            bytesWanted = next == 'M' ? 3 : 1;
            return State.FIXED;
        }
        // rxvt ends a shifted key with $, which in a terminal's replies comes before the final byte.
        boolean shifted = next == '$' && sequence.toString().matches("\033\\[\\d+\\$");
        return next < '@' && !shifted ? State.CONTROL_SEQUENCE : finish();
    }

    private State intermediate(int next) {
        if (next < ' ') {
            return ground(next);
        }
        return next < '0' ? State.INTERMEDIATE : State.GROUND;
    }

    private State string(int next) {
        if (next == ESC) {
            return State.STRING_ESCAPE;
        } else if (next == BELL) {
            return State.GROUND;
        }
        return next < ' ' ? ground(next) : State.STRING;
    }

    private State colour(int next) {
        Matcher whole = BACKGROUND.matcher(sequence.substring(0, sequence.length() - 1));
        if ((next == ESC || next == BELL) && whole.matches()) {
            double brightness = 0.3 * share(whole.group(1)) + 0.6 * share(whole.group(2)) + 0.1 * share(whole.group(3));
            sink.accept(new Event.Background(brightness > 0.5));
        }
        Matcher part = BACKGROUND.matcher(sequence);
        if (next >= ' ' && (part.matches() || part.hitEnd()) && sequence.length() <= LONGEST_SEQUENCE) {
            return State.COLOUR;
        }
        // What cannot be a reply after all was Alt-] and a key.
        return sequence.length() == 3 && (next < '0' || next > '9') ? ground(next) : string(next);
    }

    private static double share(String hex) {
        return Integer.parseInt(hex, 16) / (Math.pow(16, hex.length()) - 1);
    }

    private State restart(int next) {
        ground(ESC);
        sequence.append((char) next);
        return escape(next);
    }

    private State finish() {
        if (PasteBuffer.START.contentEquals(sequence)) {
            paste = new PasteBuffer();
            return State.PASTE;
        } else if (asked && sequence.indexOf("\033[?") == 0) {
            answered.countDown();
        } else if (sequence.length() <= LONGEST_SEQUENCE) {
            EscapeSequences.meaning(sequence.toString()).ifPresent(this::report);
        }
        return State.GROUND;
    }

    /** An Esc just before a key's sequence stands for Alt. Before a mouse report it was the Esc key. */
    private void report(Event event) {
        if (!afterEscape) {
            sink.accept(event);
        } else if (event instanceof Mouse) {
            sink.accept(Key.ESCAPE);
            sink.accept(event);
        }
    }
}
