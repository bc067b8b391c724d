package parlor.terminal.input;

import com.googlecode.lanterna.input.CharacterPattern;
import com.googlecode.lanterna.input.EscapeSequenceCharacterPattern;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Cell;
import parlor.ui.input.Event;
import parlor.ui.input.Key;
import parlor.ui.input.Mouse;

/** What a whole escape sequence means. Lanterna knows the keys; it has no SGR mouse. */
public final class EscapeSequences {
    private static final Pattern SGR_MOUSE = Pattern.compile("\033\\[<(\\d{1,4});(\\d{1,5});(\\d{1,5})([Mm])");
    private static final Pattern MODIFIED_KEY = Pattern.compile("\033[\\[O]\\d*;(\\d{1,3})\\D");
    private static final int KEY_ALT_OR_META = 2 | 8 | 32;
    private static final int CLICK_ALT_OR_CTRL = 8 | 16;
    private static final int MOTION = 32;
    private static final int WHEEL = 64;
    private static final int EXTRA_BUTTONS = 128;

    private static final CharacterPattern KEYS = new EscapeSequenceCharacterPattern();

    private EscapeSequences() {}

    static Optional<Event> meaning(String sequence) {
        Matcher mouse = SGR_MOUSE.matcher(sequence);
        if (mouse.matches()) {
            int code = Integer.parseInt(mouse.group(1));
            boolean released = mouse.group(4).equals("m");
            return mouse(code, Integer.parseInt(mouse.group(2)), Integer.parseInt(mouse.group(3)), released);
        }
        if (sequence.startsWith("\033[M")) {
            int code = sequence.charAt(3) - ' ';
            return mouse(code, sequence.charAt(4) - ' ', sequence.charAt(5) - ' ', isOldRelease(code));
        }
        Matcher modified = MODIFIED_KEY.matcher(sequence);
        if (modified.matches() && ((Integer.parseInt(modified.group(1)) - 1) & KEY_ALT_OR_META) != 0) {
            return Optional.empty();
        }
        // rxvt shows Shift and Ctrl by another final byte.
        String plain = sequence.replaceFirst("[$^@]$", "~");
        return switch (plain) {
            case "\033OM" -> Optional.of(Key.ENTER);
            case "\033[7~" -> Optional.of(Key.HOME);
            case "\033[8~" -> Optional.of(Key.END);
            case "\033[a", "\033Oa" -> Optional.of(Key.UP);
            case "\033[b", "\033Ob" -> Optional.of(Key.DOWN);
            case "\033[c", "\033Oc" -> Optional.of(Key.RIGHT);
            case "\033[d", "\033Od" -> Optional.of(Key.LEFT);
            default -> Optional.ofNullable(key(plain));
        };
    }

    /** The old mouse report has one code for the release of any button. */
    public static boolean isOldRelease(int code) {
        return (code & (WHEEL | MOTION | 3)) == 3;
    }

    /** Shift and Ctrl are dropped: Lanterna takes a plain arrow in application mode for one with Ctrl. */
    private static @Nullable Key key(String sequence) {
        CharacterPattern.Matching match =
                KEYS.match(sequence.chars().mapToObj(unit -> (char) unit).toList());
        if (match == null || match.fullMatch == null) {
            return null;
        }
        return switch (match.fullMatch.getKeyType()) {
            case ArrowUp -> Key.UP;
            case ArrowDown -> Key.DOWN;
            case ArrowLeft -> Key.LEFT;
            case ArrowRight -> Key.RIGHT;
            case Home -> Key.HOME;
            case End -> Key.END;
            case Delete -> Key.DELETE;
            case PageUp -> Key.PAGE_UP;
            case PageDown -> Key.PAGE_DOWN;
            case ReverseTab -> Key.BACK_TAB;
            default -> null;
        };
    }

    private static Optional<Event> mouse(int code, int column, int row, boolean released) {
        int number = code & 3;
        boolean wheel = (code & WHEEL) != 0;
        if (code < 0 || code >= EXTRA_BUTTONS || (wheel && number > 1)) {
            return Optional.empty();
        }
        // A click with Ctrl or Alt is a laptop's right click.
        Mouse.Button first = (code & CLICK_ALT_OR_CTRL) == 0 ? Mouse.Button.LEFT : Mouse.Button.RIGHT;
        Mouse.Button button = switch (number) {
            case 0 -> wheel ? Mouse.Button.WHEEL_UP : first;
            case 1 -> wheel ? Mouse.Button.WHEEL_DOWN : Mouse.Button.MIDDLE;
            case 2 -> Mouse.Button.RIGHT;
            default -> Mouse.Button.NONE;
        };
        Mouse.Action action;
        if (released) {
            action = Mouse.Action.RELEASE;
        } else if ((code & MOTION) != 0) {
            action = Mouse.Action.MOVE;
        } else {
            action = Mouse.Action.PRESS;
        }
        return Optional.of(new Mouse(button, action, new Cell(column - 1, row - 1)));
    }
}
