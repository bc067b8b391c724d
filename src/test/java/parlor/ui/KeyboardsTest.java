package parlor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.testing.Player;
import parlor.ui.input.Event;

/** Keyboards other than a US one with Caps Lock off, and text that is not typed. */
class KeyboardsTest {
    @ParameterizedTest
    @CsvSource({"а, в, д", "А, В, Д", "φ, δ, λ", "כ, ג, ך", "ب, ي, م", "F, D, L"})
    void aLetterActsAsTheLatinOneOnItsKey(String f, String d, String l) {
        Player latin = Player.running("mines --seed 1").press("d l f").sees("Mines 49");
        assertThat(Player.running("mines --seed 1").press(d + " " + l + " " + f).screen())
                .isEqualTo(latin.screen());
    }

    @Test
    void aLetterOfAnUnknownLayoutIsExplained() {
        Player.running("mines")
                .press("ด")
                .sees("switch to a Latin layout")
                .press("Up")
                .seesNo("Latin");
    }

    @ParameterizedTest
    @CsvSource({
        "katamino play --pieces all, F, f",
        "katamino play --pieces all, U, u",
        "katamino duel --second human, L, l"
    })
    void aCapitalThatHidesAKeyIsExplained(String line, String capital, String small) {
        Player.running(line)
                .press("Tab Space Tab")
                .press(capital)
                .sees("For " + small + ", and not " + capital + ", turn Caps Lock off")
                .press("Up")
                .seesNo("Caps");
    }

    @Test
    void azertysDigitRowMarksCells() {
        Player digits = Player.running("tictactoe --o human").press("1 2 3 5 4 6 8 7 9");
        assertThat(Player.running("tictactoe --o human")
                        .press("& é \" ( ' - _ è ç")
                        .sees("Draw")
                        .screen())
                .isEqualTo(digits.screen());
        Player.running("tictactoe --o human")
                .press("' -")
                .seesNo("O to move")
                .press("?")
                .sees("keypad", "AZERTY");
    }

    @Test
    void aTextFieldTakesPastesAndAnyScript() {
        Player.running("")
                .press("Right Down Tab Down й")
                .send(new Event.Paste("quit é\n"))
                .sees("йquit é")
                .send(new Event.Paste("a\u202eb"))
                .sees("cannot go in this field");
    }
}
