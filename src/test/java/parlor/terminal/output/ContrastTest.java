package parlor.terminal.output;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TextColor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlor.base.Rng;
import parlor.base.Words;
import parlor.testing.Player;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Look;
import parlor.ui.draw.Scheme;
import parlor.ui.draw.Style;

/** Reads the colours back from what is sent to the terminal, and measures them as xterm shows them. */
class ContrastTest {
    private static final int[] BASIC = {0, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5};

    @ParameterizedTest
    @MethodSource("parlor.ui.EveryScreenTest#screens")
    void allTextStandsOutThreeToOne(String line, @TempDir Path home) throws IOException {
        Path settings = Files.createDirectories(home.resolve("parlor")).resolve("settings");
        for (Scheme scheme : Scheme.values()) {
            Files.writeString(settings, "theme = " + Words.of(scheme));
            for (String term : List.of("xterm", "xterm-256color")) {
                Player player = Player.running(
                        (line + " --seed 1").strip(),
                        Map.of("TERM", term, "LANG", "C.UTF-8", "XDG_CONFIG_HOME", home.toString()));
                for (String keys : List.of("Down", "Space", "Tab", "i i", "f Up Space", "?")) {
                    Canvas frame = player.press(keys).pass(200).frame();
                    Palette palette =
                            new Palette(frame.look().depth(), frame.look().light());
                    Set<Style> seen = new HashSet<>();
                    for (int at = 0; at < frame.size().area(); at++) {
                        int character = frame.characterAt(at);
                        if (character != ' '
                                && !Character.UnicodeBlock.BLOCK_ELEMENTS.equals(Character.UnicodeBlock.of(character))
                                && seen.add(frame.styleAt(at))) {
                            assertThat(contrast(palette.pen(character, frame.styleAt(at)), scheme == Scheme.LIGHT))
                                    .as("%c in %s on %s", character, scheme, term)
                                    .isGreaterThanOrEqualTo(3);
                        }
                    }
                }
            }
        }
    }

    @Property(seed = "1", tries = 2000)
    void soDoesAnyPairOfColours(
            @ForAll long seed,
            @ForAll boolean basic,
            @ForAll boolean light,
            @ForAll boolean bold,
            @ForAll boolean reversed) {
        Rng rng = new Rng(seed);
        Style style = new Style(anyColor(rng), anyColor(rng), bold, reversed);
        Palette palette = new Palette(basic ? Look.Depth.BASIC : Look.Depth.INDEXED, light);
        assertThat(contrast(palette.pen('8', style), light)).isGreaterThanOrEqualTo(3);
    }

    private static Color anyColor(Rng rng) {
        return rng.below(5) == 0 ? null : new Color(rng.below(1 << 24), rng.pick(List.of(Color.Basic.values())));
    }

    private static double contrast(Palette.Pen pen, boolean light) {
        double ink = luminance(rgb(pen.ink(), light ? 0 : 0xffffff)) + 0.05;
        double paper = luminance(rgb(pen.paper(), light ? 0xffffff : 0)) + 0.05;
        return Math.max(ink / paper, paper / ink);
    }

    private static int rgb(TextColor color, int own) {
        String code = new String(color.getForegroundSGRSequence(), US_ASCII);
        if (!code.startsWith("38;5;")) {
            return code.equals("39") ? own : BASIC[Integer.parseInt(code) - 30];
        }
        int index = Integer.parseInt(code.substring(5));
        int[] levels = {0, 95, 135, 175, 215, 255};
        return index >= 232
                ? (10 * index - 2312) * 0x010101
                : levels[(index - 16) / 36] << 16 | levels[(index - 16) / 6 % 6] << 8 | levels[(index - 16) % 6];
    }

    private static double luminance(int rgb) {
        double[] weights = {0.0722, 0.7152, 0.2126};
        double sum = 0;
        for (int channel = 0; channel < 3; channel++) {
            double level = (rgb >> (8 * channel) & 0xff) / 255.0;
            sum += weights[channel] * (level <= 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4));
        }
        return sum;
    }
}
