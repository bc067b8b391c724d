package parlor.ssh.login;

import java.io.File;
import java.util.List;
import java.util.function.Supplier;

/** Tells when a host's file has changed, and has been left alone since the last look. */
public final class WatchedFile {
    private final Supplier<Object> version;
    private Object versionRead;
    private Object versionSeen;

    public WatchedFile(Supplier<Object> version) {
        this.version = version;
        this.versionRead = version.get();
        this.versionSeen = versionRead;
    }

    public static WatchedFile of(String name) {
        File file = new File(name);
        return new WatchedFile(() -> List.of(file.lastModified(), file.length()));
    }

    /** It is true once for each change. A file that is still being written does not count yet. */
    public boolean hasChanged() {
        Object now = version.get();
        boolean changed = now.equals(versionSeen) && !now.equals(versionRead);
        versionSeen = now;
        if (changed) {
            versionRead = now;
        }
        return changed;
    }
}
