package parlor.ssh;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.Security;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.jspecify.annotations.Nullable;
import parlor.cli.Console;
import parlor.cli.ConsoleCommand;
import parlor.cli.Exit;
import parlor.cli.Range;
import parlor.game.BadInputException;
import parlor.game.Words;
import parlor.room.GameSource;
import parlor.room.Identity;
import parlor.room.Room;
import parlor.store.Member;
import parlor.store.Moderation;
import parlor.store.PlayerStore;
import parlor.store.StoreThread;
import parlor.store.UserFolders;
import parlor.terminal.StopSignals;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Host a games room that anyone joins with plain ssh.",
        subcommands = {WhoCommand.class, BanCommand.class, UnbanCommand.class, ForgetCommand.class, RestoreCommand.class
        },
        footer = {
            "",
            "Examples:",
            "  parlor serve",
            "  parlor serve --bind 0.0.0.0 --authorized-keys club.pub",
            "  ssh -t -p 2222 ada@localhost snake --walls"
        })
public final class ServeCommand implements ConsoleCommand {
    private static final Range PORT = new Range("--port", 0, 65_535);
    private static final Range SESSIONS = new Range("--max-sessions", 1, 10_000);
    private static final Range PER_ADDRESS = new Range("--max-per-address", 1, 10_000);
    private static final Range IDLE = new Range("--max-idle", 1, 10_080);

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "The address to listen on (default: 127.0.0.1, this machine only). 0.0.0.0 is all.")
    private String bind = "127.0.0.1";

    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "1 to 65535, or 0 for any that is free (default: 2222).")
    private @Nullable String port;

    @Option(names = "--max-sessions", paramLabel = "N", description = "Sessions at once, 1 to 10000 (default: 500).")
    private @Nullable String sessions;

    @Option(
            names = "--max-per-address",
            paramLabel = "N",
            description = "Sessions from one address, 1 to 10000 (default: 50).")
    private @Nullable String perAddress;

    @Option(
            names = "--max-idle",
            paramLabel = "MINUTES",
            description = "Time without a key, 1 to 10080 (default: 120).")
    private @Nullable String idle;

    @Option(names = "--no-guests", description = "Refuse people who have no key.")
    private boolean noGuests;

    @Option(
            names = "--authorized-keys",
            paramLabel = "FILE",
            description = "Let in only the public keys in this file. It is read again when it changes.")
    private @Nullable String keysFile;

    @Option(names = "--no-chat", description = "Turn chat off, in the lobby and at the tables.")
    private boolean noChat;

    @Option(
            names = "--motd",
            paramLabel = "FILE",
            description = "A message of the day, of up to 400 characters. It is read again when it changes.")
    private @Nullable String motdFile;

    private final PlayerStore store;
    private final Map<String, String> environment;
    private final GameSource games;
    private final VisitRunner runner;

    public ServeCommand(PlayerStore store, Map<String, String> environment, GameSource games, VisitRunner runner) {
        this.store = store;
        this.environment = environment;
        this.games = games;
        this.runner = runner;
    }

    Path folder() {
        return UserFolders.data(environment)
                .orElseThrow(() ->
                        new BadInputException("there is no folder for the room's data: set HOME or XDG_DATA_HOME"));
    }

    StoreThread storeThread() {
        return store.storeThread();
    }

    /** The player who owns a name. */
    Member player(String name) {
        if (name.startsWith(Member.GUEST_MARK)) {
            throw new BadInputException("a guest has no key to know them by: keep guests out with --no-guests");
        }
        return storeThread()
                .readOr(Optional.<Member>empty(), kept -> kept.players().find(Identity.fold(name)))
                .orElseThrow(() -> new BadInputException("no player is called " + BadInputException.quote(name) + " in "
                        + folder() + ": check the name with 'parlor serve who', or in the server's log"));
    }

    /** Changes what passes between the host and the room, and waits until that is committed. */
    <T> T moderate(Function<Moderation, T> order) {
        return storeThread().transaction(kept -> order.apply(kept.moderation()));
    }

    @Override
    public int run(Console console) {
        Limits limits = new Limits(
                SESSIONS.read(sessions, 500),
                PER_ADDRESS.read(perAddress, 50),
                Duration.ofMinutes(IDLE.read(idle, 120)),
                !noGuests,
                !noChat);
        Path folder = folder();
        int wantedPort = PORT.read(port, 2222);
        InetAddress address = resolve(bind);
        // Bouncy Castle would test each RSA key that it is shown for being prime, which takes up to seconds.
        Security.setProperty("org.bouncycastle.rsa.max_mr_tests", "0");
        Optional<AuthorizedKeys> members = Optional.ofNullable(keysFile).map(name -> members(console, name));
        Optional<WatchedFile> motdChanges = Optional.ofNullable(motdFile).map(WatchedFile::of);
        String motd = readMotd(console);
        KeyPair hostKey = HostKey.in(folder);
        BlockingQueue<Integer> stop = new LinkedBlockingQueue<>();
        try (RoomLock lock = RoomLock.take(folder);
                ServerLog log = new ServerLog(console.out());
                Server server = new Server(games, runner, console.clock(), storeThread(), limits, members, log)) {
            StopSignals.listen(stop::add);
            server.room().setMessageOfTheDay(motd);
            WarmUp.run(games, runner, console.clock());
            int bound = server.listen(address, wantedPort, hostKey);
            lock.describe("on " + address.getHostAddress() + ", port " + bound);
            String reach =
                    address.isLoopbackAddress() ? ": this machine only. --bind 0.0.0.0 opens it to others." : ".";
            String anyone = limits.guests() ? "any key, and to guests" : "any key";
            log.say("Listening on " + bind + ", port " + bound + reach);
            log.say("Host key: " + KeyUtils.getFingerPrint(hostKey.getPublic()));
            log.say("Open to "
                    + members.map(keys -> Words.count(keys.count(), "key")).orElse(anyone) + ".");
            log.say("Join with: ssh -t -p " + bound + " NAME@" + (address.isAnyLocalAddress() ? "HOST" : bind));
            Optional<String> trouble = Optional.empty();
            while (true) {
                Integer code = stop.poll(100, TimeUnit.MILLISECONDS);
                if (code != null) {
                    log.accept("closing");
                    return code == StopSignals.TERMINATED ? Exit.DONE : code;
                }
                store.takeNotice().ifPresent(log);
                Optional<String> now = storeThread().trouble(change -> true);
                if (!now.equals(trouble)) {
                    log.accept(now.orElse("Saving works again, and nothing was lost."));
                    trouble = now;
                }
                if (motdChanges.filter(WatchedFile::hasChanged).isPresent()) {
                    changeMotd(console, server.room(), log);
                }
                server.sweep(Duration.ofMillis(700));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(
                    "cannot listen on " + bind + ", port " + wantedPort + " (" + failure.getMessage()
                            + "): give another --port or --bind",
                    failure);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return Exit.FAILURE;
        }
    }

    private String readMotd(Console console) {
        return motdFile == null ? "" : MessageOfTheDay.read(console.files(), motdFile);
    }

    private void changeMotd(Console console, Room room, ServerLog log) {
        try {
            room.setMessageOfTheDay(readMotd(console));
            log.accept("the message of the day has changed");
        } catch (BadInputException refusal) {
            log.accept("the old message of the day stands: " + refusal.getMessage());
        }
    }

    private static AuthorizedKeys members(Console console, String name) {
        return new AuthorizedKeys(
                () -> console.files().read(name, KeysFile.MAX_BYTES, KeysFile::parse), WatchedFile.of(name));
    }

    private static InetAddress resolve(String bind) {
        try {
            return InetAddress.getByName(bind);
        } catch (UnknownHostException unknown) {
            throw new BadInputException("--bind must be an address of this machine, such as 127.0.0.1 or 0.0.0.0, not "
                    + BadInputException.quote(bind));
        }
    }
}
