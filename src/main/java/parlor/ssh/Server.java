package parlor.ssh;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.sshd.common.compression.BuiltinCompressions;
import org.apache.sshd.common.global.KeepAliveHandler;
import org.apache.sshd.common.io.IoSession;
import org.apache.sshd.common.io.nio2.Nio2ServiceFactoryFactory;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.server.ServerBuilder;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.auth.keyboard.UserAuthKeyboardInteractiveFactory;
import org.apache.sshd.server.auth.pubkey.UserAuthPublicKeyFactory;
import org.apache.sshd.server.channel.ChannelSessionFactory;
import org.apache.sshd.server.forward.RejectAllForwardingFilter;
import org.apache.sshd.server.session.ServerSessionImpl;
import org.apache.sshd.server.session.SessionFactory;
import org.jspecify.annotations.Nullable;
import parlor.base.Clock;
import parlor.base.Threads;
import parlor.base.Words;
import parlor.cli.Shell;
import parlor.room.Identity;
import parlor.room.Room;
import parlor.room.Visitor;
import parlor.room.rules.GameSource;
import parlor.ssh.limits.CpuShares;
import parlor.ssh.limits.Limits;
import parlor.ssh.limits.SocketThreads;
import parlor.ssh.limits.WorkerPool;
import parlor.ssh.login.AuthorizedKeys;
import parlor.store.record.Member;
import parlor.store.write.StoreThread;

/** The SSH server, and the room behind it. */
public final class Server implements AutoCloseable {
    static final String CLOSING = "The room is closing.";

    private static final long INPUT_WINDOW = 64 * 1024;
    private static final int MOST_LOGIN_TRIES = 64;
    private static final int SWEPT_AT_ONCE = 5;
    private static final Duration CLOSING_PATIENCE = Duration.ofSeconds(8);

    private static final Duration STORE_INTERVAL = Duration.ofMillis(400);

    /** Keys cost nothing, so one address could otherwise use up all the names. This is for each day. */
    private static final int NEW_NAMES_A_SESSION = 10;

    private final VisitRunner runner;
    private final Clock clock;
    private final StoreThread storeThread;
    private final Limits limits;
    private final Optional<AuthorizedKeys> members;
    private final Consumer<String> log;
    private final SecureRandom random = new SecureRandom();

    private final Room room;
    private final ExecutorService pool = WorkerPool.create();
    private final SessionLimits sessionLimits;
    private final Moderator moderator;
    private final CpuShares shares;
    private final SshServer sshd = ServerBuilder.builder().build();
    private final CountDownLatch closed = new CountDownLatch(1);

    public Server(
            GameSource games,
            VisitRunner runner,
            Clock clock,
            StoreThread storeThread,
            Limits limits,
            Optional<AuthorizedKeys> members,
            Consumer<String> log) {
        this.runner = runner;
        this.clock = clock;
        this.storeThread = storeThread;
        this.limits = limits;
        this.members = members;
        this.log = log;

        this.room = new Room(
                new Room.Settings(
                        clock, random::nextLong, limits.chat(), NEW_NAMES_A_SESSION * limits.perAddress(), log),
                storeThread,
                games);
        this.sessionLimits = new SessionLimits(limits);
        this.shares = new CpuShares(clock);
        this.moderator = new Moderator(room, storeThread, log);
        // Bans hold from the first login.
        moderator.check();
    }

    /** Returns the port, which the system chooses if it is given as 0. */
    public int listen(InetAddress address, int port, KeyPair hostKey) throws IOException {
        sshd.setHost(address.getHostAddress());
        sshd.setPort(port);
        sshd.setKeyPairProvider(KeyPairProvider.wrap(hostKey));
        offerOnlyGames();
        tune();
        sshd.start();
        room.keepTime();
        Threads.startDaemon(
                "parlor-moderator",
                () -> repeat("the host's commands", () -> {
                    moderator.check();
                    moderator.publishPresence();
                }));
        Threads.startDaemon("parlor-deadlines", () -> repeat("the deadlines of stored matches", room::advanceStored));
        return sshd.getPort();
    }

    /** Holds every connection to its time limits. The work is spread over the time given, since pings in a burst delay ticks. */
    public void sweep(Duration over) throws InterruptedException {
        members.ifPresent(keys -> keys.refresh(log));
        shares.forgetRested();
        List<Connection> connections = sessionLimits.connections();
        for (int index = 0; index < connections.size(); index++) {
            Connection connection = connections.get(index);
            if (index % SWEPT_AT_ONCE == 0) {
                TimeUnit.NANOSECONDS.sleep(
                        over.toNanos() * Math.min(SWEPT_AT_ONCE, connections.size() - index) / connections.size());
            }
            try {
                connection.check(limits.idle());
                if (connection.visit().isPresent() && !isMember(connection.identity())) {
                    connection
                            .visit()
                            .ifPresent(visit -> visit.end("Your key is no longer on this room's list. Ask its host."));
                }
            } catch (IOException | RuntimeException broken) {
                connection.close(true);
            }
        }
    }

    /** Saves every game, tells the players, and hangs up. */
    @Override
    public void close() throws IOException {
        closed.countDown();
        room.close();
        sessionLimits.closeUp(CLOSING, CLOSING_PATIENCE);
        pool.shutdownNow();
        sshd.stop(true);
        // The next server may start as soon as this one has let go of the room, and must find all that it left.
        storeThread.secure(change -> true);
        storeThread.close();
    }

