package parlor.mines.view;

import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalInt;
import parlor.game.grid.Cell;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.Position;
import parlor.mines.solver.odds.Odds;
import parlor.mines.solver.proof.Hint;
import parlor.mines.solver.proof.Proof;
import parlor.ui.draw.Look;

/** Chooses each cell's tile: the plain one, or one that shows the odds or a hint. */
final class Overlay {
    private final Minefield field;
    private final Optional<Odds> odds;
    private final Look look;
    private final BitSet lit = new BitSet();
    private final BitSet forced = new BitSet();
    private final OptionalInt answer;
    private final boolean guess;

    /** @param showsCell whether the hint's cell is marked, and not only the numbers that prove it */
    Overlay(Minefield field, Optional<Odds> odds, Optional<Hint> hint, boolean showsCell, Look look) {
        this.field = field;
        this.odds = odds;
        this.look = look;
        Hint given = hint.orElseGet(Hint.Unknown::new);
        if (given instanceof Proof proof) {
            proof.numbers().forEach(lit::set);
            if (showsCell) {
                proof.mines().forEach(forced::set);
            }
        }
        this.answer = showsCell ? cellOf(given) : OptionalInt.empty();
        this.guess = given instanceof Hint.Guess;
    }

    Tile tile(Cell cell) {
        Position position = field.position();
        int index = position.size().index(cell);
        boolean flagged = position.at(index) == Position.FLAG;
        if (field.lost()) {
            return LostTiles.of(field, cell, look);
        } else if (position.isOpen(index)) {
            return lit.get(index) ? Tile.of(position, cell).lit() : Tile.of(position, cell);
        } else if (field.won()) {
            return Tile.cleared(cell);
        } else if (isAnswer(index)) {
            return answerTile(flagged);
        } else if (forced.get(index) && !flagged) {
            return Tile.mine(cell);
        }
        return odds.isPresent() ? weighed(odds.get(), cell, index, flagged) : Tile.of(position, cell);
    }

    /** The cursor hides a cell's odds, which the message gives in full. A hint keeps its colours, and so does a lost board. */
    Tile underCursor(Cell cell) {
        Tile tile = tile(cell);
        if (field.lost()) {
            return new Tile('›', tile.sign(), '‹', tile.style());
        }
        boolean recolour = !isAnswer(field.position().size().index(cell));
        return (tile.isOdds() ? Tile.covered(cell) : tile).underCursor(recolour, look);
    }

    private static OptionalInt cellOf(Hint hint) {
        if (hint instanceof Proof proof) {
            return OptionalInt.of(proof.cell());
        }
        return hint instanceof Hint.Guess best ? OptionalInt.of(best.cell()) : OptionalInt.empty();
    }

    private boolean isAnswer(int index) {
        return answer.isPresent() && answer.getAsInt() == index;
    }

    private Tile answerTile(boolean flagged) {
        return guess ? Tile.guess() : Tile.safe(flagged);
    }

    private Tile weighed(Odds exact, Cell cell, int index, boolean flagged) {
        if (exact.isSafe(index)) {
            return Tile.safe(flagged);
        } else if (exact.isMine(index) && !flagged) {
            return Tile.mine(cell);
        } else if (flagged || !field.position().touchesOpen(index)) {
            return Tile.of(field.position(), cell);
        }
        return Tile.odds(exact.mine(index), cell, look);
    }
}
