package parlor.app.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.store.record.RecordText;
import parlor.testing.Run;

/** The samples were exported by version 0.1, and are never to be made again. */
class GameFilesTest {
    @ParameterizedTest
    @CsvSource({
        "record-utf-16le.txt, le.txt, no byte-order mark",
        "record-utf-16be.txt, be.txt, no byte-order mark",
        "record-captions.txt, cap.txt, a title or a row"
    })
    void aGameOpensThoughItsFileWouldBeRefusedToday(String sample, String file, String refusal) throws IOException {
        try (InputStream in = GameFilesTest.class.getResourceAsStream("/" + sample)) {
            byte[] record = in.readAllBytes();
            Run.of(RecordText.read(record).file(file, 100), "mines", "inspect", "-")
                    .assertRefused(refusal);
            assertThat(Run.of(record, "replay", "--json", "-").out())
                    .contains("\"outcome\":\"unfinished\",\"moves\":1");
        }
    }
}
