package parlor.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.testing.Player;
import parlor.ui.input.Event;
import parlor.ui.input.Key;

class ChatTest {
    @TempDir
    Path folder;

    private TestRoom testRoom;
    private Player ada;
    private Player ben;
    private Player cy;

    @BeforeEach
    void open() {
        testRoom = new TestRoom(folder);
        ada = testRoom.enter("ada", "").press("@");
        ben = testRoom.enter("ben", "").press("@");
        cy = testRoom.enter("cy", "").press("@");
    }

    @AfterEach
    void close() {
        testRoom.close();
    }

    private void say(Player player, String text) {
        player.press("t").send(new Event.Paste(text)).press("Enter");
        testRoom.pass(250);
    }

    @Test
    void everyKeyIsTextWhileALineIsTyped() {
        ada.press("t q ? @ y v Space x x Backspace").sees("Say: q?@yv x_").press("Enter");
        testRoom.pass(250);
        ben.sees("ada: q?@yv x");
        ada.press("t a Esc").sees("lobby").seesNo("Say");
    }

    @Test
    void aLineIsOnlyTextAndCannotPassForAnothers() {
        ada.press("t")
                .send(new Event.Paste("\033[2Jboo"))
                .sees("cannot go in this field")
                .press("Esc");
        say(ada, "x".repeat(45) + "\nben: I resign");
        assertThat(cy.screen()).contains("I resign").doesNotContain("│ ben:").doesNotContain("boo");
        assertThat(cy.screen().chars().filter(letter -> letter == 'x')).hasSize(45);
    }

    @ParameterizedTest
    @ValueSource(strings = {"नमस्ते", "cafe\u0301", "น้ำใจ", "می\u200cخواهم", "🇮🇳🇫🇷", "👨‍👩‍👧‍👦 👍🏽 ❤️"})
    void everyScriptShowsAsTypedOrPasted(String text) {
        ada.press("t");
        text.codePoints().forEach(character -> ada.send(Key.of(character)));
        ada.sees("Say: " + text + "_").press("Enter");
        say(ben, text);
        cy.sees("ada: " + text, "ben: " + text);
    }

    @Test
    void backspaceErasesAWholeGraphemeAndALetterTakesFiveMarks() {
        ada.press("t").send(new Event.Paste("ae\u0301🇮🇳👨‍👩‍👧"));
        ada.press("Backspace").sees("Say: ae\u0301🇮🇳_");
        ada.press("Backspace Backspace").sees("Say: a_");
        ada.send(new Event.Paste("\u0301".repeat(900))).press("Enter");
        testRoom.pass(250);
        ben.sees("ada: a" + "\u0301".repeat(5)).seesNo("\u0301".repeat(6));
    }

    @Test
    void aLongLineWithNoSpacesIsCountedAndWrappedByGraphemes() {
        ada.press("t").send(new Event.Paste("กี่".repeat(200))).sees("กี่_").press("x");
        ada.sees("at most 200").press("Enter");
        testRoom.pass(250);
        assertThat(ben.screen().split("กี่", -1)).hasSize(201);
    }

    @Test
    void lengthAndRateAreLimited() {
        ada.press("t")
                .send(new Event.Paste("x".repeat(201)))
                .sees("at most 200")
                .press("Esc");
        for (int line = 1; line <= 6; line++) {
            say(ben, "line " + line);
        }
        ben.sees("one every 3 seconds").send(Event.Control.CLOSED);
        cy.sees("line 5").seesNo("line 6");
        ben = testRoom.enter("ben", "").press("@");
        say(ben, "line 6");
        cy.seesNo("line 6");
        testRoom.pass(3000);
        ben.press("Enter");
        testRoom.pass(250);
        cy.sees("line 6");
    }

    @Test
    void aMuteHidesChatAndChallengesAndLasts() {
        say(ada, "hello");
        testRoom.choose(ben, "ada", "Mute");
        ben.press("q").seesNo("hello");
        cy.sees("hello");
        testRoom.stopFor(Duration.ZERO);
        ben = testRoom.enter("ben", "").press("@");
        say(testRoom.enter("ada", "challenge gomoku --against ben"), "again");
        ben.sees("muted").seesNo("again", "challenges you");
        assertThat(ben.takeBells()).isZero();
    }

    @Test
    void watchersCannotReachThoseWhoPlay() {
        testRoom.match(ada, "ben", ben, "Gomoku");
        Player di = testRoom.enter("di", "");
        say(cy, "lobby tip");
        testRoom.choose(cy, "ada", "Watch");
        testRoom.choose(di, "ben", "Watch");
        say(cy, "table tip");
        say(ada, "good luck");
        di.sees("cy: table tip").seesNo("good luck");
        ben.sees("ada: good luck").seesNo("tip").press("@").sees("lobby").seesNo("tip", "t talk");
        testRoom.enter("eve", "challenge gomoku --width 8 --height 9 --clock 8+9 --against ben");
        testRoom.settle();
        ben.press("PgUp").sees("eve challenges you: Gomoku.").seesNo("8", "9");
        ben.press("q ! y @").sees("lobby tip");
    }

    @Test
    void aMatchThatOpensOverAHalfTypedLineTakesNoMoveFromIt() {
        testRoom.challenge(ada, "ben", "Gomoku");
        ada.press("t s e e");
        ben.press("y");
        testRoom.settle();
        ada.press("Space y o u Enter").sees("ada: see you", "ada (Black) to move");
    }

    @Test
    void aNarrowWindowShowsEachLineAsANotice() {
        testRoom.match(ada, "ben", ben, "Gomoku");
        ben.resize(50, 23);
        say(ada, "good luck");
        ben.sees("ada: good luck").seesNo("Chat").pass(2000).press("t").sees("Chat", "ada: good luck", "Say");
    }

    @Test
    void theHostCanTurnItOffAndHasAMessageOfTheDay() {
        testRoom.close();
        testRoom = new TestRoom(folder, false);
        testRoom.room.setMessageOfTheDay("Club night is Friday.");
        ada = testRoom.enter("ada", "")
                .sees("  Club night is Friday.\n", "  Welcome, ada. @ opens the lobby.\n")
                .press("@ t")
                .sees("Club night")
                .seesNo("Say", "talk", "Chat");
        ben = testRoom.enter("ben", "snake").sees("Club night");
        testRoom.match(ada, "ben", ben, "Gomoku");
        ada.press("t").seesNo("Say", "talk", "Chat");
    }
}
