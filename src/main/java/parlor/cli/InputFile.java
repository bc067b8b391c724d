package parlor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.Predicate;
import parlor.game.BadInputException;
import parlor.game.Words;

/** A file that the user named, or stdin for "-". */
final class InputFile {
    private InputFile() {}

    /** Any refusal, the parser's too, begins with the file's name. */
    static <T> T read(String name, InputStream stdin, int maxBytes, Function<byte[], T> parser) {
        try {
            byte[] bytes = bytes(name, stdin, maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw new BadInputException(
                        "it is larger than the limit of " + Words.count(maxBytes, "byte") + ": is it the right file?");
            }
            return parser.apply(bytes);
        } catch (BadInputException refusal) {
            throw new BadInputException((name.equals("-") ? "stdin" : name) + ": " + refusal.getMessage());
        }
    }

    /** Offers lines as they come, each cut to a length, for as long as the taker returns true. */
    static void readLines(InputStream in, int longest, Predicate<String> taker) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            InputStream buffered = new BufferedInputStream(in);
            for (int next = buffered.read(); next >= 0 || line.size() > 0; next = buffered.read()) {
                if (next >= 0 && next != '\n' && next != '\r') {
                    if (line.size() < longest) {
                        line.write(next);
                    }
                } else if (taker.test(line.toString(UTF_8).replace("\ufeff", ""))) {
                    line.reset();
                } else {
                    return;
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot read the input (" + failure.getMessage() + ")", failure);
        }
    }

    private static byte[] bytes(String name, InputStream stdin, int most) {
        try {
            if (name.equals("-")) {
                // FileInputStream's own readNBytes seeks, which fails on a pipe.
                return new BufferedInputStream(stdin).readNBytes(most);
            } else if (Files.isDirectory(Path.of(name))) {
                throw new BadInputException("that is a folder: name a file in it");
            }
            try (InputStream in = Files.newInputStream(Path.of(name))) {
                return in.readNBytes(most);
            }
        } catch (NoSuchFileException | InvalidPathException missing) {
            throw new BadInputException("there is no such file: check its name");
        } catch (IOException unreadable) {
            throw new BadInputException("it cannot be read: check its name and permissions");
        }
    }
}
