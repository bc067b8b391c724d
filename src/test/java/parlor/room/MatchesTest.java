package parlor.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.play.Seat;
import parlor.room.rules.Referee;
import parlor.store.record.GameListing;
import parlor.store.record.Member;
import parlor.testing.Player;
import parlor.ui.input.Event;

class MatchesTest {
    private TestRoom testRoom;
    private Player ada;
    private Player ben;
    private Player cy;

    @BeforeEach
    void open(@TempDir Path folder) {
        testRoom = new TestRoom(folder);
        ada = testRoom.enter("ada", "");
        ben = testRoom.enter("ben", "");
        cy = testRoom.enter("cy", "");
    }

    @AfterEach
    void close() {
        testRoom.close();
    }

    private void inTurn(String cells) {
        for (int move = 0; move < cells.length(); move++) {
            (move % 2 == 0 ? ada : ben).press(cells.substring(move, move + 1));
            testRoom.settle();
        }
    }

    @Test
    void twoPlayAThirdWatchesAndBothKeepTheGame() {
        testRoom.match(ada, "ben", ben, "Tic-tac-toe");
        testRoom.choose(cy, "ben", "Watch");
        ben.press("5").sees("Wait for your turn");
        ada.sees("ada (X) to move: your turn").seesNo("coach", "computer");
        inTurn("14");
        ada.press("u n o c");
        inTurn("253");
        ada.sees("You win!", "ada 1, ben 0", "1662 (+162)");
        ben.sees("ada wins.");
        cy.sees("watching ben", "ada wins.");
        ada.press("n").sees("Waiting for ben");
        testRoom.settle();
        ben.sees("ada would play again").seesNo("challenges you").press("n");
        testRoom.settle();
        ben.sees("ben (X) to move: your turn", "ada 1");
        cy.sees("ben (X) to move");
        assertThat(testRoom.history("ada")).containsExactly("tictactoe won");
        assertThat(testRoom.history("ben")).containsExactly("tictactoe lost");
        assertThat(testRoom.history("cy")).isEmpty();
        assertThat(testRoom.run("cy", "scores --room").out()).isEqualTo("Nobody has a result yet\n");
    }

    @Test
    void aSeatIsHeldForAMinuteAndThenForfeits() {
        testRoom.match(ada, "ben", ben, "Tic-tac-toe");
        inTurn("5");
        ben.send(Event.Control.CLOSED);
        testRoom.pass(59_000);
        ada.sees("ben has lost the line");
        ben = testRoom.enter("ben", "resume").sees("ben (O) to move: your turn").press("1");
        testRoom.pass(120_000);
        ada.sees("your turn").send(Event.Control.CLOSED);
        testRoom.pass(60_500);
        ben.sees("You win!", "ada left");
        testRoom.enter("ada", "").sees("lost · Tic-tac-toe").press("Enter").sees("ben wins.", "You did not come back");
        assertThat(testRoom.history("ada")).containsExactly("tictactoe lost");
        assertThat(testRoom.enter("ben", "export 2").printed()
                        + testRoom.enter("ben", "export 1").printed())
                .contains("award 2", "there is no game 1");
    }

    @Test
    void leavingAsksFirstAndLoses() {
        testRoom.match(ada, "ben", ben, "Katamino duel");
        ben.press("Space Space").sees("Wait for your turn");
        ada.press("Space Space");
        testRoom.settle();
        ben.sees("ada laid", "Your move").press("Up Up Space Space");
        ben.press("q")
                .sees("Resign this match?")
                .press("n")
                .sees("with ada")
                .press("q y")
                .sees("Enter play");
        testRoom.settle();
        ada.sees("You win!", "ben resigned");
        assertThat(testRoom.history("ben")).containsExactly("katamino lost");
    }

