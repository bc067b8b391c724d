package parlor.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.sshd.client.channel.ChannelExec;
import org.apache.sshd.client.channel.ClientChannelEvent;
import org.apache.sshd.client.session.ClientSession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import parlor.CrashCommand;
import parlor.app.GameList;
import parlor.app.Program;
import parlor.app.catalog.GameCatalog;
import parlor.cli.GameType;
import parlor.cli.Shell;
import parlor.ssh.host.RoomLock;
import parlor.ssh.limits.Limits;
import parlor.ssh.login.HostKey;
import parlor.store.write.StoreThread;
import parlor.testing.FakeClock;
import parlor.testing.Run;
import parlor.testing.SshCrowd;

/** A server in this process, on loopback, on a clock that a test can put forward, and with SSHD's own client. */
abstract class ServerFixture {
    @TempDir
    Path folder;

    final FakeClock clock = new FakeClock();
    final BlockingQueue<String> log = new LinkedBlockingQueue<>();
    private final long started = System.nanoTime();
    StoreThread storeThread;
    Server server;
    private RoomLock lock;
    SshCrowd crowd;
    int port;

    void start(int sessions, int perAddress) throws IOException {
        storeThread = new StoreThread(Optional.of(folder.resolve("parlor")), log::add);
        Map<String, Supplier<GameType>> games = GameList.all();
        games.put("crash", CrashCommand::type);
        server = new Server(
                new GameCatalog(games, false),
                (shell, visitor, args) -> args.contains("endless")
                        ? runEndlessly(shell, args.contains("output"))
                        : Program.visit(games, shell, visitor, args),
                () -> clock.now().plusNanos(System.nanoTime() - started),
                storeThread,
                new Limits(sessions, perAddress, Duration.ofHours(2), true, true),
                Optional.empty(),
                log::add);
        port = server.listen(InetAddress.getLoopbackAddress(), 0, HostKey.in(folder));
        lock = RoomLock.take(folder.resolve("parlor"));
        crowd = new SshCrowd(port);
    }

    private int runEndlessly(Shell shell, boolean writes) {
        log.add("endless work began");
        try {
            while (writes || !shell.stop().requested()) {
                shell.out().write(new byte[writes ? 8192 : 0]);
            }
            return 0;
        } catch (IOException gone) {
            return 1;
        }
    }

    @AfterEach
    void stop() throws IOException {
        crowd.close();
        server.close();
        storeThread.close();
        lock.close();
    }

    void pass(Duration time) throws InterruptedException {
        clock.advance(time);
        server.sweep(Duration.ZERO);
    }

    void awaitLog(String text) throws InterruptedException {
        String line;
        do {
            line = log.poll(20, TimeUnit.SECONDS);
            assertThat(line).as("a log line with %s", text).isNotNull();
        } while (!line.contains(text));
    }

    /** A command without a terminal. */
    Run run(String login, String key, String line) throws Exception {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        try (ClientSession session = crowd.login(login, List.of(crowd.key(key)));
                ChannelExec channel = session.createExecChannel(line)) {
            channel.setOut(out);
            channel.setErr(err);
            channel.open().verify(20_000);
            channel.waitFor(EnumSet.of(ClientChannelEvent.CLOSED), 20_000);
            return new Run(channel.getExitStatus(), out.toString(UTF_8), err.toString(UTF_8));
        }
    }

    /** One of the host's commands. */
    Run host(String line) {
        return Run.in(folder, "serve " + line);
    }
}
