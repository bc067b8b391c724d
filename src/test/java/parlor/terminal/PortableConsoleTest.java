package parlor.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlor.game.grid.Cell;
import parlor.testing.FakeClock;
import parlor.testing.Player;
import parlor.ui.Display;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Look;
import parlor.ui.input.Event;
import parlor.ui.input.Key;
import parlor.ui.input.Mouse;

class PortableConsoleTest {
    @Test
    void jlinesWindowsMouseIsLikeAnyOther() throws IOException {
        FakeClock clock = new FakeClock();
        RemoteTerminal screen = new RemoteTerminal(clock, listener -> true);
        PortableConsole.read(new StringReader("\033[M!\u00e8q\033[M\"!!\033[M#!!😀"), true, screen);
        Display display = screen.open(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), Map.of(), Player.COLOR, clock);
        assertThat(Stream.generate(() -> display.poll(Duration.ZERO).orElseThrow())
                        .limit(5))
                .containsExactly(
                        new Mouse(Mouse.Button.RIGHT, Mouse.Action.PRESS, new Cell(199, 80)),
                        new Mouse(Mouse.Button.MIDDLE, Mouse.Action.PRESS, Cell.ORIGIN),
                        new Mouse(Mouse.Button.NONE, Mouse.Action.RELEASE, Cell.ORIGIN),
                        new Key("😀"),
                        Event.Control.CLOSED);
    }

    @Test
    void onWindowsTheSameButtonAgainIsADrag() throws IOException {
        FakeClock clock = new FakeClock();
        RemoteTerminal screen = new RemoteTerminal(clock, listener -> true);
        PortableConsole.read(new StringReader("\033[M#!!\033[M !!\033[M \"!\033[M#\"!"), true, screen);
        Display display = screen.open(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), Map.of(), Player.COLOR, clock);
        assertThat(Stream.generate(() -> ((Mouse) display.poll(Duration.ZERO).orElseThrow()).action())
                        .limit(4))
                .containsExactly(Mouse.Action.MOVE, Mouse.Action.PRESS, Mouse.Action.MOVE, Mouse.Action.RELEASE);
    }

    @Test
    void windowsHasColourAndUnicodeWithNoVariablesToSaySo() {
        assertThat(LookDetector.of(Map.of("OS", "Windows_NT"), false))
                .isEqualTo(new Look(Look.Depth.TRUE_COLOR, Glyphs.CONSOLE));
        assertThat(LookDetector.of(Map.of("OS", "Windows_NT", "WT_SESSION", "1"), false))
                .isEqualTo(new Look(Look.Depth.TRUE_COLOR, Glyphs.UNICODE));
    }

    @Test
    void xtermHas256ColoursUnderItsUsualName() {
        assertThat(LookDetector.of(Map.of("TERM", "xterm", "XTERM_VERSION", "XTerm(379)"), false)
                        .depth())
                .isEqualTo(Look.Depth.INDEXED);
    }
}
