package parlor.ssh;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.io.IoSession;
import org.apache.sshd.common.util.Readable;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.ServerFactoryManager;
import org.apache.sshd.server.session.ServerSessionImpl;
import org.jspecify.annotations.Nullable;
import parlor.base.Clock;
import parlor.base.TokenBucket;
import parlor.base.Words;
import parlor.room.Identity;

/** One client, from its first byte: who it has proved to be, how fast it sends, and whether it still answers. */
final class Connection extends ServerSessionImpl {
    static final Duration LOGIN_TIME = Duration.ofSeconds(60);
    private static final int BYTES_A_SECOND = 32 * 1024;
    private static final int BURST = 256 * 1024;
    private static final Duration PING_AFTER = Duration.ofSeconds(4);
    private static final Duration PING_IN_A_MATCH = Duration.ofSeconds(3);
    private static final Duration ANSWER_TIME = Duration.ofSeconds(3);
    private static final Duration GONE_AFTER = Duration.ofSeconds(45);
    private static final String PING = "keepalive@openssh.com";

    private final Clock clock;
    private final String address;
    private final TokenBucket input;
    private final LagMeter lagMeter = new LagMeter();
    private volatile Duration lastHeard;
    private volatile Duration unusedSince;
    private volatile Duration lastPing = Duration.ZERO;
    private volatile @Nullable Duration pinged;
    private volatile @Nullable Visit visit;
    private boolean warned;
    private boolean showedBarredKey;
    private Optional<String> keyRefusal = Optional.empty();

    /** The last key that the client offered and that was acceptable. Only a finished login proves that it is theirs. */
    private volatile Optional<String> key = Optional.empty();

    Connection(ServerFactoryManager server, IoSession socket, Clock clock, String address) throws Exception {
        super(server, socket);
        this.clock = clock;
        this.address = address;
        this.input = new TokenBucket(clock, BYTES_A_SECOND, BURST);
        this.lastHeard = clock.now();
        this.unusedSince = clock.now();
    }

    String address() {
        return address;
    }

    Optional<Visit> visit() {
        return Optional.ofNullable(visit);
    }

    void setVisit(@Nullable Visit current) {
        unusedSince = clock.now();
        visit = current;
    }

    void offered(Optional<String> fingerprint) {
        key = fingerprint;
    }

    void keyRefused(String reason) {
        keyRefusal = Optional.of(reason);
    }

    /** The latest reason for which one of the client's keys was refused. */
    Optional<String> keyRefusal() {
        return keyRefusal;
    }

    void noteBarred(boolean barred) {
        showedBarredKey |= barred;
    }

    /** Such a client does not get in as a guest instead. */
    boolean showedBarredKey() {
        return showedBarredKey;
    }

    Identity identity() {
        return new Identity(getUsername(), key, address);
    }

    /** Says why a login is refused, once. Returns whether it did. */
    boolean warn(String reason) {
        boolean first = !warned;
        warned = true;
        try {
            if (first) {
                Buffer banner = createBuffer(SshConstants.SSH_MSG_USERAUTH_BANNER);
                banner.putString("parlor: " + reason + "\n");
                banner.putString("");
                writePacket(banner);
            }
        } catch (IOException gone) {
            close(true);
        }
        return first;
    }

    @Override
    public void messageReceived(Readable bytes) throws Exception {
        lastHeard = clock.now();
        pinged = null;
        input.spend(bytes.available());
        if (input.exhausted()) {
            close(true);
            return;
        } else if (input.overdrawn()) {
            visit().ifPresent(flooded ->
                    flooded.end("That is too much input: this room takes " + BYTES_A_SECOND / 1024 + " KB a second."));
        }
        super.messageReceived(bytes);
    }

    /** Called about once a second. */
    void check(Duration idleLimit) throws IOException {
        Duration now = clock.now();
        Visit current = visit;
        Duration asked = pinged;
        if (current == null) {
            if (now.minus(unusedSince).compareTo(LOGIN_TIME) > 0) {
                disconnect(
                        SshConstants.SSH2_DISCONNECT_BY_APPLICATION,
                        "parlor: a login may take " + LOGIN_TIME.toSeconds() + " seconds. Try again.");
            }
            return;
        }
        Duration unanswered = asked == null ? Duration.ZERO : now.minus(asked);
        current.noteLine(unanswered.compareTo(ANSWER_TIME) > 0, lagMeter.lag());
        boolean playing =
                current.visitor().filter(visitor -> visitor.view().isPlaying()).isPresent();
        if (unanswered.compareTo(GONE_AFTER) > 0 || current.stalledFor().compareTo(GONE_AFTER) > 0) {
            close(true);
        } else if (current.idleFor().compareTo(idleLimit) > 0) {
            current.end("No key was pressed for " + Words.count(idleLimit.toMinutes(), "minute")
                    + ", which is this room's limit. Come again.");
        } else if (asked == null
                && (now.minus(lastHeard).compareTo(PING_AFTER) > 0
                        || (playing && now.minus(lastPing).compareTo(PING_IN_A_MATCH) > 0))) {
            ping();
        }
    }

    /** Asks for an answer, which shows that the line is alive and how slow it is. */
    void ping() {
        Duration sent = clock.now();
        pinged = sent;
        lastPing = sent;
        Buffer ping = createBuffer(SshConstants.SSH_MSG_GLOBAL_REQUEST);
        ping.putString(PING);
        ping.putBoolean(true);
        try {
            request(ping, PING, (command, reply) -> {
                lagMeter.add(clock.now().minus(sent));
                visit().ifPresent(current -> current.noteLine(false, lagMeter.lag()));
            });
        } catch (IOException gone) {
            close(true);
        }
    }
}
