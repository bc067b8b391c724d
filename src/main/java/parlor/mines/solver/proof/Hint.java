package parlor.mines.solver.proof;

import java.util.Optional;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.mines.engine.Position;
import parlor.mines.solver.guess.MoveChooser;
import parlor.mines.solver.odds.Analysis;
import parlor.mines.solver.odds.Odds;

/** The next thing to do in a position. The player's flags are not trusted. */
public sealed interface Hint permits Proof, Hint.Guess, Hint.Unknown {
    record Guess(int cell, double mine) implements Hint {}

    /** The position is past the work limit, and no simple proof was found. */
    record Unknown() implements Hint {}

    static Hint of(Position position, Cell near, Stop stop) {
        return of(position, odds(position, stop), near, stop);
    }

    static Hint of(Position position, Optional<Odds> odds, Cell near, Stop stop) {
        ProofFinder finder = new ProofFinder(position, odds, stop);
        Optional<Proof> proof = finder.simplest(cell -> position.at(cell) == Position.FLAG, near)
                .or(() -> finder.simplest(cell -> true, near));
        if (proof.isPresent() || odds.isEmpty()) {
            return proof.isPresent() ? proof.get() : new Unknown();
        }
        int guess = MoveChooser.choose(position.withoutFlags(), odds.get(), stop);
        return new Guess(guess, odds.get().mine(guess));
    }

    /** The exact odds with the player's flags ignored, or empty if they exceed the work limit. */
    static Optional<Odds> odds(Position position, Stop stop) {
        return Analysis.of(position.withoutFlags(), stop).exactOdds();
    }
}
