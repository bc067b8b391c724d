package parlor.katamino;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlor.base.Stop;
import parlor.katamino.engine.Challenge;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.solver.tiling.Tiler;
import parlor.testing.Player;
import parlor.testing.Run;

class BookTest {
    private static final int RELEASED = 518;

    /** Saved games and best times are kept by number, so a change here is a fault. New challenges go at the end. */
    @Test
    void aNumberKeepsItsPuzzle() {
        CRC32 sum = new CRC32();
        for (Challenge challenge : Challenges.ALL.subList(0, RELEASED)) {
            Puzzle puzzle = challenge.puzzle();
            sum.update((challenge.number() + " " + puzzle.start().layers()).getBytes(UTF_8));
            puzzle.pieces().forEach(piece -> sum.update((piece + " " + piece.spins()).getBytes(UTF_8)));
        }
        assertThat(sum.getValue()).isEqualTo(2_746_345_572L);
    }

    @Test
    void eachHasItsCountAndNoneRepeats() {
        for (Challenge challenge : Challenges.ALL) {
            Puzzle puzzle = challenge.puzzle();
            assertThat(Challenges.ALL.get(challenge.number() - 1)).isSameAs(challenge);
            assertThat(Piece.area(puzzle.pieces())).isEqualTo(puzzle.shape().area());
            assertThat(Tiler.of(puzzle).count(Stop.NEVER).distinct())
                    .as(challenge.line())
                    .isPositive()
                    .isEqualTo(challenge.distinct());
        }
        assertThat(Challenges.ALL.stream().map(challenge -> BookMaker.identity(challenge.puzzle())))
                .doesNotHaveDuplicates()
                .hasSizeGreaterThan(500);
    }

    @Test
    void chaptersGoFromEasyToHard() {
        Map<String, List<Challenge>> chapters =
                Challenges.ALL.stream().collect(Collectors.groupingBy(Challenge::chapter));
        assertThat(chapters.values())
                .allSatisfy(
                        chapter -> assertThat(chapter).isSortedAccordingTo(Comparator.comparingLong(Challenge::tries)));
        assertThat(chapters.get("One solution")).allMatch(challenge -> challenge.distinct() == 1);
    }

    @Test
    void badOptionsAreRefused() {
        Run.of("katamino play --challenge 0").assertRefused("--challenge", "from 1 to " + Challenges.ALL.size());
        Run.of("katamino play --challenge 1 --ladder easy").assertRefused("give it alone");
        Run.of("katamino duel --second hard").assertRefused("easy, medium, best or computer");
    }

    @Test
    void whatIsSolvedShowsInTheBookTheListAndOnePageOfScores(@TempDir Path home) {
        Map<String, String> environment =
                Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "XDG_DATA_HOME", home.toString());
        Player player = Player.running("katamino challenges", environment).sees("Solved 0 of", "›   1 ");
        solveByHints(player.press("Enter").sees("challenge 1:"));
        solveByHints(player.press("Enter").sees("challenge 2:"));
        player.press("q")
                .sees("Solved 2 of", "helped ✓", "›   3 ")
                .press("Right")
                .sees("Penta 3")
                .press("q");

        Player.running("katamino challenges", environment).sees("›   3 ").press("q");
        assertThat(Player.running("katamino challenges --json", environment)
                        .printed()
                        .lines()
                        .map(line -> line.contains("\"solved\":true")))
                .startsWith(true, true, false)
                .hasSameSizeAs(Challenges.ALL);
        assertThat(Player.running("scores", environment).printed())
                .containsOnlyOnce("the book")
                .contains("2 of 2");
    }

    private static void solveByHints(Player player) {
        player.press("i")
                .press("i")
                .press("Space")
                .press("i")
                .press("i")
                .press("Space")
                .sees("Solved", "next");
    }
}
