package parlor.cli;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import parlor.base.BadInputException;
import parlor.base.Words;

/** The files that a command line names: those on the disk, or those that were stored with a game. */
@FunctionalInterface
public interface InputFiles {
    /** What a room's visitors have. */
    InputFiles CLOSED = (name, most) -> {
        throw new BadInputException("files are closed to visitors: leave it out");
    };

    /** The file's first bytes, up to so many. */
    byte[] bytes(String name, int most);

    /** Parses a file of up to so many bytes. Any refusal, the parser's too, begins with the file's name. */
    default <T> T read(String name, int maxBytes, Function<byte[], T> parser) {
        try {
            byte[] bytes = bytes(name, maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw new BadInputException(
                        "it is larger than the limit of " + Words.count(maxBytes, "byte") + ": is it the right file?");
            }
            return UnreadFormat.parseOrName(name, bytes, parser);
        } catch (BadInputException refusal) {
            throw new BadInputException((name.equals("-") ? "stdin" : name) + ": " + refusal.getMessage());
        }
    }

    /**
     * A file's bytes in their plainest form, which is what gets stored with a game. A stored file is taken as it is, so
     * that a game opens as it was played, however files are read later.
     */
    default byte[] tidied(String name, byte[] bytes, UnaryOperator<byte[]> tidy) {
        return tidy.apply(bytes);
    }
}
