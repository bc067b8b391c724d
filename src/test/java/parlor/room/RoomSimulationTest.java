package parlor.room;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.base.Rng;
import parlor.base.Words;
import parlor.room.rules.Referee;
import parlor.room.rules.TableView;
import parlor.testing.Player;
import parlor.ui.input.Event;

/** Players who challenge, move, stall, drop and return through their own screens, while the server stops and is killed. */
class RoomSimulationTest {
    private static final int STEPS = Integer.parseInt(System.getenv().getOrDefault("STEPS", "900"));
    private static final List<String> NAMES =
            List.of("ada", "ben", "cy", "di", "eve", "fay", "gus", "hal", "ida", "jo", "kit", "lou");
    private static final List<String> MATCHES = List.of(
            "tictactoe",
            "tictactoe --clock 0.5+1",
            "tictactoe --days 1",
            "tictactoe --days 2 --starts random",
            "gomoku --clock 1+0",
            "katamino --days 1",
            "mines --level beginner",
            "snake");
    private static final Pattern BEGIN = Pattern.compile("match (\\d+) begins: ([^,:]+).*: (.*)");
    private static final Pattern END = Pattern.compile("match (\\d+) ends: (.*)");

    private final Map<String, Player> screens = new TreeMap<>();
    private TestRoom testRoom;
    private Rng rng;
    private int resultsSeen;

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void everyMatchEndsOnceWithOneResultAndIsRatedOnce(long seed, @TempDir Path folder) {
        rng = new Rng(seed);
        testRoom = new TestRoom(folder);
        try {
            NAMES.forEach(name -> testRoom.run(name, "history"));
            for (int step = 0; step < STEPS; step++) {
                act(rng.pick(NAMES));
                testRoom.settle();
                screens.values().removeIf(player -> player.exit().isPresent());
                screens.forEach(this::checkScreen);
            }
            restart();
            testRoom.skip(Referee.ADJOURNMENT);
            checkRecords();
        } finally {
            testRoom.close();
        }
    }

    private void act(String name) {
        int roll = rng.below(400);
        Player screen = screens.get(name);
        if (roll < 2) {
            restart();
        } else if (roll < 3) {
            testRoom.skip(Duration.ofHours(1 + rng.below(30)));
        } else if (roll < 11) {
            testRoom.pass(rng.below(40_000));
        } else if (screen == null) {
            String challenge =
                    "challenge " + rng.pick(MATCHES) + (rng.below(3) == 0 ? " --against " + rng.pick(NAMES) : "");
            screens.put(
                    name,
                    testRoom.enter(
                            name, rng.pick(List.of(challenge, challenge, "accept", "accept", "accept", "resume", ""))));
        } else if (roll < 19 || (table(name).isEmpty() && roll < 200)) {
            screen.send(Event.Control.CLOSED);
        } else if (table(name).isEmpty()) {
            screen.pass(1000).press(screen.screen().contains("y accept") ? "y" : "@ PgUp");
            screen.press(screen.screen().contains("Your matches") ? "Enter" : "g");
        } else if (table(name).get().over()) {
            screen.press(rng.pick(List.of("n", "q", "q")));
        } else {
            screen.press(
                    roll < 34
                            ? "! y"
                            : roll < 80
                                    ? "="
                                    : rng.pick(List.of("Up", "Down", "Left", "Right")) + " Space "
                                            + (1 + rng.below(9)));
        }
    }

    private void restart() {
        Duration downtime = Duration.ofMinutes(rng.below(10_000));
        if (rng.below(2) == 0) {
            testRoom.stopFor(downtime);
        } else {
            // The killed server is stopped only after its store has been copied, and what it then logs never happened.
            int lines = testRoom.log.size();
            testRoom.crashFor(downtime);
            testRoom.log.subList(lines, testRoom.log.size()).clear();
        }
    }

    private Optional<TableView> table(String name) {
        return testRoom.visitor(name).view().table();
    }

    private void checkScreen(String name, Player screen) {
        // On a board that fills the window, a challenge takes the result's line until it is answered.
        table(name)
                .filter(table -> screen.screen().contains("n rematch")
                        && !screen.screen().contains("Esc later"))
                .ifPresent(table -> {
                    String verdict = logged(END).get(table.id()).group(2);
                    // A notice may stand in the result's place for some seconds.
                    screen.stall(11_000)
                            .sees(
                                    verdict.startsWith(name)
                                            ? verdict.replace(name + " wins", "You win")
                                                    .replace('.', '!')
                                            : verdict);
                    resultsSeen++;
                });
    }

    /** By match. A second line for one fails. */
    private Map<Long, Matcher> logged(Pattern pattern) {
        return List.copyOf(testRoom.log).stream()
                .map(pattern::matcher)
                .filter(Matcher::matches)
                .collect(Collectors.toMap(line -> Long.valueOf(line.group(1)), line -> line));
    }

    private void checkRecords() {
        Map<Long, Matcher> ends = logged(END);
        assertThat(testRoom.log)
                .allMatch(line ->
                        BEGIN.matcher(line).matches() || END.matcher(line).matches());
        assertThat(ends.keySet()).isEqualTo(logged(BEGIN).keySet());
        List<String> expected = new ArrayList<>();
        logged(BEGIN).forEach((id, begin) -> {
            String verdict = ends.get(id).group(2);
            String game = Words.between(begin.group(2)
                            .toLowerCase(Locale.ROOT)
                            .replace("-", "")
                            .replace("weeper", ""))
                    .get(0);
            for (String name :
                    verdict.startsWith("Ab") ? new String[0] : begin.group(3).split(", | and ", -1)) {
                expected.add(game + " " + name + " "
                        + (verdict.startsWith(name) ? "won" : verdict.equals("A draw.") ? "draw" : "lost"));
            }
        });
        List<String> kept = new ArrayList<>();
        for (String name : NAMES) {
            testRoom.history(name).stream()
                    .filter(line -> !line.endsWith("unfinished"))
                    .forEach(line -> kept.add(line.replace(" ", " " + name + " ")));
        }
        List<String> rated = new ArrayList<>();
        for (JsonObject line : testRoom.run("~reader", "ratings --json").json()) {
            Map.of("won", "won", "lost", "lost", "drawn", "draw")
                    .forEach((field, outcome) -> rated.addAll(Collections.nCopies(
                            line.getInt(field),
                            line.getString("game") + " " + line.getString("name") + " " + outcome)));
        }
        // A race in which one never moved has a result, and no rating.
        assertThat(kept.stream().filter(line -> !line.startsWith("mines")))
                .containsExactlyInAnyOrderElementsOf(
                        rated.stream().filter(line -> !line.startsWith("mines")).toList());
        // In an arena that is drawn, a snake that died earlier has lost.
        assertThat(kept.stream().filter(line -> !line.matches("snake .* (draw|lost)")))
                .containsExactlyInAnyOrderElementsOf(expected.stream()
                        .filter(line -> !line.matches("snake .* (draw|lost)"))
                        .toList());
        assertThat(kept).hasSameSizeAs(expected).hasSizeGreaterThan(20);
        assertThat(resultsSeen).isGreaterThan(20);
    }
}
