package parlor.mines.video;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.BitSet;
import java.util.Optional;
import parlor.base.Words;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Setup;
import parlor.mines.video.MouseEvent.Action;

/** Metasweeper's videos. Versions 0 to 3 give each event's time and place, and version 4 how they have changed. */
final class Evf {
    private static final int COMPLETED = 0x80;
    private static final int TRANSCODED = 0x08;

    /** From this version on, a byte of settings follows the summary. */
    private static final int FIRST_WITH_SETTINGS = 3;

    private final VideoBytes in;
    private final MouseEvents events;
    private Optional<Instant> date = Optional.empty();
    private boolean left;
    private boolean right;
    private boolean middle;

    private Evf(VideoBytes in, int cellPixels) {
        this.in = in;
        this.events = new MouseEvents(cellPixels, in::damaged);
    }

    /** The format has no mark of its own, so this goes by its version and the bits that it keeps at zero. */
    static boolean resembles(byte[] head) {
        if (head.length <= 40 || head[0] < 0 || head[0] > 8 || (head[1] & 0x07) != 0) {
            return false;
        }
        boolean hasSettings = head[0] >= FIRST_WITH_SETTINGS;
        int size = hasSettings ? 3 : 2;
        return (!hasSettings || (head[2] & 0x1f) == 0)
                && head[size] != 0
                && head[size + 1] != 0
                && (head[size + 4] & 0xff) >= 5
                && head[size + 5] == 0;
    }

    static Video read(byte[] bytes) {
        VideoBytes in = new VideoBytes(bytes);
        int version = in.number(1);
        if (version > 4) {
            throw VideoFile.unread("version " + version + " of .evf");
        }
        int summary = in.number(1);
        if (version >= FIRST_WITH_SETTINGS) {
            // Writers disagree on which value of this byte's first bit turns question marks on.
            in.skip(1);
        }
        int height = in.number(1);
        Setup setup = in.setup(in.number(1), height, in.number(2));
        Evf evf = new Evf(in, in.number(1));
        VideoMode mode = VideoMode.ofNumber(in.number(2), ".evf");
        String player = version == 4 ? evf.headerOf4((summary & TRANSCODED) != 0) : evf.earlyHeader(version);
        Layout layout = evf.layout(setup);
        int checksumLength = version == 4 ? evf.eventsOf4() : evf.earlyEvents();
        String end = in.place();
        in.skip(checksumLength);
        return new Video(
                layout,
                player,
                evf.date,
                mode,
                Video.Marks.UNKNOWN,
                evf.events.toList(),
                (summary & COMPLETED) != 0,
                end);
    }

    /** Returns the player's name. */
    private String earlyHeader(int version) {
        in.skip(5);
        // A video that was converted from another format has the name's bytes as they were, in no known encoding.
        boolean converted = text().matches("Arbiter.*|Viennasweeper.*|0\\.9.*");
        String player = Video.name(in.takeUntil('\0'), converted ? US_ASCII : UTF_8);
        skipTexts(2);
        date = VideoDate.read(text());
        skipTexts(version < 2 ? 2 : 3);
        return player;
    }

    private String headerOf4(boolean transcoded) {
        in.skip(8);
        date = VideoDate.read(in.take(8));
        in.skip(8);
        skipTexts(transcoded ? 3 : 1);
        String player = text();
        skipTexts(2);
        in.skip(in.number(2));
        return player;
    }

    private Layout layout(Setup setup) {
        byte[] bits = in.take((setup.size().area() + 7) / Byte.SIZE);
        BitSet mines = new BitSet();
        for (int cell = 0; cell < setup.size().area(); cell++) {
            mines.set(cell, (bits[cell / Byte.SIZE] & (0x80 >> (cell % Byte.SIZE))) != 0);
        }
        if (mines.cardinality() != setup.mines()) {
            throw in.damaged("its board has " + Words.count(mines.cardinality(), "mine") + ", not " + setup.mines());
        }
        return new Layout(setup.size(), mines);
    }

    /** Returns the length of the checksum that follows. */
    private int earlyEvents() {
        int code = in.number(1);
        for (; code != 0 && code != 255; code = in.number(1)) {
            mouse(code, in.number(3), in.number(2), in.number(2));
        }
        return code == 0 ? 32 : 0;
    }

    private int eventsOf4() {
        skipTexts(in.number(2));
        long millis = 0;
        int x = 0;
        int y = 0;
        for (int code = in.number(1); code != 0; code = in.number(1)) {
            // A pause has two bytes of time. After the mouse's codes come the game's state, cells, and two kinds of
            // figure.
            millis += in.number(code == 255 ? 2 : 1);
            if (code <= 80) {
                x = (short) (x + in.number(2));
                y = (short) (y + in.number(2));
                mouse(code, millis, x, y);
            } else if (code >= 100 && code <= 121) {
                in.skip(2);
            } else if (code == 200) {
                in.skip(10);
            } else if (code == 201) {
                in.skip(2);
                skipTexts(1);
            } else if (code > 83 && code != 99 && code != 255) {
                throw in.damaged("it is no event");
            }
        }
        return in.number(2);
    }

    private void mouse(int code, long millis, int x, int y) {
        if (code == 8) {
            events.addRightClick(millis, x, y);
            return;
        }
        Action action = switch (code) {
            case 1 -> Action.MOVE;
            case 2 -> Action.LEFT_DOWN;
            case 3 -> Action.LEFT_UP;
            case 4 -> Action.RIGHT_DOWN;
            case 5 -> Action.RIGHT_UP;
            case 6 -> Action.MIDDLE_DOWN;
            case 7 -> Action.MIDDLE_UP;
            case 9 -> Action.BOTH_DOWN;
            case 10 -> left ? Action.LEFT_UP : Action.LEFT_DOWN;
            case 11 -> right ? Action.RIGHT_UP : Action.RIGHT_DOWN;
            case 12 -> middle ? Action.MIDDLE_UP : Action.MIDDLE_DOWN;
            default -> throw in.damaged("it is no mouse event");
        };
        left = action == Action.LEFT_DOWN || action == Action.BOTH_DOWN || (left && action != Action.LEFT_UP);
        right = action == Action.RIGHT_DOWN || action == Action.BOTH_DOWN || (right && action != Action.RIGHT_UP);
        middle = action == Action.MIDDLE_DOWN || (middle && action != Action.MIDDLE_UP);
        events.add(millis, action, x, y);
    }

    private String text() {
        return Video.name(in.takeUntil('\0'), UTF_8);
    }

    private void skipTexts(int count) {
        for (int text = 0; text < count; text++) {
            in.takeUntil('\0');
        }
    }
}