    @Test
    void racersHaveOneBoardAndNobodySeesAnothersUntilTheEnd() {
        testRoom.match(ada, "ben", ben, "Minesweeper race");
        testRoom.choose(cy, "ada", "Watch");
        String untouched = board(ben);
        ada.press("Space i o p");
        testRoom.settle();
        assertThat(board(ben)).isEqualTo(untouched).isNotEqualTo(board(ada));
        assertThat(ben.screen()).containsPattern("ada +[1-9]\\d?%");
        cy.sees("░", "once the race is over").seesNo("· ·");
        assertThat(board(ben.press("Space"))).isEqualTo(board(ada));
        assertThat(testRoom.enter("ada", "export 1").printed()).contains("is not over");
        for (int cell = 0; ada.screen().contains("! resign") && cell < 256; cell++) {
            ada.press("g 0" + " j".repeat(cell / 16) + " l".repeat(cell % 16) + " Space");
        }
        testRoom.settle();
        ben.sees("You win! ada hit a mine.");
        cy.sees("ben wins.", "@");
        assertThat(testRoom.history("ben")).containsExactly("mines won");
    }

    private static String board(Player player) {
        return String.join("\n", player.screen().lines().toList().subList(2, 19));
    }

    @Test
    void anArenaGathersMovesInOneStepAndSteersForOneWhoIsAway() {
        testRoom.match(ada, "ben", ben, "Snake arena");
        TestRoom.pick(cy.press("@"), "ada", "Open challenges");
        testRoom.settle();
        ada.sees("cy has joined", "3 players").press("g");
        testRoom.settle();
        ben.sees("Ready", " You ", " ada ", " cy ").send(Event.Control.CLOSED);
        ada.press("Up");
        testRoom.pass(3000 + 5 * 150);
        ada.sees("The computer plays");
        cy.seesNo("━━━▶", "wins");
        ada.seesNo("Ready");
        ben = testRoom.enter("ben", "").sees("Snake arena");
        testRoom.pass(50);
        ben.sees("until you move");
        testRoom.pass(8000);
        ben.sees("You win!");
        cy.send(Event.Control.CLOSED);
        assertThat(testRoom.history("cy")).containsExactly("snake lost");
        assertThat(testRoom.enter("cy", "export 3").printed()).contains("--snakes 3", "seat 3");
        testRoom.enter("cy", "replay 3").press("End").sees("The end");
    }

    @Test
    void aMatchOpensOverASoloGameWhichWaits() {
        testRoom.challenge(ada, "ben", "Gomoku");
        ada.press("q 4 Down").pass(300).seesNo("Paused");
        ben.sees("ada challenges you: Gomoku").press("@ y");
        testRoom.settle();
        ada.sees("Gomoku · with ben").press("q y").sees("Snake", "Paused");
        assertThat(testRoom.history("ben")).isEmpty();
    }

    @Test
    void aChallengeEndsWhenItIsDeclinedOrItsMakerLeaves() {
        testRoom.challenge(ada, "ben", "Gomoku");
        ben.press("@ n").seesNo("y accept");
        testRoom.settle();
        ada.sees("ben declines").seesNo("Waiting");
        testRoom.challenge(cy, "ben", "Gomoku");
        ben.sees("y accept");
        cy.send(Event.Control.CLOSED);
        testRoom.settle();
        ben.seesNo("y accept", "Challenges to you");
    }

    @Test
    void aDrawIsOfferedUntilTheRivalMovesAndIsKeptAsOne() {
        testRoom.match(ada, "ben", ben, "Tic-tac-toe");
        ada.seesNo("= draw");
        inTurn("51");
        ben.press("=").sees("You offer a draw");
        testRoom.settle();
        ada.sees("ben offers a draw", "= agree").press("9").seesNo("offer").press("=");
        testRoom.settle();
        ben.press("=");
        testRoom.settle();
        ada.sees("A draw.", "Both agreed");
        assertThat(testRoom.history("ben")).containsExactly("tictactoe draw");
        assertThat(testRoom.ratings()).containsExactly("tictactoe ada 1500 0-0-1", "tictactoe ben 1500 0-0-1");
        assertThat(testRoom.run("ada", "export 1").out())
                .startsWith("Parlor record 4")
                .contains(" draw\n");
    }

