package parlor.katamino;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import parlor.katamino.engine.Challenge;

/** The challenges that `make book` wrote. They are read at their first use. */
final class Challenges {
    static final List<Challenge> ALL = read();

    private Challenges() {}

    private static List<Challenge> read() {
        try (InputStream stored = requireNonNull(Challenges.class.getResourceAsStream("book.tsv"))) {
            return new String(stored.readAllBytes(), UTF_8)
                    .lines()
                    .map(Challenge::read)
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
