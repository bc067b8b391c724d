package parlor.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.sshd.client.channel.ChannelExec;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.config.keys.KeyUtils;
import parlor.base.Rng;
import parlor.store.record.SavedGame;
import parlor.store.write.StoreThread;
import parlor.testing.Player;
import parlor.testing.Pty;
import parlor.testing.SshCrowd;

/** Visitors who each ask for the replay or the export of a long game, hang up within seconds, and come again. */
final class ReplayCrowd {
    static final int VISITORS = 40;

    private final SshCrowd crowd;
    private final List<Long> ids = new ArrayList<>();
    private final AtomicInteger requests = new AtomicInteger();
    private final ExecutorService threads = Executors.newFixedThreadPool(VISITORS);
    private final List<Future<Void>> visitors = new ArrayList<>();
    private final CountDownLatch over = new CountDownLatch(1);

    /** Gives each visitor a copy of the game, in the room whose data is in this folder. */
    ReplayCrowd(SshCrowd crowd, Path data, SavedGame game) throws Exception {
        this.crowd = crowd;
        try (StoreThread writer = new StoreThread(Optional.of(data.resolve("parlor")), notice -> {})) {
            for (int number = 0; number < VISITORS; number++) {
                String player = KeyUtils.getFingerPrint(crowd.key(name(number)).getPublic());
                ids.add(writer.transaction(store -> store.games(player).put(player, OptionalLong.empty(), game, true)));
            }
        }
    }

    /** A game of Snake that fills the field. */
    static SavedGame longGame() throws IOException {
        Path data = Files.createTempDirectory(Pty.CACHE.getParent(), "long");
        Player.running("snake --autopilot --seed 1", Map.of("TERM", "xterm", "XDG_DATA_HOME", data.toString()))
                .pass(3_000_000)
                .sees("Victory")
                .press("q");
        try (StoreThread writer = new StoreThread(Optional.of(data.resolve("parlor")), notice -> {})) {
            return writer.read(store -> store.games("").load(1)).orElseThrow();
        }
    }

    void start() {
        IntStream.range(0, VISITORS).forEach(number -> visitors.add(threads.submit(() -> comeAndGo(number))));
    }

    /** Returns the number of requests made. */
    int stop() throws Exception {
        over.countDown();
        threads.shutdown();
        for (Future<Void> visitor : visitors) {
            visitor.get();
        }
        return requests.get();
    }

    /** Two requests in three are replays, of which half have a terminal. */
    private Void comeAndGo(int number) throws Exception {
        Rng rng = new Rng(number);
        for (int turn = number; over.getCount() > 0; turn++) {
            ClientSession session = crowd.login(name(number));
            ChannelExec channel = session.createExecChannel((turn % 3 == 0 ? "export " : "replay ") + ids.get(number));
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            channel.setUsePty(turn % 3 == 1);
            channel.setPtyType("xterm-256color");
            channel.setOut(OutputStream.nullOutputStream());
            channel.setErr(errors);
            channel.open().verify(30_000);
            requests.incrementAndGet();
            boolean unused = over.await(100 + rng.below(8000), TimeUnit.MILLISECONDS);
            session.getIoSession().close(true);
            if (errors.size() > 0 && !errors.toString(UTF_8).contains("needs a terminal")) {
                throw new AssertionError(errors.toString(UTF_8));
            }
        }
        return null;
    }

    private static String name(int number) {
        return "reader" + number;
    }
}
