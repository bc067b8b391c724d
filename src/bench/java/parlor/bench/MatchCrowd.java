package parlor.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.testing.SshCrowd;

/** Visitors who play gomoku on the clock and talk, at their tables and in the lobby. */
final class MatchCrowd implements AutoCloseable {
    static final int MATCHES = 100;
    static final int TALKERS = 30;
    static final int SESSIONS = 2 * MATCHES + TALKERS;

    private static final int MOVE_MILLIS = 2000;
    private static final int TABLE_TALK_MILLIS = 20_000;
    private static final int LOBBY_TALK_MILLIS = 3100;

    private final SshCrowd crowd;
    private final List<SshCrowd.Member> players = new ArrayList<>();
    private final List<SshCrowd.Member> talkers = new ArrayList<>();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final Rng rng = new Rng(1);

    MatchCrowd(SshCrowd crowd) throws Exception {
        this.crowd = crowd;
        for (int match = 0; match < MATCHES; match++) {
            SshCrowd.Member black =
                    crowd.join("black" + match, "challenge gomoku").await("Waiting");
            players.add(black);
            players.add(crowd.join("white" + match, "accept black" + match).await("to move"));
            black.await("your turn").listen(() -> {});
            players.get(2 * match + 1).listen(() -> {});
        }
        for (int talker = 0; talker < TALKERS; talker++) {
            talkers.add(crowd.join("talker" + talker, "parlor")
                    .await("Welcome")
                    .type("@")
                    .await("Chat"));
            talkers.get(talker).listen(() -> {});
        }
    }

    void start() {
        // With the colours laid out so, no line is longer than two, and so no match ends.
        List<List<Cell>> cells = Stream.of(true, false)
                .map(black -> new Size(15, 15)
                        .cells().stream()
                                .filter(cell -> (cell.x() + 2 * cell.y()) % 4 < 2 == black)
                                .toList())
                .toList();
        for (int match = 0; match < MATCHES; match++) {
            List<SshCrowd.Member> pair = players.subList(2 * match, 2 * match + 2);
            every(
                    MOVE_MILLIS,
                    move -> type(
                            pair.get(move % 2),
                            "/" + Notation.name(cells.get(move % 2).get(move / 2)) + "\r"));
        }
        players.forEach(player -> every(TABLE_TALK_MILLIS, line -> say(player)));
        talkers.forEach(talker -> every(LOBBY_TALK_MILLIS, line -> say(talker)));
    }

    /** As the store has them, which shows that the keys were really played. */
    int movesOfTheLastMatch() throws Exception {
        return (int) Peer.figure(
                crowd.login("black" + (MATCHES - 1)).executeRemoteCommand("history --json"),
                "\"unfinished\",\"moves\":(\\d+)");
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }

    private void every(int millis, IntConsumer action) {
        AtomicInteger count = new AtomicInteger();
        Future<?> unused = timer.scheduleAtFixedRate(
                () -> action.accept(count.getAndIncrement()), rng.below(millis), millis, TimeUnit.MILLISECONDS);
    }

    private static void say(SshCrowd.Member member) {
        type(member, "tthis is line " + System.nanoTime() % 1000 + " of a long evening\r");
    }

    private static void type(SshCrowd.Member member, String keys) {
        try {
            member.type(keys);
        } catch (IOException gone) {
            throw new UncheckedIOException(gone);
        }
    }
}
