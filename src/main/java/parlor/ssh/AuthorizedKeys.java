package parlor.ssh;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.sshd.common.config.keys.AuthorizedKeyEntry;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.PublicKeyEntryResolver;
import parlor.game.BadInputException;
import parlor.game.PlainText;
import parlor.game.Words;

/** The members of a private room, from a file in OpenSSH's authorized_keys format. */
final class AuthorizedKeys {
    static final int MAX_BYTES = 4 << 20;

    /** These narrow who may use a key, so to ignore them would let in more than the file says. */
    private static final Pattern UNSUPPORTED =
            Pattern.compile("(?i)(^|,)(from=|expiry-time=|cert-authority|principals=|verify-required)");

    private static final Pattern KEY = Pattern.compile("(?i)(^|\\s)((ssh|ecdsa|sk)-[\\w@.-]+)\\s+(AAAA\\S*)");

    private final Supplier<Set<String>> source;
    private final Supplier<Object> version;
    private volatile Set<String> fingerprints;
    private Object versionRead;
    private Object versionSeen;

    /** The file is read again whenever its version changes. */
    AuthorizedKeys(Supplier<Set<String>> source, Supplier<Object> version) {
        this.source = source;
        this.version = version;
        this.versionRead = version.get();
        this.versionSeen = versionRead;
        this.fingerprints = source.get();
    }

    boolean has(String fingerprint) {
        return fingerprints.contains(fingerprint);
    }

    int count() {
        return fingerprints.size();
    }

    void refresh(Consumer<String> log) {
        Object now = version.get();
        // A file that is still being written must not put anyone out.
        boolean settled = now.equals(versionSeen);
        versionSeen = now;
        if (settled && !now.equals(versionRead)) {
            versionRead = now;
            try {
                fingerprints = source.get();
                log.accept("the room is now open to " + Words.count(count(), "key"));
            } catch (BadInputException refusal) {
                log.accept("the old keys stand: " + refusal.getMessage());
            }
        }
    }

    /** The keys' fingerprints. Comments, blank lines and a title above the first key make no difference. */
    static Set<String> parse(byte[] file) {
        Set<String> found = new HashSet<>();
        List<String> lines = PlainText.lines(file);
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index).strip();
            if (isComment(line)) {
                continue;
            }
            String place = "line " + (index + 1);
            Matcher key = KEY.matcher(line);
            if (line.contains("PRIVATE KEY")) {
                throw new BadInputException(place + " begins a private key: give the .pub file instead");
            } else if (!key.find()) {
                if (!found.isEmpty() || line.toUpperCase(Locale.ROOT).contains("AAAA")) {
                    throw noKey(place);
                }
            } else if (UNSUPPORTED.matcher(line.substring(0, key.start())).find()) {
                throw new BadInputException(place + " has an option that Parlor cannot enforce: leave only the key");
            } else {
                found.add(fingerprint(key.group(2).toLowerCase(Locale.ROOT) + " " + key.group(4), place));
            }
        }
        if (found.isEmpty() && !lines.stream().allMatch(AuthorizedKeys::isComment)) {
            throw new BadInputException("there is no key in it: put each member's .pub file on a line");
        }
        return found;
    }

    private static boolean isComment(String line) {
        return line.isBlank() || line.strip().startsWith("#");
    }

    private static String fingerprint(String key, String place) {
        try {
            return KeyUtils.getFingerPrint(AuthorizedKeyEntry.parseAuthorizedKeyEntry(key)
                    .resolvePublicKey(null, PublicKeyEntryResolver.FAILING));
        } catch (IOException | GeneralSecurityException | RuntimeException garbled) {
            throw noKey(place);
        }
    }

    private static BadInputException noKey(String place) {
        return new BadInputException(place + " is no public key: copy the whole of a .pub file to one line");
    }
}