    @Test
    void aResignationShowsInTheReplayAndBothCanReviewIt() {
        testRoom.match(ada, "ben", ben, "Tic-tac-toe");
        inTurn("52");
        ben.press("!").sees("Resign this match?").press("y");
        testRoom.settle();
        ben.sees("ada wins.", "You resigned.");
        ada.press("e").sees("review").press("q").press("b End").sees("X wins");
        ben.press("e").sees("review");
        assertThat(testRoom.run("ben", "review 2 --json").json().get(1).getString("verdict"))
                .isEqualTo("blunder");
    }

    @Test
    void anAbortedMatchLeavesNoTrace() {
        testRoom.match(ada, "ben", ben, "Tic-tac-toe");
        inTurn("5");
        ada.sees("! abort");
        ben.sees("! abort").press("! y");
        testRoom.settle();
        ada.sees("Aborted.");
        assertThat(testRoom.history("ada")).isEmpty();
        assertThat(testRoom.ratings()).isEmpty();
    }

    @Test
    void whoStallsLosesOnTime() {
        testRoom.match(ada, "ben", ben, "Tic-tac-toe");
        ada.sees("[ada 10:00]", "[ben 10:00]");
        inTurn("519");
        assertThat(testRoom.visitor("ada").isWaiting()).isTrue();
        assertThat(testRoom.visitor("ben").isWaiting()).isFalse();
        testRoom.pass(604_950);
        ada.seesNo("on time");
        testRoom.pass(50);
        ada.sees("You win on time!");
        ben.sees("ada wins on time.");
        assertThat(testRoom.run("ben", "history --json").out())
                .contains("\"onTime\":true", "\"players\":\"ben against ada\"");
    }

    @Test
    void aMatchThatNobodyBeginsIsAborted() {
        testRoom.match(ada, "ben", ben, "Gomoku");
        testRoom.pass(Referee.FIRST_MOVE.toMillis());
        ben.sees("Aborted.");
    }

    @Test
    void nobodyWhoDoesNothingHoldsUpAnArena() {
        testRoom.match(ada, "ben", ben, "Snake arena");
        TestRoom.pick(cy.press("@"), "ada", "Open challenges");
        testRoom.pass(Referee.GATHERING.toMillis() + 250);
        cy.sees("Snake arena · with ada and ben");
        testRoom.pass(20_000);
        ben.press("n");
        cy.press("n");
        testRoom.pass(Referee.GATHERING.toMillis() + 250);
        cy.sees("Snake arena · with ben", "Ready").seesNo(" ada");
    }

    @ParameterizedTest
    @CsvSource({"Minesweeper race, Space", "Snake arena, g", "Tic-tac-toe, 5", "Gomoku, Space", "Katamino duel, Space"})
    void eitherPlayerCanAskForARematchOfAnyKind(String type, String firstKey) {
        testRoom.match(ada, "ben", ben, type);
        ada.press(firstKey);
        testRoom.settle();
        for (List<Player> order : List.of(List.of(ada, ben), List.of(ben, ada), List.of(ben, ada), List.of(ada, ben))) {
            ada.press("! y");
            testRoom.settle();
            order.forEach(player -> player.sees("n rematch").press("n"));
            testRoom.settle();
            order.forEach(player -> player.sees(type).seesNo("n rematch", "Sorry"));
        }
    }

    @Test
    void aRematchIsOfferedInTheReviewToo() {
        testRoom.match(ada, "ben", ben, "Tic-tac-toe");
        inTurn("51");
        testRoom.pass(610_000);
        ada.press("e").sees("O wins on time");
        ben.press("n");
        testRoom.settle();
        ada.sees("ben challenges you").pass(1000).press("y").sees("ben (X) to move");
    }

