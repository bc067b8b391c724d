package parlor.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TextColor;
import java.util.EnumSet;
import java.util.Set;
import java.util.StringJoiner;

/** Remembers the colours and effects that a terminal has set, so that a change costs one short sequence. */
final class Pen {
    static final String RESET = "\033[0m";

    private TextColor ink = TextColor.ANSI.DEFAULT;
    private TextColor paper = TextColor.ANSI.DEFAULT;
    private Set<SGR> effects = EnumSet.noneOf(SGR.class);

    String changeTo(TextColor newInk, TextColor newPaper, EnumSet<SGR> newEffects) {
        StringJoiner codes = new StringJoiner(";", "\033[", "m").setEmptyValue("");
        boolean plain = newInk.equals(TextColor.ANSI.DEFAULT) && newPaper.equals(TextColor.ANSI.DEFAULT);
        if (!plain && !newEffects.contains(SGR.REVERSE) && effects.remove(SGR.REVERSE)) {
            codes.add("27");
        }
        // A VT100 can switch effects off only all at once.
        if (!newEffects.containsAll(effects) || (plain && !(ink.equals(newInk) && paper.equals(newPaper)))) {
            codes.add("0");
            reset();
        }
        for (SGR effect : newEffects) {
            if (!effects.contains(effect)) {
                codes.add(effect == SGR.BOLD ? "1" : "7");
            }
        }
        if (!newInk.equals(ink)) {
            codes.add(new String(newInk.getForegroundSGRSequence(), US_ASCII));
        }
        if (!newPaper.equals(paper)) {
            codes.add(new String(newPaper.getBackgroundSGRSequence(), US_ASCII));
        }
        ink = newInk;
        paper = newPaper;
        effects = newEffects.clone();
        return codes.toString();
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
        effects = EnumSet.noneOf(SGR.class);
        return RESET;
    }
}
