package parlor.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.client.ClientBuilder;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.channel.ChannelExec;
import org.apache.sshd.client.channel.ClientChannelEvent;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.kex.BuiltinDHFactories;
import org.apache.sshd.common.keyprovider.KeyIdentityProvider;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.core.CoreModuleProperties;
import parlor.game.grid.Size;

/** SSH clients in this process, for a server on loopback. They read nothing of the user's own SSH set-up. */
public final class SshCrowd implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final SshClient client = SshClient.setUpDefaultClient();
    private final Map<String, KeyPair> keys = new HashMap<>();
    private final int port;

    public SshCrowd(int port) {
        this.port = port;
        client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
        client.setKeyIdentityProvider(KeyIdentityProvider.EMPTY_KEYS_PROVIDER);
        client.setKeyExchangeFactories(List.of(ClientBuilder.DH2KEX.apply(BuiltinDHFactories.curve25519)));
        CoreModuleProperties.TCP_NODELAY.set(client, true);
        CoreModuleProperties.IDLE_TIMEOUT.set(client, Duration.ZERO);
        client.start();
    }

    /** The same for each use of a name. */
    public synchronized KeyPair key(String name) throws GeneralSecurityException {
        if (!keys.containsKey(name)) {
            keys.put(name, KeyUtils.generateKeyPair(KeyPairProvider.SSH_ED25519, 256));
        }
        return keys.get(name);
    }

    public ClientSession login(String name) throws Exception {
        return login(name, List.of(key(name)));
    }

    /** Offers the keys in their order. With none, it comes as a guest. */
    public ClientSession login(String name, List<KeyPair> offered) throws Exception {
        ClientSession session =
                client.connect(name, "127.0.0.1", port).verify(PATIENCE).getSession();
        offered.forEach(session::addPublicKeyIdentity);
        session.auth().verify(PATIENCE);
        return session;
    }

    public Member join(String name, String command) throws Exception {
        return new Member(login(name), command, Pty.USUAL);
    }

    @Override
    public void close() {
        client.stop();
    }

    /** One command on a terminal. */
    public static final class Member extends OutputStream {
        public final ClientSession session;
        public final ChannelExec channel;
        private final ByteArrayOutputStream received = new ByteArrayOutputStream();
        private volatile Runnable listener;

        public Member(ClientSession session, String command, Size size) throws IOException {
            this.session = session;
            this.channel = session.createExecChannel(command);
            channel.setUsePty(true);
            channel.setPtyType("xterm-256color");
            channel.setPtyColumns(size.width());
            channel.setPtyLines(size.height());
            channel.setOut(this);
            channel.open().verify(PATIENCE);
        }

        private boolean hasAnswered;

        /** Before its first keys it says what terminal it is, which a screen asks as it opens. */
        public Member type(String keys) throws IOException {
            channel.getInvertedIn().write(((hasAnswered ? "" : "\033[?62c") + keys).getBytes(UTF_8));
            hasAnswered = true;
            channel.getInvertedIn().flush();
            return this;
        }

        public Member await(String text) throws InterruptedException {
            return await(text, Pty.USUAL);
        }

        /** Waits for the text to show on a screen of this size. */
        public synchronized Member await(String text, Size size) throws InterruptedException {
            long end = System.nanoTime() + PATIENCE.toNanos();
            while (!screen(size).contains(text)) {
                assertThat(end - System.nanoTime())
                        .as("waited for %s, but saw%n%s", text, screen(size))
                        .isPositive();
                TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
            }
            return this;
        }

        public synchronized String screen(Size size) {
            Emulator emulator = new Emulator(size);
            emulator.feed(received.toString(UTF_8));
            return emulator.toString();
        }

        /** Null if the line closed without one. */
        public Integer exit() {
            assertThat(channel.waitFor(EnumSet.of(ClientChannelEvent.CLOSED), PATIENCE))
                    .contains(ClientChannelEvent.CLOSED);
            return channel.getExitStatus();
        }

        /** From now on what arrives is not kept, and the listener hears of each piece. */
        public void listen(Runnable arrivals) {
            listener = arrivals;
        }

        @Override
        public void write(int single) {
            write(new byte[] {(byte) single}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int from, int count) {
            if (listener != null) {
                listener.run();
            } else {
                received.write(bytes, from, count);
            }
            notifyAll();
        }
    }
}
