package parlor.store.repair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.base.Rng;
import parlor.game.Outcome;
import parlor.play.GameKey;
import parlor.play.Score;
import parlor.store.record.Ending;
import parlor.store.record.GameListing;
import parlor.store.record.GameSummary;
import parlor.store.record.Member;
import parlor.store.record.SavedGame;
import parlor.store.record.SavedMatch;
import parlor.store.record.Tally;
import parlor.store.sql.StoreException;
import parlor.store.write.Change;
import parlor.store.write.StoreThread;
import parlor.testing.Player;

/** A store with every table in use is damaged, and must then hold all that SQLite could still read of it. */
class DamageTest {
    private static final int PAGE = 4096;
    private static final int PLAYERS = 90;
    private static final List<String> BOOKKEEPING = List.of("usage", "writers", "last_ids", "lost_tables", "room");

    @TempDir
    static Path original;

    private static byte[] sound;
    private static List<String> tables;
    private static Map<String, String> owners;
    private static List<Member> bans;

    @TempDir
    Path home;

    private final List<String> notices = new ArrayList<>();

    @BeforeAll
    static void fill() throws Exception {
        Rng rng = new Rng(1);
        try (StoreThread thread = new StoreThread(Optional.of(original), any -> {})) {
            for (int number = 0; number < PLAYERS; number++) {
                Member player = player(number);
                thread.write(new Change.OfName(player, player.name()));
                thread.write(new Change.OfMute(player, player(number + 1).id(), true));
                thread.write(
                        new Change.OfGame(player.id(), "solo " + number, OptionalLong.empty(), game(0, rng), true));
            }
            for (int id = 1; id <= 30; id++) {
                List<String> words = List.of("tictactoe");
                thread.write(new Change.OfMatch(new SavedMatch(
                        id,
                        words,
                        words,
                        id,
                        Duration.ZERO,
                        Duration.ofDays(1),
                        OptionalInt.empty(),
                        Ending.RESIGNATION,
                        true,
                        List.of(side(id, Outcome.WON), side(id + 1, Outcome.LOST)),
                        Map.of(0, game(0, rng), 1, game(1, rng)),
                        List.of())));
            }
            thread.transaction(store -> IntStream.range(20, PLAYERS)
                    .allMatch(number -> store.moderation().ban(player(number))));
            owners = thread.read(store -> store.players().owners());
            bans = thread.read(store -> store.moderation().bans());
        }
        sound = Files.readAllBytes(original.resolve("parlor.db"));
        tables = rows(original.resolve("parlor.db"), "SELECT name FROM sqlite_schema WHERE type = 'table'").stream()
                .map(row -> row.get(0))
                .filter(table -> !BOOKKEEPING.contains(table))
                .toList();
    }

    private static Member player(int number) {
        return new Member("SHA256:" + "%043d".formatted(number), "player" + number);
    }

    private static SavedMatch.Side side(int number, Outcome outcome) {
        return new SavedMatch.Side(
                player(number), outcome, false, true, SavedMatch.Offer.NONE, false, Optional.empty());
    }

    private static SavedGame game(int seat, Rng rng) {
        GameKey key = new GameKey(List.of("tictactoe"), "3x3", "", false);
        String log = IntStream.range(0, 40)
                .mapToObj(pause -> rng.below(100_000) + " pause\n0 resume\n")
                .collect(Collectors.joining());
        GameSummary summary = new GameSummary(key, seat, Outcome.WON, 1, Duration.ZERO, false, Score.NONE);
        return new SavedGame(summary, 1, Map.of(), "0 1 mark a1\n" + log, "");
    }

