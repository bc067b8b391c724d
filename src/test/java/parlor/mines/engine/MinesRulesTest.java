package parlor.mines.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.base.Rng;
import parlor.game.Match;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.testing.FakeClock;

class MinesRulesTest {
    private Match<Minefield, MinesMove> match;

    private void start(MinesRules rules, long seed) {
        match = new Match<>(rules, new Rng(seed), new FakeClock());
    }

    private void start(String layout) {
        start(Boards.rules(layout), 0);
    }

    private Optional<String> open(int x, int y) {
        return match.play(0, new MinesMove.Open(new Cell(x, y))).refusal();
    }

    private Optional<String> flag(int x, int y) {
        return match.play(0, new MinesMove.Flag(new Cell(x, y))).refusal();
    }

    private Optional<String> chord(int x, int y) {
        return match.play(0, new MinesMove.Chord(new Cell(x, y))).refusal();
    }

    @Property(seed = "1", tries = 400)
    void theFirstOpeningIsSafeAndItsNeighboursAsFarAsThereIsRoom(
            @ForAll @IntRange(min = 2, max = 12) int width,
            @ForAll @IntRange(min = 1, max = 12) int height,
            @ForAll long seed) {
        Size size = new Size(width, height);
        Rng rng = new Rng(seed);
        int mines = 1 + rng.below(size.area() - 1);
        int cell = rng.below(size.area());
        Layout layout = FirstClick.OPEN.deal(new Setup(size, mines), size.cell(cell), rng);
        assertThat(layout.mineCount()).isEqualTo(mines);
        assertThat(layout.isMine(cell)).isFalse();
        assertThat(layout.number(cell))
                .isEqualTo(Math.max(0, mines - (size.area() - 1 - size.neighbours(cell).length)));
    }

    @ParameterizedTest
    @CsvSource({"9, 70", "5, 17", "3, 1", "5, 24"})
    void aCrowdedBoardNeverLosesAtOnce(int side, int mines) {
        for (int seed = 0; seed < 100; seed++) {
            start(new MinesRules(new Setup(new Size(side, side), mines), FirstClick.OPEN), seed);
            open(seed % side, seed / side % side);
            assertThat(match.state().lost()).isFalse();
            assertThat(match.state().position().opened()).isPositive();
        }
    }

    @ParameterizedTest
    @CsvSource({"SAFE, 21", "OPEN, 6"})
    void everyLayoutIsEquallyLikely(FirstClick dealer, int layouts) {
        Rng rng = new Rng(3);
        Map<Layout, Integer> seen = new HashMap<>();
        for (int deal = 0; deal < 2000 * layouts; deal++) {
            seen.merge(dealer.deal(new Setup(new Size(4, 2), 2), Cell.ORIGIN, rng), 1, Integer::sum);
        }
        assertThat(seen.values()).hasSize(layouts).allMatch(count -> Math.abs(count - 2000) < 180);
    }

    @Test
    void openingEverySafeCellWinsAndFlaggingEveryMineDoesNot() {
        start("..*./..../....");
        flag(2, 0);
        assertThat(match.over()).isFalse();
        flag(2, 0);
        open(0, 2);
        assertThat(match.state().position()).hasToString("01HH/0111/0000");
        open(3, 0);
        assertThat(match.view().outcome(0)).isEqualTo(Outcome.WON);
    }

    @Test
    void aCascadeGoesAroundAFlagAndAChordOnAZeroOpensItLater() {
        start("..../..../...*");
        flag(1, 0);
        open(0, 2);
        open(3, 0);
        assertThat(match.state().position()).hasToString("0F00/0011/001H");
        flag(1, 0);
        assertThat(chord(0, 0)).isEmpty();
        assertThat(match.view().outcome(0)).isEqualTo(Outcome.WON);
    }

    @Test
    void aFlagIsNotOpenedAndAnOpenCellIsNotFlagged() {
        start("*../...");
        open(1, 0);
        flag(0, 0);
        assertThat(List.of(open(0, 0), flag(1, 0))).allMatch(Optional::isPresent);
        assertThat(match.state().position()).hasToString("F1H/HHH");
        assertThat(match.state().counter()).isZero();
    }

    @Test
    void aChordNeedsItsFlagsAndLosesWithAWrongOne() {
        start("*../...");
        open(1, 0);
        assertThat(chord(1, 0)).contains("A chord on that 1 needs 1 flag around it, and it has 0.");
        flag(2, 0);
        chord(1, 0);
        assertThat(match.state().hits()).containsExactly(Cell.ORIGIN);
    }

    @Test
    void theLargestCascadeNeedsNoDeepStack() {
        start("*" + ".".repeat(254) + ("/" + ".".repeat(255)).repeat(254));
        open(200, 200);
        assertThat(match.view().outcome(0)).isEqualTo(Outcome.WON);
    }
}
