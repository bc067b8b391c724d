package parlor.terminal.output;

import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.screen.TerminalScreen;
import java.io.IOException;
import java.io.OutputStream;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Look;
import parlor.ui.draw.Style;

/**
 * Draws canvases on a Lanterna screen, which sends the terminal only what has changed. Lanterna trusts a terminal to
 * agree on widths, so it gets a blank for each complex grapheme, and those are drawn after it.
 */
public final class ScreenRenderer {
    private static final int MAX_CACHED = 1024;

    private final BufferedTerminal terminal;
    private final Screen screen;
    /** What the screen has been given. Comparing with this is far quicker than asking the screen about every cell. */
    private Canvas given;

    /** Lanterna checks each new character with a BreakIterator, which is too slow to do for every cell. */
    private final Map<CellKey, ScreenCell> cells = new HashMap<>();

    /** The cells in which the terminal shows a complex grapheme. */
    private final BitSet complex = new BitSet();

    /** The cells in which a complex grapheme comes, goes or changes in this frame. */
    private final BitSet disturbed = new BitSet();

    private Screen.RefreshType nextRefresh = Screen.RefreshType.COMPLETE;

    private record CellKey(int character, Style style) {}

    /** The stream gets one write a frame, and only its failures are thrown. */
    public ScreenRenderer(OutputStream out, Look look) throws IOException {
        this(out, look, false);
    }

    /** For a server with many screens: it sends the same bytes, but does not compare every cell at each frame. */
    public static ScreenRenderer forRoom(OutputStream out, Look look) throws IOException {
        return new ScreenRenderer(out, look, true);
    }

    private ScreenRenderer(OutputStream out, Look look, boolean sparse) throws IOException {
        given = new Canvas(new Size(1, 1), look);
        terminal = new BufferedTerminal(out);
        ScreenCell blank = cell(' ', Style.PLAIN);
        screen = sparse ? new SparseScreen(terminal, blank) : new TerminalScreen(terminal, blank);
        screen.setCursorPosition(null);
        screen.startScreen();
        terminal.sendFrame();
    }

    /** Makes the next frame a whole one, for a terminal whose contents are no longer known. */
    public void forget() {
        nextRefresh = Screen.RefreshType.COMPLETE;
    }

    public void show(Canvas frame) throws IOException {
        if (!frame.look().equals(given.look()) || !frame.size().equals(given.size())) {
            given = new Canvas(frame.size(), frame.look());
            cells.clear();
            complex.clear();
            terminal.resize(frame.size());
            screen.doResizeIfNecessary();
            screen.clear();
            forget();
        }
        given.updateFrom(frame, at -> give(frame, at));
        if (nextRefresh == Screen.RefreshType.COMPLETE) {
            disturbed.or(complex);
        }
        screen.refresh(nextRefresh);
        nextRefresh = Screen.RefreshType.DELTA;
        if (!disturbed.isEmpty()) {
            redrawDisturbedRows(frame);
        }
        terminal.sendFrame();
    }

    private void give(Canvas frame, int at) {
        int x = at % frame.size().width();
        int y = at / frame.size().width();
        boolean isComplex = frame.isComplexAt(x, y);
        if (isComplex || complex.get(at)) {
            disturbed.set(at);
            complex.set(at, isComplex);
        }
        if (frame.characterAt(at) != Canvas.CONTINUATION) {
            screen.setCharacter(x, y, cell(isComplex ? ' ' : frame.characterAt(at), frame.styleAt(at)));
        }
    }

    /** A grapheme that the terminal takes to be wider runs over what follows it, so the rest of its row is sent too. */
    private void redrawDisturbedRows(Canvas frame) {
        int width = frame.size().width();
        terminal.setWrapping(false);
        for (int at = disturbed.nextSetBit(0); at >= 0; at = disturbed.nextSetBit((at / width + 1) * width)) {
            int y = at / width;
            for (int x = at % width; x < width; x++) {
                if (frame.isComplexAt(x, y)) {
                    // All text of one style has the same pen.
                    terminal.putComplex(
                            x,
                            y,
                            frame.textAt(x, y),
                            cell('a', frame.styleAt(x, y)).pen());
                } else if (frame.characterAt(x, y) != Canvas.CONTINUATION) {
                    ScreenCell cell = cell(frame.characterAt(x, y), frame.styleAt(x, y));
                    terminal.put(x, y, cell.getCharacterString(), cell.pen());
                }
            }
        }
        terminal.setWrapping(true);
        disturbed.clear();
    }

    private ScreenCell cell(int character, Style style) {
        if (cells.size() > MAX_CACHED) {
            cells.clear();
        }
        Look look = given.look();
        return cells.computeIfAbsent(
                new CellKey(character, style),
                key -> new ScreenCell(character, style, new Palette(look.depth(), look.light()).pen(character, style)));
    }
}
