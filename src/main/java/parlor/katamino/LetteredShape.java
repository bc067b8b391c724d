package parlor.katamino;

import java.util.List;
import java.util.function.Function;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Shape;
import parlor.katamino.engine.Sketch;
import parlor.katamino.solver.StepBudget;
import parlor.katamino.solver.tiling.Impossibility;
import parlor.katamino.solver.tiling.Tiler;

/**
 * Reads a drawing of pieces' letters and dots. On a puzzle card the letters are laid, and the dots are to be filled. In a
 * printed solution the letters are the whole shape, and the dots lie outside it.
 */
final class LetteredShape {
    private LetteredShape() {}

    /** Returns it with "#" for each cell to fill. A blank in the drawing is outside the shape, whichever it is. */
    static Sketch read(Sketch drawn, Function<Boolean, List<Piece>> pieces, List<Piece> named, int holes) {
        Sketch card = drawn.redrawn(sign -> sign == '.' ? '#' : sign).redrawn(sign -> sign == ' ' ? '.' : sign);
        Sketch solution = card.redrawn(sign -> sign == '.' || sign == '#' ? '.' : '#');
        for (Piece piece : pieces.apply(solution.isSolid())) {
            int cells = drawn.cubes(sign -> sign == piece.letter()).size();
            if (cells != 0 && cells != piece.area()) {
                throw new BadInputException("piece " + piece.letter() + " has " + Words.count(cells, "cell") + ", not "
                        + piece.area() + ": give one solution, or draw the shape with #");
            }
        }
        List<Cube> dots = drawn.cubes(sign -> sign == '.');
        List<Piece> others = pieces.apply(card.isSolid()).stream()
                .filter(piece -> Piece.named(piece.name(), named).isPresent())
                .filter(piece -> drawn.cubes(sign -> sign == piece.letter()).isEmpty())
                .toList();
        if (dots.size() <= holes || others.isEmpty()) {
            return solution;
        }
        Arrangement rest = new Arrangement(Shape.of(dots), holes, List.of());
        boolean addsUp = card.cubes().size() <= Shape.MOST_CELLS
                && Impossibility.of(rest, others).isEmpty();
        boolean takesAll = rest.toCover() == Piece.area(others);
        // A solution is printed in the smallest box that holds it.
        Shape whole = Shape.of(card.cubes());
        Shape lettered = Shape.of(solution.cubes());
        boolean tight = whole.size().equals(lettered.size()) && whole.depth() == lettered.depth();
        if (addsUp && !tight) {
            return card;
        }
        StepBudget budget = new StepBudget(StepBudget.ONE_ANSWER, Stop.NEVER);
        boolean fillable = addsUp && Tiler.of(rest, others).first(budget).isPresent();
        if (fillable && takesAll) {
            return card;
        } else if (tight && !takesAll && !fillable && !budget.spent()) {
            return solution;
        }
        throw new BadInputException("it may be a puzzle card with " + Words.count(dots.size(), "dot")
                + " to fill, or a solution whose letters are the whole shape: draw the cells to fill with #");
    }
}
