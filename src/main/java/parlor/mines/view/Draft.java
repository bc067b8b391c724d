package parlor.mines.view;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Level;
import parlor.mines.engine.MineFile;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.option.Range;

/** The position in the editor, with its past. A change that makes no sense is refused with a BadInputException. */
final class Draft {
    private static final int MOST_UNDONE = 1000;
    private static final Pattern HEADER = Pattern.compile("\\d\\s*[xX\u00d7]\\s*\\d");
    private static final Range WIDTH = new Range("The width", 1, Setup.MAX_SIDE);
    private static final Range HEIGHT = new Range("The height", 1, Setup.MAX_SIDE);

    private final Deque<Position> past = new ArrayDeque<>();
    private Position position;

    Draft(Position position) {
        this.position = position;
    }

    Position position() {
        return position;
    }

    void set(Cell cell, int value) {
        byte[] cells = position.toArray();
        cells[position.size().index(cell)] = (byte) value;
        become(new Position(position.setup(), cells));
    }

    void clear() {
        become(Position.untouched(position.setup()));
    }

    void undo() {
        if (!past.isEmpty()) {
            position = past.pop();
        }
    }

    void setMines(String count) {
        reshape(position.size(), count);
    }

    /** Takes "16x16" or "16x16x40". */
    void setSize(String text) {
        String[] parts = text.strip().split("[xX ]+", -1);
        if (parts.length < 2 || parts.length > 3) {
            throw new BadInputException("Give a size such as 16x16, or with its mines, 16x16x40");
        }
        Size size = new Size((int) WIDTH.read(parts[0], ""), (int) HEIGHT.read(parts[1], ""));
        reshape(size, parts.length == 3 ? parts[2] : Integer.toString(minesFor(size)));
    }

    /** Takes a position in .mine form, or only its rows. */
    void paste(String text) {
        String whole = text;
        if (!HEADER.matcher(text).find() && !text.isBlank()) {
            List<String> rows = text.lines().filter(row -> !row.isBlank()).toList();
            Size size = new Size(rows.get(0).replaceAll("\\s", "").length(), rows.size());
            whole = size + "x" + minesFor(size) + "\n" + text;
        }
        try {
            become(MineFile.read(whole.getBytes(StandardCharsets.UTF_8)));
        } catch (BadInputException refusal) {
            // Line numbers would count the size that was put in front.
            throw new BadInputException("That paste is no position: "
                    + (whole.equals(text) ? refusal.getMessage() : "give rows of one length, in 0 to 8, H and F"));
        }
    }

    /** A level's mines on a level's board, and otherwise as many as now, if they fit. */
    private int minesFor(Size size) {
        return Stream.concat(
                        Stream.of(position.setup()), Stream.of(Level.values()).map(Level::setup))
                .filter(setup -> setup.size().equals(size))
                .findFirst()
                .map(Setup::mines)
                .orElse(Math.min(position.setup().mines(), size.area() - 1));
    }

    private void reshape(Size size, String mines) {
        Setup setup = new Setup(size, (int) new Range("The mines", 0, size.area() - 1).read(mines, ""));
        byte[] cells = Position.untouched(setup).toArray();
        size.cells().stream()
                .filter(position.size()::contains)
                .forEach(cell -> cells[size.index(cell)] = (byte) position.at(cell));
        become(new Position(setup, cells));
    }

    private void become(Position next) {
        if (!next.equals(position)) {
            past.push(position);
            position = next;
        }
        if (past.size() > MOST_UNDONE) {
            past.removeLast();
        }
    }
}
