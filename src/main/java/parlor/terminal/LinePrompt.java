package parlor.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Attributes;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import org.jline.utils.ShutdownHooks;
import parlor.terminal.input.PasteBuffer;
import parlor.ui.draw.Columns;
import parlor.ui.input.Event;

/** Reads lines with JLine's editing and history. The cursor never leaves its line, so a screen reader can follow. */
final class LinePrompt {
    private static final int MOST_OFFERED = 40;

    private final org.jline.terminal.Terminal console;
    private final LineReader reader;
    private final OutputStream out;
    private final Optional<Tty> device;
    private Event.Control interruption = Event.Control.INTERRUPT;

    /** The device puts back the modes that JLine does not know, such as the line's speed. */
    LinePrompt(Optional<Tty> device, OutputStream out) throws IOException {
        this.out = out;
        this.device = device;
        this.console = TerminalBuilder.builder().system(true).dumb(true).build();
        this.reader = LineReaderBuilder.builder()
                .terminal(console)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .build();
    }

    /** Reads lines while the taker returns true. Returns the Ctrl-C or quit key that ended it, if one did. */
    Optional<Event.Control> converse(Function<String, List<String>> completer, Predicate<String> taker)
            throws IOException {
        // JLine's own completion draws a menu below the line, and climbs back up.
        bind("\t", () -> complete(completer));
        bind("\003", () -> interrupt(Event.Control.INTERRUPT));
        bind("\034", () -> interrupt(Event.Control.QUIT));
        bind("\032", this::suspend);
        bind(PasteBuffer.START, this::paste);
        // JLine binds the arrows only as its keypad mode sends them. Arrows typed ahead arrive in the normal mode.
        bindByName("\033[A", LineReader.UP_LINE_OR_HISTORY);
        bindByName("\033[B", LineReader.DOWN_LINE_OR_HISTORY);
        bindByName("\033[C", LineReader.FORWARD_CHAR);
        bindByName("\033[D", LineReader.BACKWARD_CHAR);
        ShutdownHooks.Task afterJLines = ShutdownHooks.add(this::restoreTerminal);
        try (console) {
            console.enterRawMode();
            Attributes raw = console.getAttributes();
            raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
            console.setAttributes(raw);
            while (Arrays.stream(reader.readLine("> ").split("\n", -1)).allMatch(taker)) {
                // The taker answers each line, of which a paste may bring several.
            }
            return Optional.empty();
        } catch (EndOfFileException ended) {
            return Optional.empty();
        } catch (UserInterruptException interrupted) {
            return Optional.of(interruption);
        } finally {
            ShutdownHooks.remove(afterJLines);
            restoreTerminal();
        }
    }

    private void bind(String keys, Widget widget) {
        reader.getWidgets().put(keys, widget);
        bindByName(keys, keys);
    }

    private void bindByName(String keys, String widget) {
        requireNonNull(reader.getKeyMaps().get(LineReader.MAIN)).bind(new Reference(widget), keys);
    }

    private boolean interrupt(Event.Control kind) {
        interruption = kind;
        throw new UserInterruptException("");
    }

    /** JLine's own paste has no length limit, and waits for ever for the closing mark. */
    private boolean paste() {
        LineReaderImpl keys = (LineReaderImpl) reader;
        PasteBuffer paste = new PasteBuffer();
        boolean over = false;
        while (!over && keys.peekCharacter(PasteBuffer.WAIT.toMillis()) >= 0) {
            over = paste.add(keys.readCharacter());
        }
        String text = paste.text().lines().map(Columns::harmless).collect(Collectors.joining("\n"));
        int room = Math.max(0, PasteBuffer.LONGEST - reader.getBuffer().length());
        reader.getBuffer().write(text.substring(0, Math.min(room, text.length())));
        return true;
    }

    private boolean suspend() {
        if (device.isPresent()) {
            Attributes raw = console.getAttributes();
            restoreTerminal();
            JobControl.stop(JobControl.PROCESS_GROUP);
            console.setAttributes(raw);
            console.writer().write(unlessDumb(PasteBuffer.MODE_ON));
            reader.callWidget(LineReader.REDRAW_LINE);
        }
        return true;
    }

    private void restoreTerminal() {
        try {
            if (device.isPresent()) {
                device.get().restore();
                String keypad = console.getStringCapability(InfoCmp.Capability.keypad_local);
                // The console may be closed by now.
                out.write((keypad == null ? "" : org.jline.utils.Curses.tputs(keypad)).getBytes(UTF_8));
            }
            out.write(unlessDumb(PasteBuffer.MODE_OFF).getBytes(UTF_8));
            out.flush();
        } catch (IOException gone) {
            // No terminal is left to restore.
        }
    }

    private String unlessDumb(String sequence) {
        return console.getType().startsWith(org.jline.terminal.Terminal.TYPE_DUMB) ? "" : sequence;
    }

    private boolean complete(Function<String, List<String>> completer) {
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
