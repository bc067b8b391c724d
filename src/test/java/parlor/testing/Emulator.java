package parlor.testing;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Graphemes;

/** Just enough of an xterm to read back what a program shows, and which modes it has left on. */
public final class Emulator {
    private static final int ALTERNATE_SCREEN = 1049;
    private static final int CURSOR = 25;
    private static final int WRAP = 7;

    private final Set<Integer> modes = new TreeSet<>(Set.of(CURSOR, WRAP));
    private final Deque<String> titles = new ArrayDeque<>();
    private String title = "shell";
    private int bells;
    private final StringBuilder sequence = new StringBuilder();
    private final StringBuilder printed = new StringBuilder();
    private final ToIntFunction<String> widths;
    private Size size;
    private String[][] rows;
    private int questions;
    private String[][] mainScreen;
    private Cell mainCursor = Cell.ORIGIN;
    private int x;
    private int y;
    private boolean styled;

    public Emulator(Size size) {
        this(size, Columns::of);
    }

    /** A terminal with an opinion of its own on how wide each grapheme is. */
    public Emulator(Size size, ToIntFunction<String> widths) {
        this.widths = widths;
        resize(size);
    }

    public void resize(Size newSize) {
        size = newSize;
        rows = blank();
        mainScreen = blank();
        x = 0;
        y = 0;
    }

    /** Main screen, cursor shown, no mouse and no colour. */
    public boolean atRest() {
        return modes.equals(Set.of(CURSOR, WRAP)) && !styled && titles.isEmpty() && title.equals("shell");
    }

    public void feed(String text) {
        text.chars().forEach(unit -> feed((char) unit));
        printText();
    }

    @Override
    public String toString() {
        return Arrays.stream(rows)
                .map(row -> String.join("", row).stripTrailing() + "\n")
                .collect(Collectors.joining());
    }

    /** Empty in the later columns of a wide grapheme. */
    public String textAt(int column, int row) {
        return rows[row][column];
    }

    public int bells() {
        return bells;
    }

    private void feed(char next) {
        if (next < ' ') {
            printText();
        }
        if (sequence.toString().equals("\033]11;?\033") && next == '\\') {
            sequence.setLength(0);
        } else if (sequence.indexOf("\033]2;") == 0) {
            sequence.append(next);
            if (sequence.toString().endsWith("\033\\")) {
                title = sequence.substring(4, sequence.length() - 2);
                sequence.setLength(0);
            }
        } else if (next == '\007') {
            bells++;
        } else if (sequence.indexOf("\033]") == 0 || (next == ']' && sequence.length() == 1)) {
            sequence.append(next);
        } else if (next == '\033' || !sequence.isEmpty()) {
            sequence.append(next);
            if (sequence.length() == 2 ? next != '[' : sequence.length() > 2 && next >= '@') {
                obey(sequence.substring(Math.min(2, sequence.length() - 1), sequence.length() - 1), next);
                sequence.setLength(0);
            }
        } else if (next == '\r') {
            x = 0;
        } else if (next == '\n') {
            lineFeed();
        } else if (next >= ' ') {
            printed.append(next);
        }
    }

    private void printText() {
        Graphemes.of(printed.toString()).forEach(this::print);
        printed.setLength(0);
    }

    /** Writing over any column of a wide grapheme blanks the others. */
    private void print(String grapheme) {
        int width = widths.applyAsInt(grapheme);
        if (width == 0) {
            return;
        }
        if (x + width > size.width() && modes.contains(WRAP)) {
            x = 0;
            lineFeed();
        }
        x = Math.min(x, size.width() - 1);
        String[] row = rows[y];
        int end = Math.min(row.length, x + width);
        int from = x;
        while (row[from].isEmpty()) {
            from--;
        }
        int to = end;
        while (to < row.length && row[to].isEmpty()) {
            to++;
        }
        Arrays.fill(row, from, to, " ");
        Arrays.fill(row, x, end, "");
        row[x] = grapheme;
        x = end;
    }

    private void obey(String parameters, char command) {
        if (command == 'c' && parameters.isEmpty()) {
            questions++;
        } else if (command == 'H') {
            String[] place = (parameters.isEmpty() ? "1;1" : parameters).split(";", -1);
            y = Math.min(size.height(), Integer.parseInt(place[0])) - 1;
            x = Math.min(size.width(), Integer.parseInt(place[1])) - 1;
        } else if (command == 'C') {
            x += Integer.parseInt(parameters);
        } else if (command == 'G') {
            x = Integer.parseInt(parameters) - 1;
        } else if (command == 'J' && parameters.equals("2")) {
            rows = blank();
        } else if (command == 't' && parameters.startsWith("22")) {
            titles.push(title);
        } else if (command == 't' && parameters.startsWith("23")) {
            title = titles.pop();
        } else if (command == 'm') {
            styled = !parameters.equals("0") && !parameters.isEmpty();
        } else if (parameters.startsWith("?") && (command == 'h' || command == 'l')) {
            setMode(Integer.parseInt(parameters.substring(1)), command == 'h');
        }
    }

    private void setMode(int mode, boolean on) {
        boolean changed = on ? modes.add(mode) : modes.remove(mode);
        if (changed && mode == ALTERNATE_SCREEN && on) {
            mainScreen = rows;
            mainCursor = new Cell(x, y);
            rows = blank();
        } else if (changed && mode == ALTERNATE_SCREEN) {
            rows = mainScreen;
            x = mainCursor.x();
            y = mainCursor.y();
        }
    }

    private void lineFeed() {
        if (y < size.height() - 1) {
            y++;
        } else {
            System.arraycopy(rows, 1, rows, 0, y);
            rows[y] = blankRow();
        }
    }

    private String[][] blank() {
        return Stream.generate(this::blankRow).limit(size.height()).toArray(String[][]::new);
    }

    private String[] blankRow() {
        return Stream.generate(() -> " ").limit(size.width()).toArray(String[]::new);
    }

    /** How often it was asked what terminal it is. */
    public int questions() {
        return questions;
    }
}
