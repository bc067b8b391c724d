package parlor.cli;

import java.util.Base64;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Notes each file that is read, in Base64 by its name, to be stored with a game. */
public record RecordingFiles(InputFiles disk, Map<String, String> files) implements InputFiles {
    @Override
    public byte[] bytes(String name, int most) {
        return note(name, disk.bytes(name, most));
    }

    @Override
    public byte[] tidied(String name, byte[] bytes, UnaryOperator<byte[]> tidy) {
        return note(name, disk.tidied(name, bytes, tidy));
    }

    private byte[] note(String name, byte[] bytes) {
        files.put(name, Base64.getEncoder().encodeToString(bytes));
        return bytes;
    }
}
