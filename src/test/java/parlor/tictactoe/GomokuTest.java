package parlor.tictactoe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.grack.nanojson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlor.app.GameList;
import parlor.app.catalog.GameCatalog;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.cli.InputFiles;
import parlor.game.Entry;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.testing.Player;
import parlor.testing.Run;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Pieces;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.format.Psq;
import parlor.tictactoe.format.WrittenGame;
import parlor.tictactoe.solver.Computer;
import parlor.tictactoe.solver.Swap2;

class GomokuTest {
    private static final String BLUNDERED = "h8h9i8g8j8i10j10j11f7k12";

    private static Player typing(Player player, String cells) {
        for (String cell : Words.between(cells)) {
            player.press("/ " + String.join(" ", cell.split("", -1)).strip() + " Enter");
        }
        return player;
    }

    private static Run reading(String file, String command) {
        return Run.withInput(file, command + " --json -");
    }

    @Test
    void cellsAreTypedByNameEvenWithLettersThatAreKeys() {
        Player player = typing(Player.running("gomoku").resize(80, 23), "c1 n2 c2 o2 c3 i2 c4 e2");
        player.sees("White played e2. Black to move", "7 c4", "8 e2")
                .press("/ c 5 5 Enter")
                .sees("off the board")
                .press("/ c Esc")
                .seesNo("Cell:");
        player.press("C 5 Enter")
                .sees("Black wins", "a b c", "9 c5")
                .press("e")
                .sees("Accuracy of White")
                .press("Right")
                .sees("a b c");
    }

    @Test
    void sixInARowWinsOnlyUnderTheFreeRule() {
        String six = "a1\na3\nb1\nb3\nc1\nc3\ne1\ne3\nf1\nf3\nd1\n";
        assertThat(Run.withInput(six, "gomoku --plain").out()).contains("Black wins");
        assertThat(Run.withInput(six, "gomoku --plain --rule exact").out())
                .doesNotContain("Black wins")
                .contains("Black plays d1.");
    }

    @Test
    void whoeverTakesBlackInSwap2WinsWithIt() {
        Player player = typing(
                Player.running("gomoku --opening swap2 --names Ada,Ben").sees("Ada to lay stone 1 of 3, for Black"),
                "h8 a1 i8");
        player.sees("Ben to choose")
                .press("Space")
                .sees("Choose first")
                .press("1")
                .sees("Ben takes Black. Ada (White) to move");
        typing(player, "a3 j8 a5 k8 a7 l8")
                .sees("Ben (Black) wins", "Ada (White) 0", "Ben (Black) 1")
                .press("e")
                .sees("The chance of Ada")
                .press("Right")
                .sees("3. Ben: take black")
                .press("Right")
                .sees("4. Ada: a3");
    }

    @Test
    void twoMoreStonesLeaveTheChoiceToTheFirstPlayer() {
        assertThat(Run.withInput("h8\nh9\ni8\nlay two\na1\na2\nlay two\ntake white\n", "gomoku --plain --opening swap2")
                        .out())
                .contains(
                        "Player 2 plays a1 for White.",
                        "Choose first: take black or take white.",
                        "Player 1 (White) to move.");
    }

    @Test
    void theComputerTakesTheColourThatIsWinning() {
        String game = "gomoku --plain --opening swap2 --o 1 --seed 1";
        assertThat(Run.withInput("h8\na1\ni8\n", game).out()).contains("Player 2 takes Black.");
        assertThat(Run.withInput("a1\nh8\no15\n", game).out()).contains("Player 2 takes White.");
    }

    @Test
    void theComputerLaysStonesThatAreEven() {
        TicTacToeRules rules =
                new TicTacToeRules(new Size(15, 15), 5, Rule.FREE, Pieces.STONES, true, false, List.of());
        Computer computer = new Computer(rules, FittedWeights::get);
        // A deep search's score swings widely in an open position, so only the mean of several says much.
        double lead = 0;
        for (int seed = 1; seed <= 4; seed++) {
            Board board = rules.start();
            for (Rng rng = new Rng(seed); board.moves() < 3; ) {
                board = rules.marked(board, new Swap2(computer).move(board, rng, Stop.NEVER));
            }
            lead += Math.abs(computer.score(board, 100_000, Stop.NEVER)) / 4.0;
        }
        assertThat(lead).isLessThan(120);
    }

    @Test
    void theKeysStepThroughEightLevels() {
        Player.running("gomoku")
                .press("c")
                .sees("White (level 4)")
                .press("+ + + + +")
                .sees("level 8")
                .press("- - - - - - - -")
                .sees("level 1");
    }

    @Test
    void badOptionsAreRefusedByName() {
        Run.of("gomoku --rule renju --win 4").assertRefused("renju", "leave out --win");
        Run.of("gomoku --think 0").assertRefused("--think", "10 to 60000");
        Run.of("gomoku --opening swap2 --win 3").assertRefused("swap2");
        assertThatThrownBy(() -> new GameCatalog(GameList.all(), true)
                        .game(List.of("gomoku", "--think", "1001"), InputFiles.CLOSED))
                .hasMessageContaining("at most 1000");
    }

