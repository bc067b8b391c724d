package parlor.mines.video;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import parlor.game.grid.Cell;
import parlor.mines.engine.Layout;
import parlor.mines.video.MouseEvent.Action;

/** Viennasweeper's videos, versions 1 and 2: the lengths of its sections, and then the sections. */
final class Rmv {
    private static final byte[] MAGIC = {'*', 'r', 'm', 'v'};

    /** By their codes, from 1. */
    private static final List<Action> ACTIONS = List.of(
            Action.MOVE,
            Action.LEFT_DOWN,
            Action.LEFT_UP,
            Action.RIGHT_DOWN,
            Action.RIGHT_UP,
            Action.MIDDLE_DOWN,
            Action.MIDDLE_UP);

    private static final int LOST = 15;
    private static final int GIVEN_UP = 17;
    private static final int LAST_CODE = 27;
    private static final int SHORT_MOVE = 28;

    // Places in the list of properties. Only version 1 has UTF_8_FLAG, and only version 2 has CELL_PIXELS.
    private static final int MARKS = 0;
    private static final int MODE = 2;
    private static final int UTF_8_FLAG = 4;
    private static final int CELL_PIXELS = 6;

    /** In version 1, pixels count from the corner of the window, in which the board begins here. */
    private static final Cell BOARD_CORNER = new Cell(12, 56);

    private final VideoBytes in;
    private final int version;

    private Rmv(VideoBytes in, int version) {
        this.in = in;
        this.version = version;
    }

    static boolean resembles(byte[] head) {
        return Arrays.equals(MAGIC, Arrays.copyOf(head, MAGIC.length));
    }

    static Video read(byte[] bytes) {
        VideoBytes in = new VideoBytes(bytes);
        if (!resembles(in.take(MAGIC.length))) {
            throw in.damaged("an .rmv video begins with *rmv");
        }
        int version = in.number(2);
        if (version != 1 && version != 2) {
            throw VideoFile.unread("version " + version + " of .rmv");
        }
        return new Rmv(in, version).video();
    }

    private Video video() {
        in.skip(version == 1 ? 4 : 6);
        int summaryLength = version == 1 ? in.number(2) : 0;
        int programLength = in.number(2);
        in.skip(4);
        boolean hasEarlyFlags = in.number(2) > 0;
        int propertyCount = in.number(2);
        in.skip(version == 1 ? 4 : 6);
        int checksumLength = in.number(2);
        in.skip(summaryLength + programLength);
        byte[] name = firstField();
        Optional<Instant> date = VideoDate.read(in.take(4));
        Layout layout = in.layout(in.setup(in.number(1), in.number(1), in.number(2)), this::cell);
        List<Cell> earlyFlags = new ArrayList<>();
        for (int flags = hasEarlyFlags ? in.number(2) : 0; flags > 0; flags--) {
            earlyFlags.add(cell());
        }
        byte[] properties = Arrays.copyOf(in.take(propertyCount), CELL_PIXELS + 1);
        VideoMode mode = VideoMode.ofNumber(properties[MODE], ".rmv");
        int pixels = version == 1 ? MouseEvents.USUAL_CELL_PIXELS : properties[CELL_PIXELS] & 0xff;
        MouseEvents events = new MouseEvents(pixels, in::damaged);
        earlyFlags.forEach(flag -> events.addRightClick(0, pixels * flag.x(), pixels * flag.y()));
        if (version == 2) {
            // These are the program's own properties, each a name and a value.
            skipFields(2 * in.number(2));
        }
        boolean finished = readEvents(events) != GIVEN_UP;
        String end = in.place();
        in.skip(3 + checksumLength);
        String player = Video.name(name, version == 2 || properties[UTF_8_FLAG] != 0 ? UTF_8 : US_ASCII);
        return new Video(
                layout, player, date, mode, Video.Marks.of(properties[MARKS] != 0), events.toList(), finished, end);
    }

    private Cell cell() {
        return new Cell(in.number(1), in.number(1));
    }

    private byte[] firstField() {
        int count = in.number(2);
        byte[] first = in.take(count == 0 ? 0 : in.number(1));
        skipFields(count - 1);
        return first;
    }

    private void skipFields(int count) {
        for (int field = 0; field < count; field++) {
            in.skip(in.number(1));
        }
    }

    /** Returns the code that ends them. What the board showed is left out, since it follows from the clicks. */
    private int readEvents(MouseEvents events) {
        Cell corner = version == 1 ? BOARD_CORNER : new Cell(0, 0);
        int millis = 0;
        int x = 0;
        int y = 0;
        while (true) {
            int code = in.number(1);
            if (code == 0 && version == 1) {
                in.skip(4);
            } else if (code >= 1 && code <= ACTIONS.size()) {
                millis = in.number(3);
                in.skip(1);
                x = (short) in.number(2) - corner.x();
                y = (short) in.number(2) - corner.y();
                events.add(millis, ACTIONS.get(code - 1), x, y);
            } else if (code >= LOST && code <= GIVEN_UP) {
                return code;
            } else if (code == SHORT_MOVE && version == 2) {
                // It gives the time since the last event, and the change of x and of y as two signed halves of a byte.
                millis += in.number(1);
                byte steps = (byte) in.number(1);
                x += steps >> 4;
                y += (byte) (steps << 4) >> 4;
                events.add(millis, Action.MOVE, x, y);
            } else if (code > ACTIONS.size() + 1 && code <= LAST_CODE) {
                in.skip(2);
            } else {
                throw in.damaged("it is no event");
            }
        }
    }
}
