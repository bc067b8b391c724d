package parlor.mines.solver.guess;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Size;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.mines.solver.EveryLayout;
import parlor.mines.solver.odds.Analysis;

class MoveChooserTest {
    @Property(seed = "1", tries = 300)
    void itPlaysSmallEndgamesPerfectly(@ForAll long seed) {
        Size size = new Size(4, 3);
        Position position = EveryLayout.deal(size, new Rng(seed));
        List<Integer> layouts = EveryLayout.fitting(position);
        if (layouts.size() > 1 && layouts.size() <= 60) {
            int cell = choose(position, Stop.NEVER);
            Map<List<Integer>, Integer> known = new HashMap<>();
            int most = EveryLayout.wins(size, layouts, known);
            assertThat(position.at(cell)).isEqualTo(Position.HIDDEN);
            assertThat(EveryLayout.winsFrom(size, layouts, cell, known)).isEqualTo(most);
        }
    }

    @Test
    void itTakesAnUnavoidableFiftyFiftyBeforeSaferCells() {
        assertThat(choose(expert("H3F", "H6F", "FFF"), Stop.NEVER)).isIn(0, 30);
    }

    @Test
    void stoppedItStillGivesACellThatIsNotRisky() {
        assertThat(choose(expert("2H"), () -> true)).isNotIn(0, 1, 30, 31);
    }

    private static int choose(Position position, Stop stop) {
        return MoveChooser.choose(position, ((Analysis.Exact) Analysis.of(position, Stop.NEVER)).odds(), stop);
    }

    /** An expert board that is hidden but for its top left corner. */
    private static Position expert(String... rows) {
        Setup setup = new Setup(new Size(30, 16), 99);
        byte[] cells = Position.untouched(setup).toArray();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                char shown = rows[y].charAt(x);
                cells[30 * y + x] =
                        shown == 'H' ? Position.HIDDEN : shown == 'F' ? Position.FLAG : (byte) (shown - '0');
            }
        }
        return new Position(setup, cells);
    }
}
