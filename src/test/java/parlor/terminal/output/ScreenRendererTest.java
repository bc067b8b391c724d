package parlor.terminal.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.base.Rng;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.testing.Emulator;
import parlor.testing.Player;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Look;
import parlor.ui.draw.Style;
import parlor.ui.draw.Theme;

class ScreenRendererTest {
    private static final List<String> GRAPHEMES = List.of(
            "a",
            "e",
            " ",
            "│",
            "太",
            "e\u0301",
            "e\u0300",
            "कि",
            "किः",
            "न",
            "น้ำ",
            "ی\u200c",
            "🇮🇳",
            "🇮🇹",
            "👩‍👩‍👧",
            "❤️");

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private String paint(ScreenRenderer renderer, Canvas frame) throws IOException {
        out.reset();
        renderer.show(frame);
        return out.toString(UTF_8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "mines", "tictactoe", "snake", "katamino --pieces all"})
    void theTerminalEndsUpShowingEachFrame(String line) throws IOException {
        Player player = Player.running(line);
        ScreenRenderer renderer = new ScreenRenderer(out, Player.COLOR);
        ScreenRenderer inRoom = ScreenRenderer.forRoom(out, Player.COLOR);
        Emulator emulator = new Emulator(player.frame().size());
        for (String key : List.of("Down", "Space", "Left", "?", "?", "p", "p", "Space")) {
            String sent = paint(renderer, player.press(key).pass(400).frame());
            assertThat(paint(inRoom, player.frame())).isEqualTo(sent);
            emulator.feed(sent);
            assertThat(emulator).hasToString(player.screen());
        }
        assertThat(paint(renderer, player.frame())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"TRUE_COLOR, 38;2;1;136;216m", "INDEXED, 38;5;32m", "BASIC, [36m"})
    void colourStepsDown(Look.Depth depth, String code) throws IOException {
        Look look = new Look(depth, Glyphs.UNICODE);
        Canvas canvas = new Canvas(new Size(9, 1), look);
        canvas.write(0, 0, "é\033太郎", Style.of(new Color(0x0188d8, Color.Basic.CYAN)));
        assertThat(paint(new ScreenRenderer(out, look), canvas)).contains(code + "é?太\r\033[4C郎");
    }

    /** The terminal takes each grapheme of several code points to be so wide, or agrees with us if that is "ours". */
    @ParameterizedTest
    @CsvSource({"false, ours", "true, ours", "false, 0", "true, 1", "false, 2", "false, 6", "true, 6"})
    void graphemesComeAndGoWithoutATraceWhateverTheTerminalThinksOfThem(boolean inRoom, String opinion)
            throws IOException {
        Size size = new Size(9, 3);
        Rng rng = new Rng(1);
        ScreenRenderer renderer =
                inRoom ? ScreenRenderer.forRoom(out, Player.COLOR) : new ScreenRenderer(out, Player.COLOR);
        boolean agrees = opinion.equals("ours");
        Emulator emulator =
                new Emulator(size, text -> agrees || text.length() == 1 ? Columns.of(text) : Integer.parseInt(opinion));
        Canvas canvas = new Canvas(size, Player.COLOR);
        for (int frame = 0; frame < 3000; frame++) {
            for (int change = rng.below(3); change >= 0; change--) {
                canvas.write(
                        rng.below(9),
                        rng.below(3),
                        GRAPHEMES.get(rng.below(GRAPHEMES.size())),
                        rng.below(2) == 0 ? Style.PLAIN : Theme.ACCENT);
            }
            if (rng.below(50) == 0) {
                renderer.forget();
            }
            emulator.feed(paint(renderer, canvas));
            for (Cell at : size.cells()) {
                String meant = canvas.textAt(at.x(), at.y());
                String shown = emulator.textAt(at.x(), at.y());
                if (agrees || meant.length() == 1) {
                    assertThat(shown).isEqualTo(meant);
                } else {
                    assertThat(shown).isIn(meant, " ", "");
                }
            }
        }
        assertThat(paint(renderer, canvas)).isEmpty();
    }

    @Test
    void aJoinerIsNeverLeftWaitingForTheBorder() throws IOException {
        Canvas canvas = new Canvas(new Size(2, 1), Player.COLOR);
        canvas.write(0, 0, "र्\u200d│", Style.PLAIN);
        assertThat(paint(new ScreenRenderer(out, Player.COLOR), canvas)).contains("र्\u200d\u2060\r\033[1C│");
    }

    @Test
    void aPrintedTableKeepsItsColumnsInATerminalThatDoesNotJoinEmoji() {
        Canvas canvas = new Canvas(new Size(8, 1), Player.COLOR);
        canvas.write(0, 0, Columns.padRight("👩‍👩‍👧", 7) + "3", Style.PLAIN);
        String line = CanvasPrinter.lines(canvas).get(0);
        Emulator emulator = new Emulator(new Size(20, 1), text -> text.length() == 1 ? 1 : 6);
        emulator.feed(line);
        assertThat(line).startsWith("👩‍👩‍👧");
        assertThat(emulator.textAt(7, 0)).isEqualTo("3");
    }
}
