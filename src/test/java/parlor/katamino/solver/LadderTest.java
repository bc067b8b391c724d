package parlor.katamino.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.solver.tiling.Tiler;

class LadderTest {
    private static double totalDifficulty(Ladder level) {
        double total = 0;
        for (int seed = 0; seed < 5; seed++) {
            List<Piece> order = level.deal(new Rng(seed));
            assertThat(order).containsExactlyInAnyOrderElementsOf(Piece.ALL);
            for (int pieces = 3; pieces <= order.size(); pieces++) {
                long tilings = Tiler.of(Puzzle.of(order.subList(0, pieces)))
                        .count(Stop.NEVER)
                        .tilings();
                assertThat(tilings).isPositive();
                total += Ladder.difficulty(pieces, tilings);
            }
        }
        return total;
    }

    @Test
    void everyRungIsSolvableAndTheLevelsAreInOrder() {
        assertThat(Stream.of(Ladder.values()).map(LadderTest::totalDifficulty).toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void aSeedGivesOneLadder() {
        assertThat(Ladder.HARD.deal(new Rng(1)))
                .isEqualTo(Ladder.HARD.deal(new Rng(1)))
                .isNotEqualTo(Ladder.HARD.deal(new Rng(2)));
    }
}
