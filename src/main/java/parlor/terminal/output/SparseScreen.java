package parlor.terminal.output;

import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.screen.TerminalScreen;
import java.io.IOException;
import java.util.BitSet;

/**
 * A room's screen. A refresh by delta sends the cells that were set since the last one. Lanterna's own compares and
 * copies every cell, which hundreds of screens cannot afford at each tick. Any other change needs a complete refresh.
 */
final class SparseScreen extends TerminalScreen {
    private final BitSet changed = new BitSet();
    private final BufferedTerminal terminal;

    SparseScreen(BufferedTerminal terminal, TextCharacter blank) throws IOException {
        super(terminal, blank);
        this.terminal = terminal;
    }

    @Override
    public synchronized void setCharacter(int column, int row, TextCharacter character) {
        super.setCharacter(column, row, character);
        changed.set(row * getTerminalSize().getColumns() + column);
    }

    @Override
    public synchronized void refresh(RefreshType type) throws IOException {
        if (type == RefreshType.DELTA) {
            int width = getTerminalSize().getColumns();
            for (int at = changed.nextSetBit(0); at >= 0; at = changed.nextSetBit(at + 1)) {
                send(at % width, at / width);
            }
        } else {
            super.refresh(type);
        }
        changed.clear();
    }

    private void send(int column, int row) {
        ScreenCell cell = (ScreenCell) getBackCharacter(column, row);
        getFrontBuffer().setCharacterAt(column, row, cell);
        terminal.put(column, row, cell.getCharacterString(), cell.pen());
    }
}
