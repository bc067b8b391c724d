package parlor.ssh;

import java.security.PublicKey;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.server.auth.keyboard.InteractiveChallenge;
import org.apache.sshd.server.auth.keyboard.KeyboardInteractiveAuthenticator;
import org.apache.sshd.server.auth.pubkey.PublickeyAuthenticator;
import org.apache.sshd.server.session.ServerSession;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.room.Accounts;
import parlor.room.Identity;
import parlor.ssh.login.AuthorizedKeys;

/** Who may come in. A client tries its keys first; one that has none is asked an empty list of questions, as a guest. */
final class Authenticator implements PublickeyAuthenticator, KeyboardInteractiveAuthenticator {
    private final Accounts accounts;
    private final Optional<AuthorizedKeys> members;
    private final boolean guests;
    private final Consumer<String> log;

    Authenticator(Accounts accounts, Optional<AuthorizedKeys> members, boolean guests, Consumer<String> log) {
        this.accounts = accounts;
        this.members = members;
        this.guests = guests;
        this.log = log;
    }

    /** This is asked before any signature is checked, so it must claim nothing. */
    @Override
    public boolean authenticate(String name, PublicKey key, ServerSession session) {
        String fingerprint = KeyUtils.getFingerPrint(key);
        Connection connection = (Connection) session;
        if (members.filter(list -> !list.has(fingerprint)).isPresent()) {
            return false;
        }
        Optional<String> refusal = refusal(name, Optional.of(fingerprint));
        if (refusal.isEmpty()) {
            connection.offered(Optional.of(fingerprint));
        } else if (Identity.isName(name) || accounts.isBarred(fingerprint)) {
            // The client's next key may be the right one, so nothing is said yet.
            connection.keyRefused(refusal.get());
            connection.noteBarred(accounts.isBarred(fingerprint));
        } else {
            warn(connection, name, refusal.get());
        }
        return refusal.isEmpty();
    }

    @Override
    public @Nullable InteractiveChallenge generateChallenge(
            ServerSession session, String name, String language, String methods) {
        if (!admitGuest((Connection) session, name)) {
            return null;
        }
        InteractiveChallenge none = new InteractiveChallenge();
        none.setInteractionName("");
        none.setInteractionInstruction("");
        none.setLanguageTag("");
        return none;
    }

    /** A client can answer without having been asked. */
    @Override
    public boolean authenticate(ServerSession session, String name, List<String> answers) {
        return admitGuest((Connection) session, name);
    }

    /** The client has run out of keys, so now it is told why they were refused, even if it gets in without them. */
    private boolean admitGuest(Connection connection, String name) {
        Optional<String> refusal =
                connection.showedBarredKey() ? connection.keyRefusal() : refusal(name, Optional.empty());
        connection.keyRefusal().or(() -> refusal).ifPresent(reason -> warn(connection, name, reason));
        if (refusal.isEmpty()) {
            connection.offered(Optional.empty());
        }
        return refusal.isEmpty();
    }

    private void warn(Connection connection, String name, String reason) {
        if (connection.warn(reason)) {
            log.accept("refused " + BadInputException.quote(name) + " from " + connection.address() + ": " + reason);
        }
    }

    private Optional<String> refusal(String name, Optional<String> key) {
        if (key.isEmpty() && members.isPresent()) {
            return Optional.of("This room is private. Send your public key to its host.");
        }
        Optional<String> refusal = accounts.loginRefusal(name, key);
        if (refusal.isEmpty() && key.isEmpty() && !guests) {
            return Optional.of("This room takes no guests. Make a key with ssh-keygen, and come again.");
        }
        return refusal;
    }
}
