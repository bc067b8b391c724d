package parlor.ui.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.base.Rng;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.play.offer.Names;
import parlor.testing.Player;

class GraphemesTest {
    private final Canvas canvas = new Canvas(new Size(12, 1), Player.COLOR);

    @ParameterizedTest
    @CsvSource({
        "cafe\u0301, 4", "नमस्ते, 4", "किताब, 5", "น้ำ, 2", "می\u200cخواهم, 7", "\u1112\u1161\u11ab, 2", "🇮🇳🇫🇷, 4",
        "👨‍👩‍👧‍👦, 2", "👍🏽, 2", "❤️, 2", "1️⃣, 2", "🏳️‍🌈, 2", "👩🏽‍❤️‍💋‍👨🏿, 2", "( \u0361°, 3"
    })
    void textIsDrawnAsTypedInTheColumnsThatItMeasures(String text, int width) {
        assertThat(Columns.of(text)).isEqualTo(width);
        assertThat(canvas.write(0, 0, text, Style.PLAIN)).isEqualTo(width);
        assertThat(canvas).hasToString(text + "\n");
        assertThat(Columns.harmless(text)).isEqualTo(text);
        for (int columns : List.of(12, 20)) {
            Canvas copy = new Canvas(new Size(columns + 1, 1), Player.COLOR);
            copy.part(new Cell(1, 0), copy.size()).copy(canvas);
            assertThat(copy).hasToString(" " + text + "\n");
        }
        Canvas ascii = new Canvas(canvas.size(), Player.MONO);
        ascii.write(0, 0, text, Style.PLAIN);
        assertThat(ascii.toString()).matches("[ -~]{" + width + "}\n");
    }

    @Test
    void aGraphemeIsCutOffOrWrittenOverWhole() {
        canvas.write(0, 0, "किःकिः", Style.PLAIN);
        canvas.write(10, 0, "किः", Style.PLAIN);
        canvas.put(1, 0, 'x', Style.PLAIN);
        assertThat(canvas).hasToString(" x किः\n");
    }

    @Test
    void wrappingNeverSplitsAGrapheme() {
        assertThat(Text.of("hi 🇮🇳🇫🇷🇮🇹 e\u0301e\u0301").wrap(5))
                .map(Text::plain)
                .containsExactly("hi ", "🇮🇳🇫🇷", "🇮🇹 e\u0301e\u0301");
    }

    @Test
    void aMarkWithNoLetterStandsOnACircle() {
        canvas.write(0, 0, "\u0301a\u200bb", Style.PLAIN);
        assertThat(canvas).hasToString("◌\u0301ab\n");
    }

    @Test
    void noMixOfCharactersObeysOrOutgrowsItsMeasure() {
        int[] parts = "a \033\r\n\u009b\u202e\u2067\u0301\u093f\u0600\u200d\u200b\u00ad\ufe0f\u1100\u1161太🇮👩🏽"
                .codePoints()
                .toArray();
        Rng rng = new Rng(1);
        for (int round = 0; round < 5000; round++) {
            int[] chosen = IntStream.range(0, 8)
                    .map(any -> parts[rng.below(parts.length)])
                    .toArray();
            String text = new String(chosen, 0, chosen.length);
            Canvas row = new Canvas(new Size(40, 1), Player.COLOR);
            assertThat(row.write(0, 0, text, Style.PLAIN)).isEqualTo(Columns.of(text));
            assertThat((row.toString().strip() + Columns.harmless(text)).codePoints())
                    .noneMatch(Columns::isControl);
        }
    }

    @Test
    void theJdkAgreesThatSimpleCharactersStandAlone() {
        Pattern three = Pattern.compile("\\X{3}");
        assertThat(IntStream.range(0, 0x10000).filter(Graphemes::isSimple))
                .allMatch(simple -> Columns.of(simple) > 0
                        && three.matcher("a" + Character.toString(simple).repeat(2))
                                .matches());
    }

    @Test
    void aPlayersNameMayBeTwentyColumnsByEitherMeasure() {
        List<String> names = List.of("🇮🇳".repeat(10), "x".repeat(19) + "❤️");
        assertThat(Names.parse(String.join(",", names), List.of("X", "O"))).isEqualTo(names);
    }
}
