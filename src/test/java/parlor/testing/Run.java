package parlor.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import parlor.app.GameList;
import parlor.app.Program;
import parlor.base.Stop;
import parlor.cli.Command;
import parlor.cli.PicocliParser;
import parlor.cli.Shell;
import picocli.CommandLine;

/** A command run to its end with no terminal, as a script would run it. */
public record Run(int exit, String out, String err) {
    public static Run of(String line) {
        return withInput("", line);
    }

    public static Run withInput(String input, String line) {
        return of(input.getBytes(UTF_8), words(line));
    }

    public static Run of(byte[] input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Program.run(GameList.all(), shell(input, out, err), List.of(args));
        return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** With its data in this folder, and the real time. */
    public static Run in(Path data, String line) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Shell shell = new Shell(
                InputStream.nullInputStream(),
                out,
                err,
                Map.of("XDG_DATA_HOME", data.toString()),
                () -> Duration.ofNanos(System.nanoTime()),
                1,
                Runnable::run,
                new FakeTerminal(null),
                Stop.NEVER);
        return new Run(
                Program.run(GameList.all(), shell, List.of(words(line))), out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The program's own command, with all others below it. */
    public static Command root() {
        return Program.describe(
                GameList.all(), shell(new byte[0], OutputStream.nullOutputStream(), OutputStream.nullOutputStream()));
    }

    /** Every command, as picocli describes it. */
    public static CommandLine commands() {
        return new PicocliParser(root(), false).tree();
    }

    public static Shell shell(byte[] input, OutputStream out, OutputStream err) {
        return new Shell(
                new ByteArrayInputStream(input),
                out,
                err,
                Map.of(),
                new FakeClock(),
                1,
                Runnable::run,
                new FakeTerminal(null),
                Stop.NEVER);
    }

    static String[] words(String line) {
        return line.isEmpty() ? new String[0] : line.split(" ", -1);
    }

    public List<JsonObject> json() {
        List<JsonObject> objects = new ArrayList<>();
        for (String line : out.lines().toList()) {
            try {
                objects.add(JsonParser.object().from(line));
            } catch (JsonParserException notJson) {
                throw new AssertionError(line, notJson);
            }
        }
        return objects;
    }

    /** Exit 2, nothing on stdout, and one line on stderr that holds all of the parts. */
    public void assertRefused(String... parts) {
        assertThat(err).hasLineCount(1).contains(parts).doesNotContain("Exception", "\033");
        assertThat(exit).isEqualTo(2);
        assertThat(out).isEmpty();
    }
}
