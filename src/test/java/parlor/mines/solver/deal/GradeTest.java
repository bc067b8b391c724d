package parlor.mines.solver.deal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Setup;
import parlor.testing.Player;
import parlor.testing.Run;

class GradeTest {
    @ParameterizedTest
    @CsvSource({
        "6, 6, 7, 40",
        "9, 9, 10, 40",
        "9, 9, 25, 15",
        "20, 4, 14, 15",
        "16, 16, 40, 8",
        "30, 16, 99, 5",
        "30, 16, 20, 2"
    })
    void aBoardNeedsJustWhatItsGradeSays(int width, int height, int mines, int boards) {
        Setup setup = new Setup(new Size(width, height), mines);
        Rng rng = new Rng(mines);
        for (Grade grade : Grade.values()) {
            for (int board = 0; board < boards; board++) {
                Cell start = setup.size().cell(rng.below(setup.size().area()));
                Layout layout =
                        NoGuess.deal(setup, start, grade, rng, Stop.NEVER).orElseThrow();
                assertThat(layout.mineCount()).isEqualTo(mines);
                assertThat(layout.number(setup.size().index(start))).isZero();
                assertThat(GradeProver.grade(layout, start))
                        .as("%s from %s", layout, start)
                        .contains(grade);
            }
        }
    }

    @Test
    void aGradeThatCannotBeHadIsSaid() {
        Run.of("mines generate --width 4 --height 4 --mines 1 --grade hard").assertRefused("found no hard 4x4 board");
        Player.running("mines --width 3 --height 3 --mines 1 --grade medium")
                .press("Space")
                .sees("3x3, medium", "No medium board was found");
    }

    @Test
    void theMenuOffersTheGrades() {
        Player.running("--seed 1")
                .press("Tab Down Left")
                .sees("--grade hard")
                .press("Enter")
                .sees("20x20, hard");
    }
}