    /** As many as plain SQLite gives before it fails. */
    private static List<List<String>> rows(Path file, String sql) {
        List<List<String>> rows = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(sql)) {
            while (row.next()) {
                List<String> values = new ArrayList<>();
                for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
                    values.add(
                            row.getObject(column) instanceof byte[] bytes
                                    ? Arrays.toString(bytes)
                                    : row.getString(column));
                }
                rows.add(values);
            }
        } catch (SQLException unreadable) {
            // The rest cannot be read.
        }
        return rows;
    }

    private static Set<List<String>> readable(Path file, String table) {
        Set<List<String>> all = new HashSet<>(rows(file, "SELECT * FROM " + table + " NOT INDEXED"));
        all.addAll(rows(file, "SELECT * FROM " + table + " ORDER BY rowid DESC"));
        return all;
    }

    private Path folder() {
        return home.resolve("parlor");
    }

    private Path put(byte[] bytes) throws IOException {
        return Files.write(Files.createDirectories(folder()).resolve("parlor.db"), bytes);
    }

    private StoreThread open() {
        return new StoreThread(Optional.of(folder()), notices::add);
    }

    private static int rootOf(String name) {
        String sql = "SELECT rootpage FROM sqlite_schema WHERE name = '" + name + "'";
        return Integer.parseInt(rows(original.resolve("parlor.db"), sql).get(0).get(0));
    }

    private static byte[] withBadRoots(String... names) {
        byte[] bytes = sound.clone();
        Stream.of(names).forEach(name -> bytes[(rootOf(name) - 1) * PAGE] = -1);
        return bytes;
    }

    private Player run(String line) {
        return Player.running(
                line, Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "XDG_DATA_HOME", home.toString()));
    }

    /** SEED chooses other damage. */
    @Test
    void whicheverPageIsDamagedAllThatCanBeReadIsKept() throws Exception {
        Rng rng = new Rng(Long.parseLong(System.getenv().getOrDefault("SEED", "1")));
        Map<String, Set<List<String>>> whole = new HashMap<>();
        tables.forEach(table -> whole.put(table, readable(original.resolve("parlor.db"), table)));
        int repairs = 0;
        for (int page = 0; page < sound.length / PAGE; page++) {
            byte[] bytes = sound.clone();
            int from = page * PAGE;
            switch (rng.below(3)) {
                case 0 -> bytes[from] ^= -1;
                case 1 -> Arrays.fill(bytes, from, from + PAGE, (byte) 0);
                default -> IntStream.range(from, from + PAGE).forEach(at -> bytes[at] = (byte) rng.below(256));
            }
            Path file = put(bytes);
            Map<String, Set<List<String>>> before = new HashMap<>();
            tables.forEach(table -> before.put(table, readable(file, table)));
            assertThat(Salvage.isSound(file)).as("page %d", page).isFalse();
            String notice = Salvage.replace(file);
            assertThat(Salvage.isSound(file)).as("page %d", page).isTrue();
            assertThat(folder().resolve("parlor.db.damaged-" + ++repairs)).hasBinaryContent(bytes);
            boolean allThere = true;
            for (String table : tables) {
                Set<List<String>> after = readable(file, table);
                assertThat(after.containsAll(before.get(table)))
                        .as("%s, page %d", table, page)
                        .isTrue();
                allThere &= after.containsAll(whole.get(table));
            }
            assertThat(notice).as("page %d", page).contains(allThere ? "repaired" : "Missing: ");
            assertNamesAndBansStandOrTheRoomIsClosed(page);
        }
        assertThat(repairs).isGreaterThan(80);
    }

    private void assertNamesAndBansStandOrTheRoomIsClosed(int page) {
        try (StoreThread thread = open()) {
            assertThat(thread.<Map<String, String>>read(store -> store.players().owners()))
                    .isEqualTo(owners);
            assertThat(thread.<List<Member>>read(store -> store.moderation().bans()))
                    .containsAll(bans);
        } catch (StoreException closed) {
            // Only the pages that describe the tables have no second copy.
            assertThat(closed).as("page %d", page).hasMessageContaining("parlor serve restore");
            assertThat(new String(sound, page * PAGE, PAGE, StandardCharsets.ISO_8859_1))
                    .containsAnyOf("CREATE ", "SQLite format");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"names", "bans"})
    void oneFlippedBitInARowFreesNoNameAndLiftsNoBan(String table) throws Exception {
        String text = new String(sound, StandardCharsets.ISO_8859_1);
        Member victim = player(47);
        String row = table.equals("names") ? victim.name() + victim.id() : victim.id() + victim.name();
        int flips = 0;
        for (int at = text.indexOf(row); at >= 0; at = text.indexOf(row, at + 1)) {
            for (int offset : new int[] {2, row.length() - 3}) {
                byte[] bytes = sound.clone();
                bytes[at + offset] ^= 1;
                put(bytes);
                try (StoreThread thread = open()) {
                    assertThat(thread.<Map<String, String>>read(
                                    store -> store.players().owners()))
                            .containsAllEntriesOf(owners);
                    assertThat(thread.<List<Member>>read(
                                    store -> store.moderation().bans()))
                            .anyMatch(victim::is);
                }
                flips++;
            }
        }
        assertThat(flips).isGreaterThan(2);
    }

    @Test
    void gamesWhoseMovesAreLostAreMarkedAndTheUserIsTold() throws Exception {
        put(withBadRoots("log_parts"));
        try (StoreThread thread = open()) {
            String player = player(0).id();
            assertThatThrownBy(() -> thread.read(store -> store.games(player).load(1)))
                    .hasMessageStartingWith("game 1 is damaged");
            assertThat(thread.<List<GameListing>>read(
                            store -> store.games(player).all()))
                    .singleElement()
                    .matches(GameListing::damaged);
        }
        assertThat(notices)
                .containsExactly(
                        "parlor.db was damaged, and is repaired. Missing: the moves of 150 games. The old file is parlor.db.damaged-1.");
    }

    @Test
    void aStoreThatAnotherParlorHasOpenIsLeftToIt() throws Exception {
        Path file = put(withBadRoots("tallies"));
        try (StoreThread server = open()) {
            server.read(store -> store.moderation().bans());
            try (StoreThread other = open()) {
                assertThatThrownBy(() -> other.read(store -> store.leaders().of("mines", "")))
                        .hasMessageContaining("close the other Parlor");
            }
            assertThat(file).hasBinaryContent(withBadRoots("tallies"));
            server.write(new Change.OfGame("", "new", OptionalLong.empty(), game(0, new Rng(1)), true));
            assertThat(server.<List<GameListing>>read(store -> store.games("").all()))
                    .hasSize(1);
        }
        assertThat(notices).singleElement().asString().contains("Missing: some scores");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRoomThatLostNamesStaysClosedUntilItsHostHasChosen(boolean hasBackup) throws Exception {
        put(withBadRoots("names", "names_copy"));
        Player refused = Player.failing("serve --port 0", Map.of("XDG_DATA_HOME", home.toString()));
        assertThat(refused.printed()).contains("cost the room names", "parlor serve restore BACKUP");
        assertThat(run("serve restore " + (hasBackup ? original.resolve("parlor.db") : "--none"))
                        .printed())
                .isEqualTo("The room can open again, with " + (hasBackup ? PLAYERS : 0) + " names and 70 bans.\n");
        try (StoreThread thread = open()) {
            assertThat(thread.<Map<String, String>>read(store -> store.players().owners()))
                    .isEqualTo(hasBackup ? owners : Map.of());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"seats_by_outcome", "seats", "log_parts_by_game", "names", "bans"})
    void damageToWhatTheFileHoldsTwiceLosesNothing(String name) throws Exception {
        assertThat(Salvage.replace(put(withBadRoots(name)))).contains("Nothing is missing");
    }

    @Test
    void lostTotalsAreWorkedOutFromTheResults() throws Exception {
        Salvage.replace(put(withBadRoots("tallies")));
        try (StoreThread thread = open()) {
            assertThat(thread.<List<Tally>>read(
                            store -> store.games(player(2).id()).tallies().all()))
                    .singleElement()
                    .extracting(Tally::played)
                    .isEqualTo(3);
        }
    }

    @Test
    void aFlippedBitInTheVersionLosesNothing() throws Exception {
        byte[] bytes = sound.clone();
        // The last byte of the header's user_version loses its highest bit.
        bytes[63] ^= (byte) Integer.highestOneBit(bytes[63]);
        put(bytes);
        assertThat(run("ratings").printed()).contains("player1 ", "Nothing is missing");
    }

    @Test
    void aStoreOfTheLastVersionIsSalvagedAndThenMigrated() throws Exception {
        try (InputStream sample = getClass().getResourceAsStream("/version-5.db")) {
            Path file = put(sample.readAllBytes());
            int root = Integer.parseInt(rows(file, "SELECT rootpage FROM sqlite_schema WHERE name = 'bans'")
                    .get(0)
                    .get(0));
            byte[] bytes = Files.readAllBytes(file);
            bytes[(root - 1) * PAGE] = -1;
            put(bytes);
        }
        assertThat(run("ratings").printed()).contains("ada", "1662", "Missing: some bans");
        assertThat(rows(folder().resolve("parlor.db"), "SELECT player FROM bans"))
                .containsExactly(List.of("key of di"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE games SET words = '{\"tictactoe\"]' WHERE id = 2",
                "UPDATE games SET words = '[\"tictactoa\"]' WHERE id = 2",
                "UPDATE games SET words = '[\"tictactoe\",\"--namer\",\"a,b\"]' WHERE id = 2",
                "UPDATE games SET words = '[]' WHERE id = 2",
                "UPDATE games SET files = '{' WHERE id = 2",
                "UPDATE seats SET outcome = 'UNFINISHEE' WHERE game = 2",
                "UPDATE log_parts SET deflated = x'789c0000' WHERE game = 2",
                "DELETE FROM log_parts WHERE game = 2"
            })
    void aGarbledGameIsMarkedAndTheOthersWork(String garbling) throws Exception {
        run("tictactoe --names Ada,Ben").press("5 q");
        run("tictactoe").press("1 q");
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + folder().resolve("parlor.db"));
                Statement statement = other.createStatement()) {
            statement.execute(garbling);
        }
        assertThat(run("history").printed().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("Ada,Ben"),
                        line -> assertThat(line).contains("(damaged)"));
        assertThat(Player.failing("export 2", Map.of("XDG_DATA_HOME", home.toString()))
                        .printed())
                .contains("game 2 is damaged");
        run("resume").sees("Ben (O) to move").press("q");
        run("").press("g")
                .sees("damaged", "unfinished")
                .press("Down x y")
                .seesNo("damaged")
                .press("q q");
    }
}
