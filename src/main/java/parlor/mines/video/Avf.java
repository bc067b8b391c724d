package parlor.mines.video;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import parlor.game.grid.Cell;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Level;
import parlor.mines.engine.Setup;
import parlor.mines.video.MouseEvent.Action;

/** Minesweeper Arbiter's videos: the mines, a summary in brackets, events of eight bytes, and some lines of text. */
final class Avf {
    private static final int MARKS_ON = 17;
    private static final int MARKS_OFF = 127;
    private static final int CHECKSUM_BYTES = 17;
    private static final Pattern SUMMARY = Pattern.compile("(?s)[\\x11\\x7f].\\[[0-3]\\|");

    private static final Map<Integer, Action> ACTIONS = Map.ofEntries(
            Map.entry(1, Action.MOVE),
            Map.entry(3, Action.LEFT_DOWN),
            Map.entry(5, Action.LEFT_UP),
            Map.entry(9, Action.RIGHT_DOWN),
            Map.entry(11, Action.SHIFT_LEFT_DOWN),
            Map.entry(17, Action.RIGHT_UP),
            Map.entry(21, Action.LEFT_UP),
            Map.entry(33, Action.MIDDLE_DOWN),
            Map.entry(65, Action.MIDDLE_UP),
            Map.entry(145, Action.RIGHT_UP),
            Map.entry(193, Action.MIDDLE_UP));

    private Avf() {}

    static boolean resembles(byte[] head) {
        return head.length > 5
                && head[5] >= 3
                && head[5] <= 6
                && SUMMARY.matcher(new String(head, StandardCharsets.ISO_8859_1))
                        .find();
    }

    static Video read(byte[] bytes) {
        VideoBytes in = new VideoBytes(bytes);
        in.skip(5);
        Setup setup = switch (in.number(1)) {
            case 3 -> in.setup(8, 8, 10);
            case 4 -> Level.INTERMEDIATE.setup();
            case 5 -> Level.EXPERT.setup();
            case 6 -> in.setup(in.number(1) + 1, in.number(1) + 1, in.number(2));
            default -> throw in.damaged("it names no level that an .avf video has");
        };
        Layout layout = in.layout(setup, () -> {
            int y = in.number(1) - 1;
            return new Cell(in.number(1) - 1, y);
        });
        // Filler of no fixed length comes before the summary, and again before the events.
        while (!(in.peek(2) == '[' && in.peek(4) == '|' && (in.peek(0) == MARKS_ON || in.peek(0) == MARKS_OFF))) {
            in.skip(1);
        }
        Video.Marks marks = Video.Marks.of(in.number(2) >> Byte.SIZE == MARKS_ON);
        Optional<Instant> date = VideoDate.read(new String(in.takeUntil(']'), StandardCharsets.ISO_8859_1));
        while (!isFirstEvent(in, 0, setup) || isFirstEvent(in, 1, setup)) {
            in.skip(1);
        }
        List<MouseEvent> events = events(in);
        String end = in.place();
        return new Video(layout, player(in), date, VideoMode.CLASSIC, marks, events, false, end);
    }

    /** It is in the first second, and over the board. */
    private static boolean isFirstEvent(VideoBytes in, int ahead, Setup setup) {
        return in.peek(ahead + 2) == 1
                && in.peek(ahead + 6) == 0
                && ACTIONS.containsKey(in.peek(ahead))
                && in.peek(ahead + 1) <= (setup.size().width() * MouseEvents.USUAL_CELL_PIXELS) >> Byte.SIZE;
    }

    /** The two bytes of each number lie apart. Seconds count from 1, and a 0 ends the list. */
    private static List<MouseEvent> events(VideoBytes in) {
        MouseEvents events = new MouseEvents(MouseEvents.USUAL_CELL_PIXELS, in::damaged);
        while (pair(in, 6, 2) > 0) {
            long millis = 1000L * (pair(in, 6, 2) - 1) + 10L * in.peek(4);
            int x = (short) pair(in, 1, 3);
            int y = (short) pair(in, 5, 7);
            Action action = ACTIONS.get(in.number(1));
            if (action == null) {
                throw in.damaged("it is no mouse event");
            }
            events.add(millis, action, x, y);
            in.skip(7);
        }
        return events.toList();
    }

    private static int pair(VideoBytes in, int high, int low) {
        return in.peek(high) << Byte.SIZE | in.peek(low);
    }

    /** The name is on the line before the program's own, in a code page that the file does not name. */
    private static String player(VideoBytes in) {
        while (!(in.peek(0) == 'c' && in.peek(1) == 's' && in.peek(2) == '=')) {
            in.skip(1);
        }
        in.skip("cs=".length() + CHECKSUM_BYTES);
        byte[] lines = in.take(in.remaining());
        String text = new String(lines, StandardCharsets.ISO_8859_1);
        int program = text.lastIndexOf('\r', Math.max(text.lastIndexOf("sweeper"), text.lastIndexOf("Sweeper")));
        if (program < 0) {
            throw in.damaged("it is cut short");
        }
        int start = text.lastIndexOf('\r', program - 1) + 1;
        return Video.name(Arrays.copyOfRange(lines, start, program), StandardCharsets.US_ASCII);
    }
}
