package parlor.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import parlor.app.GameList;
import parlor.app.Program;
import parlor.app.catalog.GameCatalog;
import parlor.base.Rng;
import parlor.base.Words;
import parlor.store.write.StoreThread;
import parlor.testing.FakeClock;
import parlor.testing.Player;
import parlor.testing.Run;
import parlor.ui.input.Event;

/** A room on a fake clock, with a store of its own. Its visitors take turns with the test, so nothing races. */
public final class TestRoom implements AutoCloseable {
    final FakeClock clock = new FakeClock();
    final List<String> log = Collections.synchronizedList(new ArrayList<>());
    StoreThread storeThread;
    Room room;

    private final boolean hasChat;
    private final Map<String, Visitor> visitors = new HashMap<>();
    private final List<Player> players = new ArrayList<>();
    private final Rng rng = new Rng(3);
    private final Path home;
    private Path folder;
    private int crashes;

    private boolean closed;

    public TestRoom(Path folder) {
        this(folder, true);
    }

    TestRoom(Path folder, boolean hasChat) {
        this.home = folder;
        this.folder = folder;
        this.hasChat = hasChat;
        open();
    }

    /** A name that begins with ~ is a guest's. */
    public Player enter(String name, String line) {
        players.add(Player.visiting(admit(name), line));
        return players.get(players.size() - 1);
    }

    /** A command without a terminal. */
    public Run run(String name, String line) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Visitor onScreen = visitors.get(name);
        int code = Program.visit(GameList.all(), Run.shell(new byte[0], out, err), admit(name), Words.split(line));
        visitors.put(name, onScreen);
        return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    Visitor visitor(String name) {
        return visitors.get(name);
    }

    /** From the lobby, or a screen that leads to it. */
    void choose(Player player, String name, String action) {
        settle();
        pick(pick(player.press("@"), name, "Here"), action, "");
        settle();
    }

    /** With the form's usual options. */
    void challenge(Player challenger, String name, String type) {
        choose(challenger, name, type);
        if (challenger.screen().contains("Enter challenge")) {
            challenger.press("Enter");
        }
        settle();
    }

    void match(Player challenger, String name, Player rival, String type) {
        challenge(challenger, name, type);
        rival.sees("challenges you: " + type).pass(1000).press("y");
        settle();
    }

    /** Lets time pass at the tables, and every screen catch up. */
    public void pass(long millis) {
        for (long left = millis; left > 0; left -= 50) {
            clock.advance(Duration.ofMillis(Math.min(50, left)));
            room.advance();
        }
        settle();
    }

    /** A long time in one step, after which the matches that are only in the store are seen to. */
    void skip(Duration time) {
        pass(250);
        pass(2500);
        clock.advance(time);
        room.advanceStored();
        settle();
    }

    void settle() {
        room.advance();
        for (int round = 0; round < 2; round++) {
            flush();
            room.advance();
            players.removeIf(player -> player.exit().isPresent());
            players.forEach(Player::send);
        }
        room.advance();
    }

    /** As after SIGTERM. */
    void stopFor(Duration downtime) {
        room.close();
        close();
        clock.advance(downtime);
        open();
    }

    /** As after kill -9: the next server has only what was committed, and nothing that the old one does on its way out. */
    void crashFor(Duration downtime) {
        Path next = home.resolve("after crash " + ++crashes);
        Path left = folder.resolve("parlor.db");
        folder = storeThread.read(store -> {
            try {
                Files.copy(left, Files.createDirectories(next).resolve("parlor.db"));
                return next;
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        stopFor(downtime);
    }

    /** As another program would run it. */
    void sql(String statement) throws SQLException {
        flush();
        try (Connection other = connect();
                Statement run = other.createStatement()) {
            run.execute(statement);
        }
    }

    /** Keeps the store from being written until the connection is closed. */
    Connection lockStore() throws SQLException {
        flush();
        Connection other = connect();
        try (Statement begin = other.createStatement()) {
            begin.execute("BEGIN IMMEDIATE");
        }
        return other;
    }

    private Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("parlor.db"));
    }

    List<String> history(String name) {
        return run(name, "history --json").json().stream()
                .map(game -> game.getString("game") + " " + game.getString("outcome"))
                .toList();
    }

    /** Each line as "game name rating won-lost-drawn". */
    List<String> ratings() {
        return run("~reader", "ratings --json").json().stream()
                .map(line -> line.getString("game") + " " + line.getString("name") + " " + line.getInt("rating") + " "
                        + line.getInt("won") + "-" + line.getInt("lost") + "-" + line.getInt("drawn"))
                .toList();
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        players.stream().filter(player -> player.exit().isEmpty()).forEach(player -> player.send(Event.Control.CLOSED));
        flush();
        storeThread.close();
    }

    /** Chooses the row with this label, from a heading on. */
    static Player pick(Player player, String label, String heading) {
        player.press("PgUp PgUp");
        for (int row = 0;
                row < 20 && !player.screen().matches("(?s).*\n.*" + heading + ".*› " + Pattern.quote(label) + ".*");
                row++) {
            player.press("Down");
        }
        return player.sees("› " + label).press("Enter");
    }

    private void open() {
        closed = false;
        storeThread = new StoreThread(Optional.of(folder), log::add);
        room = new Room(
                new Room.Settings(clock, rng::nextLong, hasChat, 500, log::add),
                storeThread,
                new GameCatalog(GameList.all(), false));
    }

    private void flush() {
        storeThread.readOr(true, store -> true);
    }

    private Visitor admit(String name) {
        Optional<String> key = name.startsWith("~") ? Optional.empty() : Optional.of("key of " + name);
        Identity identity = new Identity(name.replace("~", ""), key, "192.0.2.1");
        visitors.put(name, new Visitor(room, identity, room.accounts().admit(identity, false), farewell -> {}));
        return visitors.get(name);
    }
}
