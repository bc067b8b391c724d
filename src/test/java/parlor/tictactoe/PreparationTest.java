package parlor.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonArray;
import com.grack.nanojson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.testing.Player;
import parlor.testing.Run;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.solver.Computer;

/** The engine's opinion, the review, the study board, the puzzles and other programs' files. */
class PreparationTest {
    private static final String SGF =
            "(;FF[4]GM[4]SZ[15]RU[1]PB[Ada]PW[Ben]RE[W+R]C[a (note\\]];B[hh];W[hg](;B[ig];W[gi])(;B[ii]))";

    @TempDir
    Path home;

    private Player run(String line) {
        return Player.running(
                line, Map.of("TERM", "xterm", "LANG", "C.UTF-8", "NO_COLOR", "1", "XDG_DATA_HOME", home.toString()));
    }

    private static List<String> verdicts(String moves, String options) {
        return Run.withInput(moves, "review --json " + options + "-").json().stream()
                .map(move -> move.getString("verdict"))
                .toList();
    }

    @Test
    void analyzeGivesAChanceAndLinesAndTellsAProofApart() {
        JsonObject open = Run.of("gomoku analyze --json  --lines 4 h8h9").json().get(0);
        assertThat(open.getString("value")).isEqualTo("unknown");
        assertThat(open.getDouble("chance")).isStrictlyBetween(0.5, 1.0);
        assertThat(open.getArray("lines"))
                .hasSize(4)
                .map(line -> ((JsonObject) line).getDouble("chance"))
                .isSortedAccordingTo(Comparator.reverseOrder());
        JsonObject won = Run.of("gomoku analyze --json e8 h7 f8 j7 h8 g8 i8 j8 i7")
                .json()
                .get(0);
        assertThat(won).containsAllEntriesOf(Map.of("value", "win", "chance", 1.0));
        assertThat(won.getArray("best")).contains(Map.of("x", 9, "y", 4));
    }

    @Test
    void aMoveThatThrowsAChanceOrAFiveAwayIsNotGood() {
        List<String> verdicts = verdicts("h8 a1 i8 a3 j8 a5 k8 a7 c13 g8 l8", "--rule free ");
        assertThat(verdicts.get(1)).isIn("inaccuracy", "mistake", "blunder");
        assertThat(verdicts.subList(7, 11)).containsExactly("forced", "mistake", "forced", "good");
    }

    @Test
    void aVerdictThatDependsOnARuleThatIsNotKnownIsUnknown() {
        String game = "c8 b8 d8 i8 g8 j10 h8 k12 e8 j11";
        assertThat(Stream.of("", "--rule free ", "--rule exact ")
                        .map(rule -> verdicts(game, rule).get(8)))
                .containsExactly("unknown", "good", "blunder");
        run("review " + game.replace(" ", ""))
                .sees("Under which rule", "renju")
                .press("Down Enter")
                .sees("The chance of Black after each move", "move 10");
    }

    @Test
    void aResignedGameIsReviewedAndTryItRefutesABadMove() {
        Player player = run("gomoku --from h8a1i8a3j8")
                .press("A 5 Enter ! y")
                .sees("White wins")
                .press("e")
                .press("Right")
                .sees("6. White: a5", "forced");
        player.press(".")
                .sees("Forced line")
                .press("t")
                .press("O 1 Enter")
                .sees("o1: forced", "The answer is")
                .press("u")
                .seesNo(" o1");
    }

