package parlor.katamino.solver.tiling;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import parlor.base.Words;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Piece;

/** Proves by counting alone that a puzzle has no solution. */
public final class Impossibility {
    private Impossibility() {}

    /** The reason, as a clause, if the pieces' cells or a chequerboard's colours rule out every solution. */
    public static Optional<String> of(Arrangement board, List<Piece> pieces) {
        List<Piece> unused = board.unused(pieces);
        int toCover = board.toCover();
        if (Piece.area(unused) < toCover) {
            return Optional.of("there are " + Words.count(toCover, "cell") + " to cover, and the pieces have only "
                    + Piece.area(unused));
        }
        BigInteger areas = BigInteger.ONE;
        for (Piece piece : unused) {
            areas = areas.or(areas.shiftLeft(piece.area()));
        }
        if (toCover < 0 || !areas.testBit(toCover)) {
            return Optional.of("no choice of the pieces covers exactly " + Words.count(toCover, "cell"));
        }

        Set<Cube> taken = board.occupants().keySet();
        int excess = excess(board.shape().cubes().stream()
                .filter(cube -> !taken.contains(cube))
                .toList());
        List<Piece> inHand = EmptyCells.inHand(board, pieces);
        // Bit number "middle" stands for an excess of 0.
        int middle = Piece.area(inHand);
        BigInteger excesses = BigInteger.ONE.shiftLeft(middle);
        for (Piece piece : inHand) {
            int own = excess(piece.spins().get(0).cubes());
            BigInteger ifLeftOut = Piece.area(unused) > toCover && !piece.isHole() ? excesses : BigInteger.ZERO;
            excesses = excesses.shiftLeft(own).or(excesses.shiftRight(own)).or(ifLeftOut);
        }
        if (excesses.testBit(middle + excess)) {
            return Optional.empty();
        }
        String colours =
                excess == 0 ? "as many dark cells as light" : Words.count(excess, "more cell") + " of one colour";
        return Optional.of(
                "coloured like a chequerboard, the shape has " + colours + ", and the pieces cannot match that");
    }

    /** How many more are of one chequerboard colour than of the other. */
    static int excess(List<Cube> cubes) {
        return Math.abs(cubes.stream().mapToInt(Cube::colour).sum());
    }
}