    Clock clock() {
        return clock;
    }

    public Room room() {
        return room;
    }

    CpuShares shares() {
        return shares;
    }

    Executor pool() {
        return pool;
    }

    long entropy() {
        return random.nextLong();
    }

    /** Says who has come. A refusal is a BadInputException. */
    Member admit(Connection connection, Visit visit, String commandLine) {
        List<String> words = words(commandLine).stream()
                .filter(word -> !word.startsWith("--"))
                .toList();
        boolean linking = words.size() > 1 && words.get(0).equals("link");
        return sessionLimits.admit(connection, visit, room.accounts(), linking);
    }

    int run(Shell shell, Visitor visitor, Connection connection, String commandLine) {
        Identity identity = connection.identity();
        log.accept(visitor.member().name() + " came in from " + identity.address()
                + identity.key().map(key -> " with " + key).orElse(""));
        return runner.run(shell, visitor, words(commandLine));
    }

    private static List<String> words(String commandLine) {
        List<String> words = Words.split(commandLine);
        return words.subList(words.indexOf("parlor") == 0 ? 1 : 0, words.size());
    }

    void dismiss(Connection connection, Visit visit, @Nullable String reason) {
        log.accept(visit.visitor()
                        .map(visitor -> visitor.member().name())
                        .orElse(connection.identity().name()) + " left" + (reason == null ? "" : ": " + reason));
        sessionLimits.dismiss(connection, visit);
    }

    private boolean isMember(Identity identity) {
        return members.isEmpty() || identity.key().filter(members.get()::has).isPresent();
    }

    /** Each kind of login, channel and request is listed, so that nothing comes in with SSHD's defaults. */
    private void offerOnlyGames() {
        Authenticator authenticator = new Authenticator(room.accounts(), members, limits.guests(), log);
        UserAuthPublicKeyFactory keys = new UserAuthPublicKeyFactory() {
            @Override
            public KeyLogin createUserAuth(org.apache.sshd.server.session.ServerSession session) {
                return new KeyLogin();
            }
        };
        sshd.setUserAuthFactories(List.of(keys, UserAuthKeyboardInteractiveFactory.INSTANCE));
        sshd.setPublickeyAuthenticator(authenticator);
        sshd.setKeyboardInteractiveAuthenticator(authenticator);
        sshd.setChannelFactories(List.of(new ChannelSessionFactory() {
            @Override
            public GamesChannel createChannel(org.apache.sshd.common.session.Session session) {
                return new GamesChannel();
            }
        }));
        sshd.setGlobalRequestHandlers(List.of(KeepAliveHandler.INSTANCE));
        sshd.setSubsystemFactories(List.of());
        sshd.setForwardingFilter(RejectAllForwardingFilter.INSTANCE);
        sshd.setShellFactory(channel -> new Visit(this, (Connection) channel.getSession(), ""));
        sshd.setCommandFactory((channel, line) -> new Visit(this, (Connection) channel.getSession(), line));
        sshd.setSessionFactory(new SessionFactory(sshd) {
            @Override
            protected ServerSessionImpl doCreateSession(IoSession socket) throws Exception {
                return sessionLimits.connect(
                        ((InetSocketAddress) socket.getRemoteAddress()).getAddress(),
                        address -> new Connection(sshd, socket, clock, address));
            }
        });
    }

    private void tune() {
        sshd.setIoServiceFactoryFactory(new Nio2ServiceFactoryFactory(SocketThreads::new));
        // Compression and the large Diffie-Hellman groups would let a client spend the room's memory and time.
        sshd.setCompressionFactories(List.of(BuiltinCompressions.none));
        sshd.setKeyExchangeFactories(sshd.getKeyExchangeFactories().stream()
                .filter(exchange -> exchange.getName().matches(".*(25519|nistp256|group14-sha256).*"))
                .toList());
        CoreModuleProperties.SERVER_IDENTIFICATION.set(sshd, "Parlor");
        CoreModuleProperties.MAX_AUTH_REQUESTS.set(sshd, MOST_LOGIN_TRIES);
        CoreModuleProperties.TCP_NODELAY.set(sshd, true);
        CoreModuleProperties.SOCKET_BACKLOG.set(sshd, 512);
        // SSHD allows one more than this. A client that shares connections then makes another.
        CoreModuleProperties.MAX_CONCURRENT_CHANNELS.set(sshd, 0);
        CoreModuleProperties.WINDOW_SIZE.set(sshd, INPUT_WINDOW);
        CoreModuleProperties.NIO2_READ_BUFFER_SIZE.set(sshd, 4096);
        // Connection.check keeps these two times, and says why it hangs up.
        CoreModuleProperties.IDLE_TIMEOUT.set(sshd, Duration.ZERO);
        CoreModuleProperties.NIO2_READ_TIMEOUT.set(sshd, Duration.ZERO);
    }

    /** For work that waits for the store. A failure that lasts is logged once. */
    private void repeat(String what, Runnable work) {
        Threads.await(() -> {
            String lastFault = "";
            while (!closed.await(STORE_INTERVAL.toNanos(), TimeUnit.NANOSECONDS)) {
                try {
                    work.run();
                    lastFault = "";
                } catch (RuntimeException | Error fault) {
                    if (!fault.toString().equals(lastFault)) {
                        log.accept(what + " must wait: " + fault.getMessage());
                    }
                    lastFault = fault.toString();
                }
            }
        });
    }
}
