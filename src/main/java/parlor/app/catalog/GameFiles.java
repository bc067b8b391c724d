package parlor.app.catalog;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.cli.InputFiles;
import parlor.game.grid.DoubtfulCaptionException;
import parlor.store.record.SavedGame;

/** The files that are stored with a game, in Base64 by their names. */
public final class GameFiles {
    private GameFiles() {}

    /** Version 0.1 took some files that are refused today. Their copies are read here as it read them. */
    public record Stored(SavedGame saved) implements InputFiles {
        /** A NUL in just one of the first two bytes meant UTF-16 with no byte-order mark. */
        @Override
        public byte[] bytes(String name, int most) {
            byte[] bytes = saved.file(name, most);
            if (bytes.length < 2 || (bytes[0] == 0) == (bytes[1] == 0)) {
                return bytes;
            }
            return new String(bytes, bytes[0] == 0 ? UTF_16BE : UTF_16LE).getBytes(UTF_8);
        }

        @Override
        public <T> T read(String name, int maxBytes, Function<byte[], T> parser) {
            return InputFiles.super.read(name, maxBytes, bytes -> withoutCaptions(bytes, parser));
        }

        @Override
        public byte[] tidied(String name, byte[] bytes, UnaryOperator<byte[]> tidy) {
            return bytes;
        }

        /** The game was played on this drawing, so the lines around it were taken for text. */
        private static <T> T withoutCaptions(byte[] bytes, Function<byte[], T> parser) {
            try {
                return parser.apply(bytes);
            } catch (BadInputException refusal) {
                if (!(refusal.getCause() instanceof DoubtfulCaptionException doubt)) {
                    throw refusal;
                }
                List<String> lines = new ArrayList<>(PlainText.lines(bytes));
                doubt.textLines().forEach(y -> lines.set(y, ""));
                return parser.apply(String.join("\n", lines).getBytes(UTF_8));
            }
        }
    }
}
