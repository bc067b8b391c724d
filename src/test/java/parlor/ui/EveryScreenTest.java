package parlor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlor.app.GameList;
import parlor.base.Rng;
import parlor.game.grid.Size;
import parlor.testing.Player;
import parlor.ui.input.Event;
import parlor.ui.input.Mouse;

/** What holds on every screen. */
public class EveryScreenTest {
    public static List<String> screens() {
        Stream<String> games = GameList.all().keySet().stream();
        return Stream.concat(
                        games,
                        Stream.of(
                                "",
                                "mines --level expert",
                                "mines --width 255 --height 255",
                                "tictactoe --width 19 --o easy",
                                "snake --players 2",
                                "snake --snakes 4",
                                "snake --tour",
                                "snake --players 2 --autopilot --maze rooms",
                                "snake --autopilot --maze pillars --speed-up",
                                "katamino --pieces all",
                                "katamino play --ladder easy",
                                "katamino play --pieces all",
                                "katamino play --width 10 --height 6",
                                "katamino duel --second human"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("screens")
    void fits80By23WithHelpAndAWayOut(String line) {
        Player player = Player.running(line).sees("? help", "q quit").seesNo("too small");
        assertThat(player.press("?").sees("Help").press("q q").exit()).contains(0);
    }

    @ParameterizedTest
    @MethodSource("screens")
    void asksForASizeThatIsEnough(String line) {
        Player player = Player.running(line).resize(20, 5).sees("too small");
        Matcher need = Pattern.compile("need (\\d+)x(\\d+)").matcher(player.screen());
        assertThat(need.find()).isTrue();
        player.resize(100, 5).sees(need.group());
        player.resize(Integer.parseInt(need.group(1)), Integer.parseInt(need.group(2)))
                .seesNo("too small")
                .sees("? help");
    }

    @ParameterizedTest
    @MethodSource("screens")
    void hasAnAsciiFormForEveryCharacter(String line) {
        Player unicode = Player.running(line).press("Space").pass(2000);
        String ascii = Player.running((line + " --ascii").strip())
                .press("Space")
                .pass(2000)
                .screen();
        assertThat(ascii).matches("\\p{ASCII}*");
        assertThat(ascii.chars().filter(unit -> unit == '?').count())
                .isEqualTo(unicode.screen().chars().filter(unit -> unit == '?').count());
    }

    @ParameterizedTest
    @MethodSource("screens")
    void survivesAMonkey(String line) {
        Rng rng = new Rng(7);
        List<String> keys = new ArrayList<>(List.of(
                "Up",
                "Down",
                "Left",
                "Right",
                "Space",
                "Enter",
                "Tab",
                "Esc",
                "Home",
                "End",
                "PgUp",
                "PgDn",
                "Backspace"));
        "abcdefghijklmnoprstuvwxyzGLX0123459?.+-*".chars().forEach(key -> keys.add(Character.toString(key)));
        Player player = Player.running(line);
        for (int act = 0; act < 800; act++) {
            Size size = player.frame().size();
            switch (rng.below(12)) {
                case 0 ->
                    player.resize(1 + rng.below(160), 1 + rng.below(60)).resize(60 + rng.below(80), 20 + rng.below(30));
                case 1, 2 -> player.click(rng.pick(List.of(Mouse.Button.values())), size.cell(rng.below(size.area())));
                case 3 -> player.pass(rng.below(700));
                default -> player.press(rng.pick(keys));
            }
        }
        assertThat(player.send(Event.Control.INTERRUPT).exit()).contains(130);
    }

    @ParameterizedTest
    @MethodSource("screens")
    void aPasteDoesNothing(String line) {
        Player player = Player.running(line);
        String before = player.screen();
        assertThat(player.send(new Event.Paste("hello quit\n"), new Event.Paste("q"))
                        .screen())
                .isEqualTo(before);
    }

    @ParameterizedTest
    @MethodSource("screens")
    void canBeLeftInACyrillicLayout(String line) {
        assertThat(Player.running(line).press("? й Й").exit()).contains(0);
    }
}
