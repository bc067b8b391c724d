package parlor.terminal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.TerminalBuilder;

/** Reads lines with JLine's editing and history. The cursor never leaves its line, so a screen reader can follow. */
final class Prompt {
    private static final int MOST_OFFERED = 40;

    private Prompt() {}

    static boolean converse(Function<String, List<String>> completer, Predicate<String> taker) throws IOException {
        try (org.jline.terminal.Terminal console =
                TerminalBuilder.builder().system(true).dumb(true).build()) {
            LineReader reader = LineReaderBuilder.builder()
                    .terminal(console)
                    .option(LineReader.Option.BRACKETED_PASTE, false)
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    .build();
            // JLine's own completion draws a menu below the line, and climbs back up.
            reader.getWidgets().put(LineReader.EXPAND_OR_COMPLETE, () -> complete(reader, completer));
            // JLine knows only the arrows of the keypad mode that it sets while it reads. Keys typed ahead come in the
            // other.
            Map.of(
                            "A",
                            LineReader.UP_LINE_OR_HISTORY,
                            "B",
                            LineReader.DOWN_LINE_OR_HISTORY,
                            "C",
                            LineReader.FORWARD_CHAR,
                            "D",
                            LineReader.BACKWARD_CHAR)
                    .forEach((arrow, widget) -> requireNonNull(
                                    reader.getKeyMaps().get(LineReader.MAIN))
                            .bind(new org.jline.reader.Reference(widget), "\033[" + arrow));
            console.enterRawMode();
            while (taker.test(reader.readLine("> "))) {
                // The taker answers each line.
            }
            return true;
        } catch (EndOfFileException ended) {
            return true;
        } catch (UserInterruptException interrupted) {
            return false;
        }
    }

    private static boolean complete(LineReader reader, Function<String, List<String>> completer) {
        String typed = reader.getBuffer().upToCursor();
        List<String> words = completer.apply(typed);
        if (words.size() == 1) {
            reader.getBuffer().write(words.get(0).substring(typed.length() - typed.lastIndexOf(' ') - 1) + " ");
        } else if (!words.isEmpty()) {
            reader.printAbove(String.join(" ", words.subList(0, Math.min(MOST_OFFERED, words.size())))
                    + (words.size() > MOST_OFFERED ? " ..." : ""));
        }
        return !words.isEmpty();
    }
}
