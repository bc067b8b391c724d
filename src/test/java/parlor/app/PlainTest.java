package parlor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.app.catalog.GameCatalog;
import parlor.base.Rng;
import parlor.base.Words;
import parlor.cli.InputFiles;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.local.PastResults;
import parlor.play.local.TurnSession;
import parlor.play.plain.PlainDialogue;
import parlor.play.plain.QueuedJobs;
import parlor.testing.FakeClock;
import parlor.testing.Run;

class PlainTest {
    @Test
    void minesweeperSaysWhatEachMoveChanged() {
        Run run = Run.withInput(
                "\ufeffOPEN c4\r\n\r\n# a note\r\nflag d6\nflag i9\nlook 4\nlook c4\nhint\nlook\n",
                "mines --level beginner --seed 1 --plain");
        assertThat(run.out())
                .contains(
                        "Opened 38 cells. These have numbers:\nd2 is 1, e2 is 1,",
                        "\nd4 is 1, e4 is 2.\n",
                        "An open cell takes no flag.",
                        "Flagged i9.\n9 mines to flag, 33 cells to open.",
                        "Row 4. a to c: clear; d: 1; e: 2; f to i: hidden.",
                        "c4: clear. Around it, b3, c3, b4 and d5: clear;",
                        "f3 is safe. See the 1 at d2 and the 1 at e2:",
                        "9 # # # # # # # # F")
                .matches("[ -~\n]*");
        assertThat(run.exit()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "mines --level beginner --no-guess, Victory",
        "tictactoe --o best, A draw",
        "katamino --pieces lytpw, Solved in",
        "katamino play, Solved in",
        "katamino duel, No piece fits"
    })
    void followingTheHintsEndsAGame(String game, String end) {
        Pattern advice = Pattern.compile("(?m)^Try '(.*?)'|^(\\w+) is safe");
        StringBuilder script = new StringBuilder();
        List<String> words = Words.split(game.replace("katamino --", "katamino play --"));
        PlainDialogue<?, ?> dialogue = dialogue(new GameCatalog(GameList.all(), false).game(words, InputFiles.CLOSED));
        dialogue.begin();
        for (Matcher hint = advice.matcher(dialogue.answer("hint").get(0));
                hint.find();
                hint = advice.matcher(dialogue.answer("hint").get(0))) {
            String move = hint.group(hint.group(1) != null ? 1 : 2);
            dialogue.answer(move);
            script.append("hint\n").append(move).append('\n');
        }
        assertThat(Run.withInput(script.toString(), game + " --plain").out())
                .contains(end)
                .endsWith("Type new for another game.\n");
    }

    private static <S, M> PlainDialogue<S, M> dialogue(Game<S, M> game) {
        QueuedJobs jobs = new QueuedJobs(new FakeClock(), new Rng(1));
        GameKey key = new GameKey(List.of("test"), "", "", false);
        return new PlainDialogue<>(
                new TurnSession<>(jobs, game, game.clock(), key, Optional.empty(), PastResults.NONE), jobs);
    }

    @Test
    void undoTakesBackTheComputersReplyToo() {
        assertThat(Run.withInput("5\nundo\nundo\nlook rows\nquit\na1\n", "tictactoe --o best --names Ada,Ben --plain")
                        .out())
                .contains("Ada (X) marks b2.\nBen (O) marks", "Took back 'mark b2'.", "no move to take back")
                .endsWith("Row 3. a to c: free.\n");
    }

    @Test
    void aPieceIsLaidByItsSpinOrByItsCells() {
        Run run = Run.withInput(
                "place L a2 a1 b1 c1 d1\nlift l\nplace l 0 A1\nplace P a1 a2 a3 a4 a5\nlook p\n",
                "katamino play --pieces lytpw --plain");
        assertThat(run.out())
                .contains("Lifted L.\nPieces left: L, Y, T, P, W.\nLaid L on a1, b1, c1, d1 and a2.", "P in spin 7");
        assertThat(run.err()).hasLineCount(1).contains("not the shape of P");
    }

    @Test
    void aScriptGoesOnPastALineThatMeansNothingButExits2() {
        Run run = Run.withInput("mark \033[2J\nlook z\n" + "x".repeat(100_000) + "\nb2\n", "tictactoe --plain");
        assertThat(run.err()).hasLineCount(3).doesNotContain("\033");
        assertThat(run.out()).contains("X marks b2.");
        assertThat(run.exit()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"snake --plain", "--plain"})
    void whatDoesNotWaitForMovesIsRefused(String line) {
        Run.of(line).assertRefused("parlor mines --plain");
    }
}
