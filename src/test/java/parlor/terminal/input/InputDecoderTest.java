package parlor.terminal.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.game.grid.Cell;
import parlor.terminal.RemoteTerminal;
import parlor.terminal.Terminal;
import parlor.testing.Emulator;
import parlor.testing.FakeClock;
import parlor.testing.Player;
import parlor.ui.Display;
import parlor.ui.input.Event;
import parlor.ui.input.Key;
import parlor.ui.input.Mouse;

class InputDecoderTest {
    private final List<Event> events = new ArrayList<>();
    private final InputDecoder decoder = new InputDecoder(events::add);

    private void feed(String text) {
        decoder.feed(text.replace('^', '\033').getBytes(ISO_8859_1));
    }

    @ParameterizedTest
    @CsvSource({
        "^[A, Up",
        "^OA, Up",
        "^[1;5D, Left",
        "^[6~, PgDn",
        "^[H, Home",
        "^[4~, End",
        "^[Z, Shift-Tab",
        "^OM, Enter",
        "'^\t', Shift-Tab",
        "^[7$, Home",
        "^[6$, PgDn",
        "^[8@, End",
        "^[a, Up",
        "\303\251, é",
        "\360\237\230\200, 😀"
    })
    void aSequenceIsOneKeyHoweverItIsSplit(String bytes, String key) {
        for (int split = 0; split < bytes.length(); split++) {
            events.clear();
            feed(bytes.substring(0, split));
            feed(bytes.substring(split));
            assertThat(events).containsExactly(new Key(key));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "^[?1;2;4c",
                "^[>0;276;0c",
                "^[12;40R",
                "^[201~",
                "^q",
                "^n",
                "^ ",
                "^\r",
                "^\177",
                "^\320\271",
                "^^[A",
                "^[1;3A",
                "^[1;9D",
                "^[5;7~",
                "^[23$",
                "^[?2004;1$y",
                "\302\233",
                "^[I",
                "^]11;rgb:0000/0000/0000\007",
                "^P1$r0m^\\",
                "^(B",
                "^[[A",
                "^OP",
                "^[1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;16A",
                "\303"
            })
    void anUnknownSequenceIsNoKey(String bytes) {
        feed(bytes + "x");
        assertThat(events).containsExactly(Key.of('x'));
    }

    @Test
    void enterIsCrOrLfOrBothAndSwallowsNothing() {
        feed("\rx\r\n\n");
        assertThat(events).containsExactly(Key.ENTER, Key.of('x'), Key.ENTER, Key.ENTER);
    }

    @Test
    void aLoneEscapeComesAfterAShortWait() {
        feed("^");
        assertThat(events).isEmpty();
        assertThat(decoder.timeout()).contains(Duration.ofMillis(50));
        decoder.giveUp();
        feed("[A");
        assertThat(events).containsExactly(Key.ESCAPE, Key.UP);
    }

    @Test
    void mouseReportsReachAnyColumn() {
        feed("^[<0;250;3M^[<2;1;1m^[<65;2;2M^[M \205!");
        assertThat(events)
                .containsExactly(
                        new Mouse(Mouse.Button.LEFT, Mouse.Action.PRESS, new Cell(249, 2)),
                                new Mouse(Mouse.Button.RIGHT, Mouse.Action.RELEASE, Cell.ORIGIN),
                        new Mouse(Mouse.Button.WHEEL_DOWN, Mouse.Action.PRESS, new Cell(1, 1)),
                                new Mouse(Mouse.Button.LEFT, Mouse.Action.PRESS, new Cell(100, 0)));
    }

    @Property(seed = "1", tries = 300)
    void noNoiseLeavesItDeaf(@ForAll byte[] noise) {
        decoder.feed(noise);
        decoder.giveUp();
        feed("q");
        assertThat(events).endsWith(Key.of('q'));
    }

    @Test
    void theEndOfInputIsAnEvent() {
        EventQueue events = new EventQueue(new FakeClock());
        events.listenTo(InputStream.nullInputStream());
        assertThat(events.poll(Duration.ofSeconds(30))).contains(Event.Control.CLOSED);
    }

    @Test
    void altWithAnyKeyDoesNothingAndSwallowsNothing() {
        for (byte key = ' '; key < 0x7f; key++) {
            events.clear();
            decoder.feed(new byte[] {0x1b, key});
            if (decoder.timeout().equals(Optional.of(Duration.ofMillis(50)))) {
                decoder.giveUp();
            }
            feed("d");
            assertThat(events).as("Alt-%c", key).containsExactly(Key.of('d'));
        }
    }

    @Test
    void aClickWithCtrlOrAltIsARightClick() {
        feed("^[<16;1;1M^[<8;1;1M^[M0!!");
        assertThat(events).hasSize(3).containsOnly(new Mouse(Mouse.Button.RIGHT, Mouse.Action.PRESS, Cell.ORIGIN));
    }

    @Test
    void aPasteIsOneEventHoweverItIsSplit() {
        String bytes = "^[200~q\303\251\r\n\003^[A^[20^[201~x";
        for (int split = 0; split < bytes.length(); split++) {
            events.clear();
            feed(bytes.substring(0, split));
            feed(bytes.substring(split));
            assertThat(events).containsExactly(new Event.Paste("qé\n  [A [20"), Key.of('x'));
        }
    }

    @Test
    void aPasteIsBoundedInSizeAndInTime() {
        feed("^[200~" + "q".repeat(1_000_000) + "^[201~^[200~n");
        assertThat(decoder.timeout()).isPresent();
        decoder.giveUp();
        feed("x");
        assertThat(events).containsExactly(new Event.Paste("q".repeat(4096)), new Event.Paste("n"), Key.of('x'));
    }

    @Test
    void aVisitorsModesAreSwitchedOnAndOffAgain() throws IOException {
        FakeClock clock = new FakeClock();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Display display = new RemoteTerminal(clock, listener -> true)
                .open(InputStream.nullInputStream(), out, Map.of(), Player.COLOR, clock)) {
            display.trackMouse(Mouse.Tracking.OFF);
            assertThat(out.toString(ISO_8859_1)).contains("?2004h").doesNotContain("?100");
            display.trackMouse(Mouse.Tracking.MOVES);
            assertThat(out.toString(ISO_8859_1)).contains("?1003h", "?1006h");
        }
        Emulator emulator = new Emulator(Terminal.DEFAULT_SIZE);
        emulator.feed(out.toString(ISO_8859_1));
        assertThat(emulator.atRest()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"^]11;rgb:ffff/ffff/dddd^\\, true", "^]11;rgb:1c/1c/1c\007., false", "^]11;rgba:f/f/f/f^\\, true"})
    void theBackgroundThatWasAskedForIsNoKeyWhereverItStalls(String colour, boolean light) {
        String reply = colour.replace(".", "") + "^[?62;22c";
        for (int split = 1; split < reply.length(); split++) {
            List<Event> got = new ArrayList<>();
            InputDecoder asking = new InputDecoder(got::add);
            asking.expectAnswer();
            asking.feed(reply.substring(0, split).replace('^', '\033').getBytes(ISO_8859_1));
            if (asking.timeout().filter(wait -> wait.toMillis() < 900).isPresent()) {
                asking.giveUp();
            }
            asking.feed((reply.substring(split) + "x").replace('^', '\033').getBytes(ISO_8859_1));
            got.remove(Key.ESCAPE);
            assertThat(got).as("at %d", split).containsExactly(new Event.Background(light), Key.of('x'));
            assertThat(asking.expectsAnswer()).isFalse();
        }
    }
}
