package parlor.mines.video;

import java.time.Instant;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.base.Words;
import parlor.game.grid.Size;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Setup;
import parlor.mines.video.MouseEvent.Action;

/** The text form of all videos: lines of "Name: value", the board, and a line an event. */
final class Rawvf {
    private static final int LONGEST_LINE = 10_000;
    private static final String SECONDS = "-?\\d{1,9}(?:[.,]\\d{1,9})?";
    private static final Pattern SIGN = Pattern.compile("(?i)rawvf_version\\s*+:.*|board\\s*+:");
    private static final Pattern TIME = Pattern.compile(SECONDS);
    private static final Pattern EVENT = Pattern.compile("(" + SECONDS + ")\\s++([a-z]++)(.*)");
    private static final Pattern PLACE = Pattern.compile(
            "(?:\\s++(-?\\d{1,5})\\s++(-?\\d{1,5}))?(?:\\s*+\\(\\s*+(-?\\d{1,9})[\\s,]++(-?\\d{1,9})\\s*+\\).*)?");
    private static final Pattern PIXELS = Pattern.compile("\\(-?\\d++\\s++-?\\d++\\)");

    private static final Map<String, Action> ACTIONS = Map.of(
            "mv",
            Action.MOVE,
            "lc",
            Action.LEFT_DOWN,
            "lr",
            Action.LEFT_UP,
            "rc",
            Action.RIGHT_DOWN,
            "rr",
            Action.RIGHT_UP,
            "mc",
            Action.MIDDLE_DOWN,
            "mr",
            Action.MIDDLE_UP,
            "sc",
            Action.SHIFT_LEFT_DOWN,
            "mt",
            Action.TOGGLE_MARKS);
    private static final Set<String> ENDINGS = Set.of("won", "boom", "blast", "lost");
    private static final Set<String> REMARKS =
            Set.of("start", "nonstandard", "sx", "sy", "solved", "number", "pressed", "closed", "flag", "questionmark");

    /** Options under which a click does something else than it usually does. */
    private static final Set<String> CHEATS =
            Set.of("autoflag", "lawnmower", "elmartechnique", "nonomouse", "superclick", "superflag");

    private final Iterator<String> lines;
    private int number;
    private int width;
    private int height;
    private OptionalInt mines = OptionalInt.empty();
    private int cellPixels = MouseEvents.USUAL_CELL_PIXELS;
    private long statedMillis = Long.MIN_VALUE;
    private String player = "";
    private VideoMode mode = VideoMode.CLASSIC;
    private Optional<Instant> date = Optional.empty();
    private boolean marks;
    private boolean finished;

    private Rawvf(byte[] bytes) {
        this.lines = PlainText.of(bytes).lines().iterator();
    }

    static boolean resembles(byte[] head) {
        List<String> lines = PlainText.lines(head).stream().map(String::strip).toList();
        return lines.stream().anyMatch(SIGN.asMatchPredicate())
                && lines.stream().anyMatch(line -> line.matches("(?i)width\\s*+:.*"));
    }

    static Video read(byte[] bytes) {
        Rawvf file = new Rawvf(bytes);
        file.readHeader();
        Layout layout = file.layout();
        MouseEvents events = new MouseEvents(file.cellPixels, file::damaged);
        while (file.lines.hasNext()) {
            file.readEvent(file.next().toLowerCase(Locale.ROOT), events);
        }
        // Nothing marks the end of the text, so only a time that the events do not reach shows a cut.
        boolean finished = file.finished || file.statedMillis > events.latest();
        return new Video(
                layout,
                file.player,
                file.date,
                file.mode,
                Video.Marks.of(file.marks),
                events.toList(),
                finished,
                "line " + file.number);
    }

    private void readHeader() {
        while (true) {
            if (!lines.hasNext()) {
                throw damaged("it ends with no 'Board:' line");
            }
            String[] parts = next().split(":", 2);
            String name = parts[0].strip().toLowerCase(Locale.ROOT);
            if (parts.length == 2) {
                String value = parts[1].strip();
                if (name.equals("board") && value.isEmpty()) {
                    return;
                }
                readOption(name, value);
            }
        }
    }

