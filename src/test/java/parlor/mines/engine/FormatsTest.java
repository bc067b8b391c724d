package parlor.mines.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import parlor.base.BadInputException;
import parlor.base.Rng;

class FormatsTest {
    private static final String HEX = "03 02 00 02 00 00 02 01";
    private static final String POSITION = "4x2x2\n01HH\n01FH\n";

    @Test
    void untidyFilesReadLikeCleanOnes() {
        Layout layout = Boards.layout("*../..*");
        assertThat(Mbf.read(Mbf.write(layout))).isEqualTo(layout);
        assertThat(Mbf.read(("\ufeffMy board\r\n\r\n" + HEX + " \r\n").getBytes(UTF_8)))
                .isEqualTo(layout);
        assertThat(MineFile.write(MineFile.read("\ufeffTitle\r\n4X2X2 \r\n\r\n01h? \r\n01Mm\r\nnote".getBytes(UTF_8))))
                .isEqualTo(POSITION);
    }

    @Test
    void readsHillsOtherLettersAndRefusesRowsPastTheSize() {
        assertThat(MineFile.write(MineFile.read("4x2x2\n0 1 I H\n0 1 O H".getBytes(UTF_8))))
                .isEqualTo(POSITION);
        for (String more : List.of("HHHH", "\nHHHH\nnote", "HHH")) {
            assertThatThrownBy(() -> MineFile.read((POSITION + more).getBytes(UTF_8)))
                    .hasMessageContaining("3 rows, but its size says 2");
        }
    }

    @Test
    void refusalsNameThePlace() {
        Map.of(
                        "03 02 00 02 00 00",
                        "cut short",
                        "03 02 00 01 03 00",
                        "(3,0), is outside",
                        "03 02 00 02 01 01 01 01",
                        "(1,1), is given twice",
                        "03 02 0g 01",
                        "column 7")
                .forEach((text, place) ->
                        assertThatThrownBy(() -> Mbf.read(text.getBytes(UTF_8))).hasMessageContaining(place));
        Map.of("2x2x1\nHH\nH", "line 3 has 1 cell", "2x2x4\nHH\nHH", "from 0 to 3", "2x2x1\nH9\nHH", "line 2, column 2")
                .forEach((text, place) -> assertThatThrownBy(() -> MineFile.read(text.getBytes(UTF_8)))
                        .hasMessageContaining(place));
    }

    @Test
    void damagedFilesGiveAResultOrARefusal() {
        fuzz(Mbf.write(Boards.layout("*../..*")), Mbf::read);
        fuzz(HEX.getBytes(UTF_8), Mbf::read);
        fuzz(POSITION.getBytes(UTF_8), MineFile::read);
    }

    private static void fuzz(byte[] clean, Function<byte[], Object> reader) {
        Rng rng = new Rng(3);
        List<Object> results = new ArrayList<>();
        for (int round = 0; round < 5000; round++) {
            byte[] bytes = Arrays.copyOf(clean, rng.below(2) == 0 ? clean.length : rng.below(clean.length + 4));
            for (int left = rng.below(4); left > 0 && bytes.length > 0; left--) {
                bytes[rng.below(bytes.length)] =
                        rng.below(2) == 0 ? (byte) rng.below(256) : clean[rng.below(clean.length)];
            }
            try {
                results.add(reader.apply(bytes));
            } catch (BadInputException refusal) {
                assertThat(refusal.getMessage()).hasLineCount(1);
            }
        }
        assertThat(results).hasSizeBetween(100, 4900);
    }
}