    @Test
    void theReviewCallsTheSeventhMoveTheBlunder() {
        List<JsonObject> moves = Run.of("review --json " + BLUNDERED).json();
        assertThat(moves.get(6).getString("verdict")).isEqualTo("blunder");
        assertThat(moves.get(6).getString("why")).contains("White can force a win");
    }

    @Test
    void everyFormOfAMoveListIsTheSameGame() {
        for (String form : List.of(
                "h8i9i8",
                "H8 I9 I8",
                "h8,i9,i8",
                "h8_i9_i8",
                "1. h8 i9 2. i8",
                "1.h8 2.i9 3.i8",
                "\ufeffMy game\r\n\r\n1 h8\r\n2 i9\r\n3 i8\r\n",
                "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,12\r\n9,8,0\r\nrival.exe\r\n-1\r\n")) {
            assertThat(WrittenGame.read("", form.getBytes(UTF_8), Optional.empty())
                            .orElseThrow()
                            .stones())
                    .as(form)
                    .extracting(WrittenGame.Stone::cell)
                    .containsExactly(new Cell(7, 7), new Cell(8, 8), new Cell(8, 7));
        }
    }

    @Test
    void aDamagedGameIsRefusedAtItsMove() {
        reading("h8 i9 h8", "replay").assertRefused("move 3, h8, is on a cell that is taken");
        reading("h8 i9 88 j9", "replay").assertRefused("move 3 is numbered 88");
        reading("h8 i9 jj9", "replay").assertRefused("move 3 is 'jj9'");
        reading("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,0\n9,8,0\n", "replay").assertRefused("move 2");
        reading("Piskvorky 15x15, 11:11, 0\n16,8,0\n", "replay").assertRefused("off the 15x15 board");
    }

    @Test
    void aPsqFileReadsBackWithItsRule() {
        TicTacToeRules rules = TicTacToeRules.gomoku(new Size(20, 15), Rule.EXACT);
        String file = Psq.write(
                rules, List.of(new Entry.Moved<>(Duration.ofMillis(70), 0, new Cell(19, 2))), Outcome.UNFINISHED);
        assertThat(file).startsWith("Piskvorky 20x15, 11:11, 0\n20,3,70\n");
        WrittenGame read =
                WrittenGame.read("", file.getBytes(UTF_8), Optional.empty()).orElseThrow();
        assertThat(read.rules(read.rule().orElseThrow())).isEqualTo(rules);
        assertThat(read.stones()).containsExactly(new WrittenGame.Stone(new Cell(19, 2), 70));
    }

    @Test
    void aMoveListALineIsAPositionALine(@TempDir Path folder) throws IOException {
        List<String> lists = List.of("h8 a1 i8 a3 j8 a5 k8 g8", "d3o1e3o3f3o5g3c3", "k10a9k11a11k12a13k13k9");
        String text = "Three wins\r\n\r\n" + String.join("\r\n", lists);
        Path file = Files.writeString(folder.resolve("wins.txt"), text);
        Run fromFile = Run.of("gomoku analyze --json " + file);
        assertThat(fromFile.json()).map(line -> line.getString("position")).isEqualTo(lists);
        assertThat(Run.withInput(text, "gomoku analyze --json -")).isEqualTo(fromFile);
        Run.of("replay --json " + file).assertRefused("3 lines", "as many games or one");
    }

    @Test
    void linesAreOneGameWhereTheyRunOn() {
        for (String game : List.of("1. h8 a1 2. i8 a3\n3. j8 a5 4. k8 g8", "h8, a1, i8,\na3, j8, a5,\nk8, g8")) {
            assertThat(Run.withInput(game, "gomoku analyze -").out())
                    .hasLineCount(1)
                    .contains("win, by l8");
        }
        String pairs = "h8 a1\ni8 a3\nj8 a5\nk8 g8";
        assertThat(Run.withInput(pairs, "replay --json -").out()).contains("\"moves\":8");
        Run.withInput(pairs, "gomoku analyze -").assertRefused("one game or as many positions");
    }

    @Test
    void analyzeTakesListsAndFiles() {
        String four = "h8 a1 i8 a3 j8 a5 k8 g8";
        assertThat(Run.of("gomoku analyze " + four).out()).contains("Black to move: win, by l8");
        assertThat(Run.withInput(four + " l8", "gomoku analyze --moves 8 -").out())
                .contains("win, by l8");
        reading(four + " l8", "gomoku analyze").assertRefused("Black has won", "--moves 8");
    }

    @Test
    void itHasACardInTheMenu() {
        Player.running("")
                .press("Right Right Tab Down Left Left")
                .sees("$ parlor gomoku --o 1 --names Player,Computer --alternate")
                .press("Enter")
                .sees("Gomoku", "Computer (White, level 1)");
    }
}
