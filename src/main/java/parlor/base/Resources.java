package parlor.base;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** Reads the files that are packed with the program. */
public final class Resources {
    private Resources() {}

    /** Of a file beside a class. */
    public static byte[] bytes(Class<?> owner, String name) {
        try (InputStream stored = Objects.requireNonNull(owner.getResourceAsStream(name))) {
            return stored.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static List<String> lines(Class<?> owner, String name) {
        return new String(bytes(owner, name), StandardCharsets.UTF_8).lines().toList();
    }
}