    @Test
    void aStudyKeepsItsVariationsAndIsReadAndWrittenAsSgf() throws IOException {
        Path file = Files.writeString(home.resolve("lines.sgf"), "\ufeffmy game\r\n" + SGF);
        Player player = run("gomoku study " + file)
                .sees("exactly 5", "Move 4")
                .press("o , Tab")
                .sees("Variations i9 i7")
                .press("J 6 Enter m q");
        assertThat(player.exit()).contains(0);
        assertThat(Run.in(home, "export 1 --format sgf").out())
                .contains("RU[1];B[hh];W[hg]\n(;B[ii];W[jj])\n(;B[ig];W[gi]))");
        Player.running("gomoku study h8a1i8a3j8a5")
                .sees("For Black", " win ", "W")
                .press("c")
                .sees("White (level 8)", "Black to move");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        (;GM[4]RU[4]PB[Ada]PW[Ben]RE[W+R];B[hh];W[hg];B[ig])                                                     | lost | renju
        <database><rule id="7" category="2"/><player id="1" name="Ada"/><player id="2" name="Ben"/><game black="1" white="2" rule="7" bresult="0.5"><move>h8 h9 i9</move></game> | draw | exact
        [Black "Ben"]~[White "Ada"]~~1. h8 h9 2. i9 black 0-1                                                    | won  | exact
        Piskvorky 15x15, 11:11, 0~8,8,0~8,9,10~9,9,10~Ada~Ben~-1~2,Freestyle15_1                                 | lost | free
        """)
    void otherProgramsGamesHaveTheirNamesRuleAndResult(String text, String outcome, String rule) {
        JsonObject game = Run.withInput(text.replace("~", "\r\n"), "replay --json -")
                .json()
                .get(0);
        assertThat(game).containsAllEntriesOf(Map.of("outcome", outcome, "moves", 3));
        assertThat(game.getArray("options")).contains(rule, "Ada,Ben");
    }

    @Test
    void aFileOfSeveralGamesNeedsOneChosen() {
        Run.withInput(SGF + "(;GM[4];B[aa])", "replay --json -").assertRefused("2 games", "--game");
        assertThat(Run.withInput(SGF + "(;GM[4];B[aa])", "replay --json --game 2 -")
                        .out())
                .contains("\"moves\":1");
        Run.withInput("(;GM[1]SZ[19];B[pd])", "replay --json -").assertRefused("another game");
        Run.withInput(SGF.substring(0, SGF.length() - 3), "replay --json -").assertRefused("last bracket");
    }

    @Test
    void everyPuzzlesSolutionIsLegalAndAWinEndsInFive() {
        List<JsonObject> book = Run.of("gomoku puzzles --json").json();
        assertThat(book)
                .hasSizeGreaterThanOrEqualTo(300)
                .map(puzzle -> puzzle.get("moves"))
                .doesNotHaveDuplicates();
        for (JsonObject puzzle : book) {
            TicTacToeRules rules = TicTacToeRules.gomoku(
                    TicTacToeRules.GOMOKU_SIZE, Words.choose("", puzzle.getString("rule"), Rule.class));
            Computer computer = new Computer(rules, FittedWeights::get);
            Board board = rules.start();
            int given = puzzle.getArray("moves").size();
            for (Object move : Stream.concat(puzzle.getArray("moves").stream(), puzzle.getArray("solution").stream())
                    .toList()) {
                if (puzzle.getString("theme").equals("fours")
                        && board.moves() > given
                        && (board.moves() - given) % 2 == 1) {
                    assertThat(computer.wins(board, board.turn().other())).isNotEmpty();
                }
                assertThat(rules.isOver(board)).isFalse();
                board = rules.apply(board, board.seatToMove(), Notation.cell((String) move))
                        .orThrow();
            }
            assertThat(board.winner().map(Mark::seat))
                    .isEqualTo(Optional.of(given % 2)
                            .filter(any -> !puzzle.getString("theme").equals("defence")));
        }
    }

    @Test
    void aPuzzleIsSolvedFromTheBookAndAnyMoveThatWinsIsAccepted() {
        JsonArray solution = Run.of("gomoku puzzles --json").json().get(0).getArray("solution");
        Player player = run("gomoku puzzles")
                .sees("Wins by fours", "The only defence", "★")
                .press("Enter")
                .sees("puzzle 1", "wins by fours");
        for (int move = 0; move < solution.size(); move += 2) {
            player.press("/ "
                    + String.join(" ", solution.getString(move).split("", -1)).strip() + " Enter");
        }
        player.sees("Solved!").press("q").sees("Solved 1 of").press("q");
        for (String end : List.of("G 8", "K 8")) {
            run("gomoku puzzles --from h8a1i8a3j8a5 --seed 1")
                    .press(end + " Enter")
                    .sees("White played")
                    .press("q");
        }
        run("gomoku puzzles --from h8b2i8b3j8b4o15a15 --seed 1")
                .press("O 1 Enter")
                .sees("Not this way", "after o1")
                .press("q");
    }

    @Test
    void aMissedWinBecomesAPuzzle() {
        run("gomoku --from h8a1i8a3j8a5")
                .press("O 1 Enter K 8 Enter ! y")
                .press("e p")
                .sees("Black has a forced win")
                .press("q q q");
        run("gomoku puzzles --own").sees("Wins that you missed", "0 of 1").press("q");
    }

    @Test
    void theEngineAnswersEachStepOfASwap2Opening() {
        List<String> replies = Run.withInput(
                        "START 15\nINFO timeout_turn 0\nSWAP2BOARD\nDONE\nRESTART\nSWAP2BOARD\n7,7\n0,0\n8,8\nDONE\nRESTART\nSWAP2BOARD\n0,0\n7,7\n0,14\n8,8\n14,0\nDONE\n",
                        "tictactoe engine")
                .out()
                .lines()
                .toList();
        assertThat(replies.get(1)).matches("\\d+,\\d+ \\d+,\\d+ \\d+,\\d+");
        assertThat(replies.get(3)).isEqualTo("SWAP");
        assertThat(replies.get(5)).matches("\\d+,\\d+");
    }

    @Test
    void aMoveThatKeepsAWinWhichIsLongToProveIsNoMistake() {
        assertThat(verdicts("h8 h7 g9 f10 f8 e7 g8 i8 g7 g6 j9 i9 i10 g11 e9 h11 h6 i5 d10", "--rule free ")
                        .get(8))
                .isEqualTo("good");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        puzzles --plain --from h8h9  | no forced win
        puzzles --rule renju         | only with --from
        puzzles --number 5 --json    | give one of them
        study 2 --rule renju         | its id alone
        --plain --foul-loses         | only renju
        """)
    void anOptionIsNeverPassedOver(String line, String message) {
        Run.of("gomoku " + line).assertRefused(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ;B[hh];W[hg];AE[hh];B[ii]  | takes stones off
        AB[hh][ih]AW[aa][ac]PL[W]  | whose turn it cannot be
        """)
    void sgfThatMeansAnotherPositionIsRefused(String nodes, String message) {
        Run.withInput("(;GM[4]SZ[15]" + nodes + ")", "review -").assertRefused(message);
    }

    @Test
    void sgfIsReadInOnePassAndItsRectanglesAreStones() {
        Run.withInput("(;GM[4]C" + "[".repeat(1_000_000), "review -").assertRefused("last bracket");
        assertThat(verdicts("(;GM[4]RU[0]AB[hh:jh]AW[aa][ac]PL[W])", "")).hasSize(5);
    }

    @Test
    void aStudyEntersAFilesForbiddenMoveAndKeepsItsNames() throws IOException {
        Path file = Files.writeString(
                home.resolve("game.sgf"),
                "(;GM[4]RU[4]PB[Ada]PW[Ben]RE[W+];B[gh];W[aa];B[hh];W[ac];B[ig];W[ae];B[if];W[ag](;B[oo])(;B[ih]))");
        run("gomoku study " + file)
                .press("Tab")
                .sees("since Black's move is forbidden")
                .press("q");
        assertThat(run("export 1 --format sgf").printed()).contains("PB[Ada]PW[Ben]RE[W+]", "B[ih]");
    }

    @Test
    void aResignationIsToldAndExported() {
        run("gomoku").press("Space ! y").sees("by resignation").press("q");
        Run again = Run.withInput(run("export 1 --format psq").printed(), "replay --json -");
        assertThat(again.out()).contains("\"won\"");
        assertThat(Run.withInput("h8\nresign\n", "gomoku --plain").out()).contains("Resigned by White.");
    }
}