    private void readOption(String name, String value) {
        if (value.equalsIgnoreCase("on")
                ? CHEATS.contains(name)
                : name.equals("level") && value.equalsIgnoreCase("marathon")) {
            throw VideoFile.unread("a game with " + name + " " + value.toLowerCase(Locale.ROOT) + " in .rawvf");
        }
        switch (name) {
            case "width" -> width = count(name, value, 1, Setup.MAX_SIDE);
            case "height" -> height = count(name, value, 1, Setup.MAX_SIDE);
            case "mines" -> mines = OptionalInt.of(count(name, value, 0, Setup.MAX_SIDE * Setup.MAX_SIDE));
            case "squaresize" -> cellPixels = count(name, value, 1, 255);
            case "marks", "questionmarks" -> marks = value.equalsIgnoreCase("on");
            // Converters copy a name's bytes from the video that they were given, in whatever encoding.
            case "player" -> player = value.matches("\\p{ASCII}*+") ? value : "";
            case "timestamp" -> date = VideoDate.read(value);
            case "mode" -> mode = VideoMode.ofWord(value);
            case "time" -> {
                if (TIME.matcher(value).matches()) {
                    statedMillis = millis(value);
                }
            }
            default -> {}
        }
    }

    private int count(String name, String value, int least, int most) {
        if (!value.matches("\\d{1,9}") || Integer.parseInt(value) < least || Integer.parseInt(value) > most) {
            throw damaged("its " + name + " must be from " + least + " to " + most + ", not "
                    + BadInputException.quote(value));
        }
        return Integer.parseInt(value);
    }

    private Layout layout() {
        if (width == 0 || height == 0 || mines.isEmpty()) {
            throw damaged("'Width:', 'Height:' and 'Mines:' must come before the board");
        }
        BitSet found = new BitSet();
        for (int y = 0; y < height; y++) {
            String row = "";
            while (row.isEmpty() && lines.hasNext()) {
                row = next();
            }
            if (row.length() != width || !row.matches("[*.0-8]*+")) {
                throw damaged("row " + (y + 1) + " of the board must be " + width + " of * and 0");
            }
            for (int x = 0; x < width; x++) {
                found.set(y * width + x, row.charAt(x) == '*');
            }
        }
        int stated = mines.getAsInt();
        if (found.cardinality() != stated) {
            throw damaged("its board has " + Words.count(found.cardinality(), "mine") + ", not " + stated);
        } else if (stated == width * height) {
            throw damaged("its board has no safe cell");
        }
        return new Layout(new Size(width, height), found);
    }

    /** A line with no time tells what the board showed, which follows from the clicks. */
    private void readEvent(String line, MouseEvents events) {
        Matcher event = EVENT.matcher(line);
        if (!event.matches()) {
            finished |= ENDINGS.contains(line);
            if (!line.isEmpty()
                    && (Character.isDigit(line.charAt(0))
                            || line.charAt(0) == '*'
                            || PIXELS.matcher(line).find())) {
                throw noEvent(line);
            }
            return;
        }
        Action action = ACTIONS.get(event.group(2));
        Matcher place = PLACE.matcher(event.group(3));
        long millis = millis(event.group(1));
        if (ENDINGS.contains(event.group(2))) {
            finished = true;
        } else if (action == Action.TOGGLE_MARKS) {
            events.add(millis, action, 0, 0);
        } else if (action != null && !event.group(3).isEmpty() && place.matches()) {
            events.add(millis, action, pixel(place, 1), pixel(place, 2));
        } else if (!REMARKS.contains(event.group(2))) {
            throw noEvent(line);
        }
    }

    /** An event gives its cell, from 1, or its pixel, or both. */
    private int pixel(Matcher place, int axis) {
        String exact = place.group(axis + 2);
        return exact == null ? (Integer.parseInt(place.group(axis)) - 1) * cellPixels : Integer.parseInt(exact);
    }

    private static long millis(String seconds) {
        return Math.round(1000 * Double.parseDouble(seconds.replace(',', '.')));
    }

    private String next() {
        number++;
        String line = lines.next();
        if (line.length() > LONGEST_LINE) {
            throw damaged("it is past the limit of " + Words.count(LONGEST_LINE, "character") + " a line");
        }
        return line.strip();
    }

    private BadInputException noEvent(String line) {
        return damaged(BadInputException.quote(line) + " is not an event like '1.250 lc 3 1 (40 8)'");
    }

    private BadInputException damaged(String fault) {
        return Video.damaged("line " + Math.max(1, number), fault);
    }
}
