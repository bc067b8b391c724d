package parlor.mines.engine;

import java.util.List;
import java.util.stream.Stream;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.testing.RulesContract;

class MinesContractTest extends RulesContract {
    @Override
    protected Stream<Case<?, ?>> games() {
        return Stream.of(new Case<>(new MinesRules(new Setup(new Size(6, 4), 4), FirstClick.OPEN), 1, (state, rng) -> {
            Cell cell = new Cell(rng.below(7), rng.below(5));
            return rng.pick(List.of(new MinesMove.Open(cell), new MinesMove.Flag(cell), new MinesMove.Chord(cell)));
        }));
    }
}
