package parlor.terminal;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.screen.Screen.RefreshType;
import com.googlecode.lanterna.screen.TerminalScreen;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import parlor.game.Size;
import parlor.ui.Canvas;
import parlor.ui.Columns;
import parlor.ui.Look;
import parlor.ui.Style;

/** Shows canvases through a Lanterna screen, which sends only the characters that changed. */
final class Painter {

    private static final int MAX_CACHED = 4096;

    private final ThriftyTerminal terminal;
    private final TerminalScreen screen;
    private final Palette palette;

    /** Lanterna runs a break iterator for each character that it makes. */
    private final Map<Glyph, TextCharacter> cache = new HashMap<>();

    private @Nullable Canvas shown;

    private record Glyph(int character, Style style) {}

    Painter(OutputStream out, Size size, Look look) throws IOException {
        terminal = new ThriftyTerminal(out, size);
        palette = new Palette(look.depth());
        screen = new TerminalScreen(terminal);
        screen.setCursorPosition(null);
        screen.startScreen();
    }

    /** Makes the next frame a whole one, for a terminal whose contents are no longer known. */
    void forget() {
        shown = null;
    }

    void show(Canvas frame) throws IOException {
        Canvas before = shown != null && shown.size().equals(frame.size()) ? shown : null;
        if (before == null) {
            terminal.resize(frame.size());
            screen.doResizeIfNecessary();
        }
        boolean changed = false;
        for (int y = 0; y < frame.size().height(); y++) {
            for (int x = 0; x < frame.size().width(); x++) {
                int character = frame.characterAt(x, y);
                Style style = frame.styleAt(x, y);
                // Lanterna fills in a wide character's second column, and erases the first if it is written to.
                if (character != Canvas.CONTINUATION
                        && (before == null
                                || character != before.characterAt(x, y)
                                || !Objects.equals(style, before.styleAt(x, y)))) {
                    screen.setCharacter(x, y, convert(character, style));
                    changed = true;
                }
            }
        }
        shown = frame;
        if (changed) {
            screen.refresh(before == null ? RefreshType.COMPLETE : RefreshType.DELTA);
        }
    }

    private TextCharacter convert(int character, Style style) {
        if (cache.size() > MAX_CACHED) {
            cache.clear();
        }
        return cache.computeIfAbsent(new Glyph(character, style), this::make);
    }

    private TextCharacter make(Glyph glyph) {

        TextCharacter made = make(glyph.character(), glyph.style());
        boolean wide = Columns.of(glyph.character()) == 2;
        // Where Lanterna is wrong about a width, it would put the rest of the row out of step.
        return made.isDoubleWidth() == wide ? made : make(wide ? '？' : '?', glyph.style());
    }

    private TextCharacter make(int character, Style style) {
        EnumSet<SGR> effects = palette.effects(style);
        boolean inkless = character == ' ' && !style.isReversed();
        Style seen = inkless ? style.inked(null) : style;
        return TextCharacter.fromString(Character.toString(character), palette.ink(seen), palette.paper(seen), effects)[
                0];
    }
}
