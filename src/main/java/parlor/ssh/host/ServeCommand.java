package parlor.ssh.host;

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
import org.apache.sshd.common.config.keys.KeyUtils;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.option.Option;
import parlor.option.Options;
import parlor.room.Room;
import parlor.room.rules.GameSource;
import parlor.ssh.Server;
import parlor.ssh.VisitRunner;
import parlor.ssh.limits.Limits;
import parlor.ssh.login.AuthorizedKeys;
import parlor.ssh.login.HostKey;
import parlor.ssh.login.KeysFile;
import parlor.ssh.login.WatchedFile;
import parlor.store.write.PlayerStore;
import parlor.terminal.StopSignals;

/** Hosts a room until a signal stops it. */
public record ServeCommand(PlayerStore store, Map<String, String> environment, GameSource games, VisitRunner runner) {
    private static final Option<String> BIND = Option.text("--bind", "ADDRESS")
            .orElse("127.0.0.1")
            .about("The address to listen on (default: {usual}, this machine only). 0.0.0.0 is all.");
    private static final Option<Integer> PORT = Option.whole("--port", "PORT", 0, 65_535)
            .orElse(2222)
            .about("1 to 65535, or 0 for any that is free (default: {usual}).");
    private static final Option<Integer> SESSIONS = Option.whole("--max-sessions", "N", 1, 10_000)
            .orElse(500)
            .about("Sessions at once, {range} (default: {usual}).");
    private static final Option<Integer> PER_ADDRESS = Option.whole("--max-per-address", "N", 1, 10_000)
            .orElse(50)
            .about("Sessions from one address, {range} (default: {usual}).");
    private static final Option<Integer> IDLE = Option.whole("--max-idle", "MINUTES", 1, 10_080)
            .orElse(120)
            .about("Time without a key, {range} (default: {usual}).");
    private static final Option<Boolean> NO_GUESTS = Option.flag("--no-guests").about("Refuse people who have no key.");
    private static final Option<String> KEYS_FILE = Option.text("--authorized-keys", "FILE")
            .about("Let in only the public keys in this file. It is read again when it changes.");
    private static final Option<Boolean> NO_CHAT =
            Option.flag("--no-chat").about("Turn chat off, in the lobby and at the tables.");
    private static final Option<String> MOTD_FILE = Option.text("--motd", "FILE")
            .about("A message of the day, of up to 400 characters. It is read again when it changes.");

    public Command command() {
        return new HostCommands(host())
                .addTo(new HostLists(host())
                        .addTo(Command.running("Host a games room that anyone joins with plain ssh.", this::run)
                                .taking(
                                        BIND,
                                        PORT,
                                        SESSIONS,
                                        PER_ADDRESS,
                                        IDLE,
                                        NO_GUESTS,
                                        KEYS_FILE,
                                        NO_CHAT,
                                        MOTD_FILE)
                                .withExamples(
                                        "parlor serve",
                                        "parlor serve --bind 0.0.0.0 --authorized-keys club.pub",
                                        "ssh -t -p 2222 ada@localhost snake --walls")));
    }

    private HostRoom host() {
        return new HostRoom(store.storeThread(), environment);
    }

    private int run(Options options, Console console) {
        Limits limits = new Limits(
                options.get(SESSIONS),
                options.get(PER_ADDRESS),
                Duration.ofMinutes(options.get(IDLE)),
                !options.get(NO_GUESTS),
                !options.get(NO_CHAT));
        Path folder = host().folder();
        String bind = options.get(BIND);
        Optional<String> motdFile = options.find(MOTD_FILE);
        int wantedPort = options.get(PORT);
        InetAddress address = resolve(bind);
        // Bouncy Castle would test each RSA key that it is shown for being prime, which takes up to seconds.
        Security.setProperty("org.bouncycastle.rsa.max_mr_tests", "0");
        Optional<AuthorizedKeys> members = options.find(KEYS_FILE).map(name -> members(console, name));
        Optional<WatchedFile> motdChanges = motdFile.map(WatchedFile::of);
        String motd = motdFile.map(name -> MessageOfTheDay.read(console.files(), name))
                .orElse("");
        KeyPair hostKey = HostKey.in(folder);
        BlockingQueue<Integer> stop = new LinkedBlockingQueue<>();
        try (RoomLock lock = RoomLock.take(folder);
                ServerLog log = new ServerLog(console.out());
                Server server = new Server(games, runner, console.clock(), store.storeThread(), limits, members, log)) {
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
                Optional<String> now = store.storeThread().trouble(change -> true);
                if (!now.equals(trouble)) {
                    log.accept(now.orElse("Saving works again, and nothing was lost."));
                    trouble = now;
                }
                if (motdChanges.filter(WatchedFile::hasChanged).isPresent()) {
                    changeMotd(console, motdFile.orElseThrow(), server.room(), log);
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

    private static void changeMotd(Console console, String file, Room room, ServerLog log) {
        try {
            room.setMessageOfTheDay(MessageOfTheDay.read(console.files(), file));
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
