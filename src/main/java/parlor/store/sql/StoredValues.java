package parlor.store.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** What columns hold beyond numbers and plain text. A garbled value is a {@link DamagedRowException}. */
public final class StoredValues {
    private StoredValues() {}

    public static List<String> words(String json) {
        try {
            return JsonParser.array().from(String.valueOf(json)).stream()
                    .map(String::valueOf)
                    .toList();
        } catch (JsonParserException garbled) {
            throw new DamagedRowException(garbled);
        }
    }

    public static Map<String, String> files(String json) {
        try {
            Map<String, String> files = new HashMap<>();
            JsonParser.object()
                    .from(String.valueOf(json))
                    .forEach((name, content) -> files.put(name, String.valueOf(content)));
            return files;
        } catch (JsonParserException garbled) {
            throw new DamagedRowException(garbled);
        }
    }

    public static <E extends Enum<E>> E constant(Class<E> type, String name) {
        try {
            return Enum.valueOf(type, String.valueOf(name));
        } catch (IllegalArgumentException garbled) {
            throw new DamagedRowException(garbled);
        }
    }

    public static byte[] deflate(CharSequence text) {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(deflated)) {
            out.write(text.toString().getBytes(UTF_8));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return deflated.toByteArray();
    }

    public static String inflate(byte[] deflated) {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(deflated))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException garbled) {
            throw new DamagedRowException(garbled);
        }
    }
}
