package parlor.terminal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.EnumSet;
import java.util.List;
import parlor.game.grid.Size;
import parlor.ui.draw.Columns;

/**
 * The terminal under Lanterna's screen. It collects a frame into one write, and sends a position or a colour only when
 * a character needs it. Lanterna's own repeats the colours in every frame, each in a sequence of its own.
 */
final class BufferedTerminal extends ANSITerminal {
    private static final String JOINER = Character.toString(0x200d);
    private static final String WORD_JOINER = Character.toString(0x2060);

    /** Equals no row or column, so the next character is sent with its position. */
    private static final int UNKNOWN = -1;

    private final OutputStream out;
    private final StringBuilder frame = new StringBuilder();
    private final SgrState sgr = new SgrState();
    private final EnumSet<SGR> effects = EnumSet.noneOf(SGR.class);
    private TextColor ink = TextColor.ANSI.DEFAULT;
    private TextColor paper = TextColor.ANSI.DEFAULT;

    private TerminalSize size = TerminalSize.ONE;

    /** Where the next character goes. */
    private int column;

    private int row;

    /** Where the terminal's cursor is. */
    private int cursorColumn = UNKNOWN;

    private int cursorRow = UNKNOWN;

    BufferedTerminal(OutputStream out) {
        super(InputStream.nullInputStream(), OutputStream.nullOutputStream(), UTF_8);
        this.out = out;
    }

    void resize(Size window) {
        size = new TerminalSize(window.width(), window.height());
        onResized(size);
    }

    @Override
    protected TerminalSize findTerminalSize() {
        return size;
    }

    /** {@link AnsiDisplay} switches screens and hides the cursor, since that must also be undone from a signal. */
    @Override
    public void enterPrivateMode() {}

    @Override
    public void setCursorVisible(boolean visible) {}

    /** Keys are read elsewhere, so Lanterna need not build its table of them. */
    @Override
    protected com.googlecode.lanterna.input.KeyDecodingProfile getDefaultKeyDecodingProfile() {
        return List::of;
    }

    @Override
    public void putString(String text) {
        moveCursor();
        // A space shows no ink, so whichever is set will do.
        boolean inkless = text.isBlank() && !effects.contains(SGR.REVERSE);
        boolean swapped = effects.isEmpty()
                && paper.equals(sgr.ink())
                && (inkless || ink.equals(sgr.paper()))
                && !(paper instanceof TextColor.ANSI)
                && !(sgr.paper() instanceof TextColor.ANSI);
        if (swapped) {
            // Reversing the colours that are set is shorter than sending them the other way round.
            frame.append(sgr.changeTo(sgr.ink(), sgr.paper(), EnumSet.of(SGR.REVERSE)));
        } else {
            frame.append(sgr.changeTo(inkless ? sgr.ink() : ink, paper, effects));
        }
        frame.append(text);
        int width = Columns.of(text);
        column += width;
        // After a wide character the cursor is placed again, in case the terminal takes it for a narrow one.
        cursorColumn = width == 1 ? column : UNKNOWN;
    }

    /** Draws one cell that Lanterna has not asked for. */
    void put(int x, int y, String text, Palette.Pen pen) {
        setCursorPosition(x, y);
        ink = pen.ink();
        paper = pen.paper();
        effects.clear();
        effects.addAll(pen.effects());
        putString(text);
    }

    /** Draws a grapheme that the terminal may take to be narrower or wider than we do. */
    void putComplex(int x, int y, String grapheme, Palette.Pen pen) {
        // Taken to be narrower, it would leave the old contents in its last columns.
        put(x, y, " ".repeat(Columns.of(grapheme)), pen);
        cursorColumn = UNKNOWN;
        // tmux joins the next character to a joiner even if the cursor has moved, so it is given an invisible one.
        put(x, y, grapheme.endsWith(JOINER) ? grapheme + WORD_JOINER : grapheme, pen);
        cursorColumn = UNKNOWN;
    }

    /** Whether text that passes the right edge goes on in the next row. */
    void setWrapping(boolean on) {
        frame.append(on ? "\033[?7h" : "\033[?7l");
    }

    @Override
    public void setCursorPosition(int x, int y) {
        column = x;
        row = y;
    }

    private void moveCursor() {
        if (row != cursorRow || (column == 0 && cursorColumn != 0)) {
            frame.append("\033[").append(row + 1).append(';').append(column + 1).append('H');
        } else if (column != cursorColumn) {
            // Within a row, a return and a step right are shorter.
            frame.append("\r\033[").append(column).append('C');
        }
        cursorRow = row;
    }

    @Override
    public void clearScreen() {
        // Nothing that was to be drawn before would be seen.
        frame.setLength(0);
        frame.append(sgr.reset()).append("\033[2J");
    }

    @Override
    public void setForegroundColor(TextColor color) {
        ink = color;
    }

    @Override
    public void setBackgroundColor(TextColor color) {
        paper = color;
    }

    @Override
    public void enableSGR(SGR effect) {
        effects.add(effect);
    }

    @Override
    public void disableSGR(SGR effect) {
        effects.remove(effect);
    }

    @Override
    public void resetColorAndSGR() {
        ink = TextColor.ANSI.DEFAULT;
        paper = TextColor.ANSI.DEFAULT;
        effects.clear();
    }

    /** Lanterna calls this when it has drawn its part of a frame, which may not be all of it. */
    @Override
    public void flush() {}

    void sendFrame() throws IOException {
        if (!frame.isEmpty()) {
            byte[] bytes = frame.toString().getBytes(UTF_8);
            frame.setLength(0);
            cursorRow = UNKNOWN;
            out.write(bytes);
            out.flush();
        }
    }
}
