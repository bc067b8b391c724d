package parlor.ssh.login;

import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import parlor.base.BadInputException;
import parlor.base.Words;

/** The members of a private room, from a file in OpenSSH's authorized_keys format. */
public final class AuthorizedKeys {
    private final Supplier<KeysFile> source;
    private final WatchedFile watched;
    private volatile Set<String> fingerprints;

    public AuthorizedKeys(Supplier<KeysFile> source, WatchedFile watched) {
        this.source = source;
        this.watched = watched;
        this.fingerprints = source.get().requireSound().fingerprints();
    }

    public boolean has(String fingerprint) {
        return fingerprints.contains(fingerprint);
    }

    public int count() {
        return fingerprints.size();
    }

    public void refresh(Consumer<String> log) {
        if (watched.hasChanged()) {
            try {
                // One bad line must not keep in a key that the host has just taken out.
                KeysFile file = source.get();
                fingerprints = file.fingerprints();
                file.problem().ifPresent(problem -> log.accept("a line lets nobody in: " + problem));
                log.accept("the room is now open to " + Words.count(count(), "key"));
            } catch (BadInputException refusal) {
                log.accept("the old keys stand: " + refusal.getMessage());
            }
        }
    }
}