    @Test
    void aRacerCanAbortOnlyAtTheStart() {
        testRoom.match(ada, "ben", ben, "Minesweeper race");
        ada.press("Space").sees("! resign");
        testRoom.pass(14_000);
        ben.sees("! abort");
        testRoom.pass(2_000);
        ben.sees("! resign");
    }

    @Test
    void theRivalOfAForgottenPlayerGoesOnAlone() {
        testRoom.match(ada, "ben", ben, "Tic-tac-toe");
        inTurn("51");
        assertThat(testRoom.run("ada", "history").out()).contains("unfinished", "ada against ben");
        ben.send(Event.Control.CLOSED);
        testRoom.room.forget(new Member("key of ben", "ben"));
        testRoom.settle();
        ada.press("q r Enter").sees("p resume");
    }

    @Test
    void aGuestIsNotRatedAndKeepsNothing() {
        Player guest = testRoom.enter("~di", "");
        testRoom.match(ada, "~di", guest, "Tic-tac-toe");
        ada.press("5");
        testRoom.settle();
        guest.press("1 ! y");
        testRoom.settle();
        ada.sees("You win!").seesNo("Rating");
        assertThat(testRoom.ratings()).isEmpty();
        assertThat(testRoom.history("ada")).containsExactly("tictactoe won");
        assertThat(testRoom.storeThread.<List<GameListing>>read(
                        store -> store.games("~di").all()))
                .isEmpty();
    }

    @Test
    void theLadderAndAPlayersPageRememberWhoWon() {
        testRoom.match(ada, "ben", ben, "Tic-tac-toe");
        inTurn("14253");
        testRoom.stopFor(Duration.ofDays(1));
        Player again = testRoom.enter("ben", "")
                .press("@ r")
                .sees("Tic-tac-toe, provisional", "1662?", "1338?  0 won, 1 lost, 0 drawn  you");
        again.press("Enter").sees("page of ada", "1662?  1 game", "you: 0 won, 1 lost, 0 drawn");
        assertThat(testRoom.run("cy", "ratings tictactoe").out()).contains("  ada  1662?  1 won");
        assertThat(testRoom.run("cy", "ratings gomoku --json").out()).isEmpty();
    }

    @Test
    void forgettingAPlayerTakesTheirNameOutOfOthersResults() {
        testRoom.match(ada, "ben", ben, "Tic-tac-toe");
        inTurn("14253");
        testRoom.run("ben", "challenge gomoku --against ada --days 1");
        testRoom.run("ada", "accept");
        testRoom.run("ben", "challenge gomoku --against cy --days 1");
        ben.press("@ t h i Enter").send(Event.Control.CLOSED);
        testRoom.room.forget(new Member("key of ben", "ben"));
        testRoom.pass(250);
        ada.sees("has deleted your rival");
        cy.press("@").seesNo("ben");
        ada.seesNo("ben");
        for (String line : List.of("history", "history --json", "scores", "scores --json", "ratings", "export 1")) {
            assertThat(testRoom.run("ada", line).out()).isNotEmpty().doesNotContain("ben");
        }
        assertThat(testRoom.run("ada", "history").out()).contains("won", "ada against (someone)");
        assertThat(Seat.withRivals("and against against, and and x", name -> name.equals("and") ? "?" : name))
                .isEqualTo("and against against, ? and x");
    }

    @Test
    void leavingAWindowThatIsTooSmallAsksFirst() {
        testRoom.match(ada, "ben", ben, "Tic-tac-toe");
        inTurn("51");
        ben.resize(20, 4)
                .press("q")
                .sees("Resign this match?", "y yes")
                .press("n")
                .sees("too small");
        assertThat(testRoom.history("ben")).doesNotContain("tictactoe lost");
        ben.press("q y");
        testRoom.pass(1000);
        assertThat(testRoom.history("ben")).containsExactly("tictactoe lost");
    }
}
