package parlor.mines;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlor.game.Cell;
import parlor.mines.engine.Mbf;
import parlor.testing.Reference;
import parlor.testing.Run;

class BoardFilesTest {
    @Test
    void inspectMatchesTheReference() throws IOException {
        for (String[] row : Reference.table("mines/boards.tsv")) {
            JsonObject board = Run.of("mines inspect --json " + Reference.path("mines/boards/" + row[0]))
                    .json()
                    .get(0);
            assertThat(Stream.of("width", "height", "mines", "bbbv", "openings")
                            .map(key -> String.valueOf(board.getInt(key))))
                    .containsExactly(Arrays.copyOfRange(row, 1, 6));
        }
    }

    @Test
    void badFilesDoNotHideGoodOnes() {
        Run run = Run.withInput("03 02 00 01 00 00", "mines inspect missing.mbf - absent.mbf");
        assertThat(run.out()).contains("3x2, 1 mine, 3BV 2, 1 opening");
        assertThat(run.err()).hasLineCount(2).contains("missing.mbf", "absent.mbf");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void generateSavesBoardsAndSparesOtherFiles(@TempDir Path folder) throws IOException {
        String line = "mines generate --level beginner --no-guess --seed 1 --start 2,3 --json --out ";
        JsonObject board = Run.of(line + folder).json().get(0);
        Path file = Path.of(board.getString("file"));
        assertThat(Mbf.startIn(file.toString())).contains(new Cell(2, 3));
        assertThat(board.getArray("rows"))
                .isEqualTo(Mbf.read(Files.readAllBytes(file)).rows());
        assertThat(Run.of(line + folder).json()).containsExactly(board);
        Files.writeString(file, "other");
        Run.of(line + folder).assertRefused("already there");
        assertThat(file).hasContent("other");
        Run.of(line + file).assertRefused("cannot write");
    }
}
