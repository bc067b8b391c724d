package parlor.ssh.login;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.sshd.common.config.keys.AuthorizedKeyEntry;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.OpenSshCertificate;
import org.apache.sshd.common.config.keys.PublicKeyEntryResolver;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.base.Words;

/**
 * What a file in OpenSSH's authorized_keys format says.
 *
 * @param fingerprints the keys that may come in
 * @param problem what is wrong with the first line that cannot be used. Such a line lets nobody in.
 */
public record KeysFile(Set<String> fingerprints, Optional<String> problem) {
    public static final int MAX_BYTES = 4 << 20;
    private static final int LONGEST_LINE = 16_384;

    /** These narrow who may use a key, so to ignore them would let in more than the file says. */
    private static final Pattern UNENFORCED =
            Pattern.compile("(?i)from|expiry-time|@?cert-authority|principals|verify-required");

    private static final Pattern IGNORED = Pattern.compile("(?i)restrict|command|environment|tunnel|permitopen"
            + "|permitlisten|(no-)?(pty|user-rc|touch-required|(agent|port|x11)-forwarding)");

    private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"\\\\]++|\\\\\"?+)*+\"");

    /** Comments, blank lines and a title above the first key make no difference. */
    public static KeysFile parse(byte[] file) {
        Set<String> listed = new HashSet<>();
        Set<String> revoked = new HashSet<>();
        Optional<String> problem = Optional.empty();
        boolean titled = false;
        boolean begun = false;
        int number = 0;
        for (String raw : PlainText.lines(file)) {
            number++;
            String line = raw.strip();
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            begun |= line.toUpperCase(Locale.ROOT).contains("AAAA") || line.matches("-+ ?BEGIN .*|PuTTY-User-Key.*");
            titled |= !begun;
            try {
                if (begun) {
                    read(line, listed, revoked);
                }
            } catch (BadInputException refusal) {
                if (problem.isEmpty()) {
                    problem = Optional.of("line " + number + " " + refusal.getMessage());
                }
            }
        }
        if (titled && !begun) {
            throw new BadInputException("there is no key in it: put each member's .pub file on a line");
        }
        listed.removeAll(revoked);
        return new KeysFile(listed, problem);
    }

    KeysFile requireSound() {
        if (problem.isPresent()) {
            throw new BadInputException("in the authorized keys, " + problem.get());
        }
        return this;
    }

    /**
     * SSHD reads the options and the key, but is given each alone: on a whole line it skips any stray words between them,
     * and stumbles over quotes in a comment.
     */
    private static void read(String line, Set<String> listed, Set<String> revoked) {
        if (line.length() > LONGEST_LINE) {
            throw new BadInputException("is over " + Words.count(LONGEST_LINE, "character") + " long: shorten it");
        }
        List<String> words = List.of(QUOTED.matcher(line).replaceAll("\"\"").split("\\s+", -1));
        int type = 0;
        while (type < words.size() - 1 && KeyUtils.getPublicKeyEntryDecoder(words.get(type)) == null) {
            type++;
        }
        if (type == words.size() - 1) {
            throw noKey(line);
        }
        String fingerprint = fingerprint(words.get(type).toLowerCase(Locale.ROOT) + " " + words.get(type + 1));
        if (words.get(0).equalsIgnoreCase("@revoked")) {
            revoked.add(fingerprint);
            return;
        }
        words.subList(0, type).forEach(KeysFile::checkOptions);
        if (type > 1) {
            throw new BadInputException("has a blank between its options: join them with commas");
        }
        listed.add(fingerprint);
    }

    private static void checkOptions(String options) {
        Set<String> names;
        try {
            names = AuthorizedKeyEntry.parseLoginOptions(options).keySet();
        } catch (RuntimeException garbled) {
            names = Set.of();
        }
        if (names.stream().anyMatch(UNENFORCED.asMatchPredicate())) {
            throw new BadInputException("has an option that Parlor cannot enforce: leave only the key");
        } else if (names.isEmpty()
                || !names.stream().allMatch(IGNORED.asMatchPredicate())
                || !options.replace("=\"\",", ",").replaceAll("=\"\"$", "").matches("[\\w,-]+")) {
            throw new BadInputException(
                    "has " + BadInputException.quote(options) + " before its key, which is no option: remove it");
        }
    }

    private static String fingerprint(String text) {
        PublicKey key;
        try {
            key = AuthorizedKeyEntry.parseAuthorizedKeyEntry(text)
                    .resolvePublicKey(null, PublicKeyEntryResolver.FAILING);
        } catch (IOException | GeneralSecurityException | RuntimeException garbled) {
            throw noKey(text);
        }
        if (key instanceof OpenSshCertificate) {
            throw new BadInputException("is a certificate: give the key's own .pub file");
        }
        return KeyUtils.getFingerPrint(key);
    }

    private static BadInputException noKey(String line) {
        if (line.contains("PRIVATE KEY") || line.startsWith("PuTTY-User-Key")) {
            return new BadInputException("begins a private key: give the .pub file instead");
        } else if (line.contains("BEGIN SSH2 PUBLIC KEY")) {
            return new BadInputException("begins a key in RFC 4716 form: convert it with ssh-keygen -i -f FILE");
        }
        return new BadInputException("is no public key: copy the whole of a .pub file to one line");
    }
}
