package parlor.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.play.GameKey;
import parlor.play.Score;
import parlor.store.record.Ending;
import parlor.store.record.GameSummary;
import parlor.store.record.Member;
import parlor.store.record.SavedGame;
import parlor.store.record.SavedMatch;
import parlor.store.write.Change;
import parlor.store.write.StoreThread;
import parlor.testing.Pty;
import parlor.testing.SshCrowd;

/** What a server pays for correspondence matches whose players are away. */
final class CorrespondenceBench {
    private static final int MATCHES = 10_000;
    private static final int PLAYERS = 100;
    private static final List<String> WORDS = List.of("gomoku", "--clock", "3d");
    private static final Duration TIME = Duration.ofDays(3);

    private CorrespondenceBench() {}

    static void run() throws Exception {
        KeyPair key = KeyUtils.generateKeyPair(KeyPairProvider.SSH_ED25519, 256);
        for (int count : List.of(1, MATCHES)) {
            Path data = Files.createTempDirectory(Pty.CACHE.getParent(), "room");
            fill(data, KeyUtils.getFingerPrint(key.getPublic()), count);
            try (Pty server = start(data);
                    SshCrowd crowd = new SshCrowd(ServeBench.port(server))) {
                long began = System.nanoTime();
                SshCrowd.Member member = new SshCrowd.Member(crowd.login("player0", List.of(key)), "parlor", Pty.USUAL)
                        .await("your move");
                Samples.report(
                        "with " + Words.number(count) + ": a login, to its list of matches",
                        "%.0f ms",
                        (System.nanoTime() - began) / 1e6);
                member.type("\r").await("your turn").type("qqq").exit();
                member.session.close();
                ServeBench.rest("at rest after it", server);
            }
            Samples.report("the store", "%.1f MB", Files.size(data.resolve("parlor/parlor.db")) / 1e6);
            if (count == MATCHES) {
                runOut(data);
            }
        }
    }

    private static void runOut(Path data) throws Exception {
        try (StoreThread writer = open(data)) {
            writer.write(new Change.Uptime(TIME));
            writer.read(store -> store);
            try (Pty server = start(data)) {
                long began = System.nanoTime();
                while (!writer.read(store -> store.matches().due(TIME, 1)).isEmpty()) {
                    Thread.sleep(100);
                }
                int won = writer.read(store -> store.ratings().ladder()).stream()
                        .mapToInt(standing -> standing.totals().won())
                        .sum();
                Samples.report("all run out at once", "%d rated in %.1f s", won, (System.nanoTime() - began) / 1e9);
                ServeBench.rest("at rest after that", server);
            }
        }
    }

    private static Pty start(Path data) throws Exception {
        return ServeBench.start(new Build("", Pty.BINARY.toString()), "XDG_DATA_HOME='" + data + "' ");
    }

    private static StoreThread open(Path data) {
        return new StoreThread(Optional.of(data.resolve("parlor")), System.err::println);
    }

    /** Each match is 20 moves old. */
    private static void fill(Path data, String firstKey, int count) {
        List<Member> players = IntStream.range(0, PLAYERS)
                .mapToObj(number -> new Member(number == 0 ? firstKey : "key" + number, "player" + number))
                .toList();
        String log = IntStream.range(0, 20)
                .mapToObj(move -> "1000 " + (move % 2 + 1) + " mark "
                        + Notation.name(new Cell(move % 10, 2 * (move / 10))) + "\n")
                .collect(Collectors.joining());
        try (StoreThread writer = open(data)) {
            players.forEach(player -> writer.write(new Change.OfName(player, player.name())));
            for (int match = 0; match < count; match++) {
                List<Member> pair = List.of(
                        players.get(match % PLAYERS),
                        players.get((match + 1 + match / PLAYERS % (PLAYERS - 1)) % PLAYERS));
                writer.write(new Change.OfMatch(new SavedMatch(
                        match + 1,
                        WORDS,
                        WORDS,
                        match,
                        Duration.ZERO,
                        TIME,
                        OptionalInt.of(0),
                        Ending.NONE,
                        true,
                        pair.stream().map(SavedMatch.Side::of).toList(),
                        Map.of(0, copy(0, log), 1, copy(1, log)),
                        List.of())));
                if (match % 500 == 0 || match == count - 1) {
                    writer.read(store -> store);
                }
            }
        }
    }

    private static SavedGame copy(int seat, String log) {
        GameSummary summary = new GameSummary(
                GameKey.ofMatch(WORDS, "Gomoku"),
                seat,
                Outcome.UNFINISHED,
                20,
                Duration.ofSeconds(20),
                false,
                Score.NONE);
        return new SavedGame(summary, 0, Map.of(), log, "");
    }
}
