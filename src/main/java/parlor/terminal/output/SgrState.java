package parlor.terminal.output;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TextColor;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;

/** Remembers the colours and effects that a terminal has set, so that a change costs one short sequence. */
public final class SgrState {
    public static final String RESET = "\033[0m";

    private TextColor ink = TextColor.ANSI.DEFAULT;
    private TextColor paper = TextColor.ANSI.DEFAULT;
    private boolean bold;
    private boolean reversed;
    private final Map<TextColor, String> inkCodes = new HashMap<>();
    private final Map<TextColor, String> paperCodes = new HashMap<>();

    String changeTo(TextColor newInk, TextColor newPaper, EnumSet<SGR> newEffects) {
        StringBuilder codes = new StringBuilder();
        boolean plain = newInk.equals(TextColor.ANSI.DEFAULT) && newPaper.equals(TextColor.ANSI.DEFAULT);
        boolean newBold = newEffects.contains(SGR.BOLD);
        boolean newReversed = newEffects.contains(SGR.REVERSE);
        if (!plain && reversed && !newReversed) {
            codes.append(";27");
            reversed = false;
        }
        // A VT100 can switch effects off only all at once.
        if ((bold && !newBold)
                || (reversed && !newReversed)
                || (plain && !(ink.equals(newInk) && paper.equals(newPaper)))) {
            codes.append(";0");
            reset();
        }
        if (newBold && !bold) {
            codes.append(";1");
        }
        if (newReversed && !reversed) {
            codes.append(";7");
        }
        if (!newInk.equals(ink)) {
            codes.append(';')
                    .append(inkCodes.computeIfAbsent(
                            newInk, color -> new String(color.getForegroundSGRSequence(), US_ASCII)));
        }
        if (!newPaper.equals(paper)) {
            codes.append(';')
                    .append(paperCodes.computeIfAbsent(
                            newPaper, color -> new String(color.getBackgroundSGRSequence(), US_ASCII)));
        }
        ink = newInk;
        paper = newPaper;
        bold = newBold;
        reversed = newReversed;
        return codes.isEmpty() ? "" : codes.replace(0, 1, "\033[").append('m').toString();
    }

    TextColor ink() {
        return ink;
    }

    TextColor paper() {
        return paper;
    }

    String reset() {
        ink = TextColor.ANSI.DEFAULT;
        paper = TextColor.ANSI.DEFAULT;
        bold = false;
        reversed = false;
        return RESET;
    }
}
