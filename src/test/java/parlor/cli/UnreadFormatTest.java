package parlor.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.testing.Run;

class UnreadFormatTest {
    private static final List<String> READERS = List.of(
            "replay --json",
            "review",
            "mines inspect",
            "mines --board",
            "mines analyze",
            "gomoku analyze",
            "katamino solve --board",
            "katamino solve --set",
            "snake --maze");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a.MVF  | anything                                           | .mvf, a Minesweeper Clone video: convert
        a      | '\021Minesweeper Clone'                            | .mvf
        a.mvr  | anything                                           | .mvr
        a      | \377RenLib\377                                     | .lib, a RenLib library: give one gomoku game
        a.sav  | 15/15/2/7 7/7 8/                                   | .sav
        a.caro | anything                                           | caro
        a.psq  | Piskvorky 15x15, 11:11, 0/8,8,0/a/b/-1/1,Caro15    | caro
        """)
    void aFormatIsNamedByItsMarkOrItsEnding(String name, String text, String named) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text.replace('/', '\n'), ISO_8859_1);
        for (String reader : READERS) {
            Run.of(reader + " " + file).assertRefused("does not read " + named);
        }
    }

    @Test
    void aGoodFileReadsWhateverItIsCalled() throws IOException {
        Path file = Files.writeString(folder.resolve("a.sav"), "h8 h9 i8");
        assertThat(Run.of("replay --json " + file).out()).contains("\"moves\":3");
    }

    @Test
    void aBoardInPlaceOfAGameIsSentToItsCommand() throws IOException {
        Run.of("review " + Files.writeString(folder.resolve("a.mine"), "2x1x1\n1H\n"))
                .assertRefused("parlor mines analyze");
        Run.of("review " + Files.write(folder.resolve("a.mbf"), new byte[] {3, 2, 0, 1, 0, 0}))
                .assertRefused("parlor mines --board");
    }
}
