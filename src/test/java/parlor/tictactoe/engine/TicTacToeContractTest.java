package parlor.tictactoe.engine;

import java.util.stream.Stream;
import parlor.game.grid.Cell;
import parlor.testing.RulesContract;

class TicTacToeContractTest extends RulesContract {
    @Override
    protected Stream<Case<?, ?>> games() {
        return Stream.of(new Case<>(TicTacToeRules.CLASSIC, 2, (state, rng) -> new Cell(rng.below(4), rng.below(4))));
    }
}
