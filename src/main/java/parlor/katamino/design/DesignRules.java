package parlor.katamino.design;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.Result;
import parlor.game.Rules;
import parlor.game.grid.Drawing;
import parlor.game.grid.Size;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceSet;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Shape;

/** A design is kept like a game that never ends, and so has undo and can be resumed. */
public record DesignRules(Design start) implements Rules<Design, DesignMove> {
    private static final int LARGEST_PIECE = 30;

    @Override
    public Result<Design> apply(Design design, int seat, DesignMove move) {
        Shape shape = design.board().shape();
        Cube sides = new Cube(shape.size().width(), shape.size().height(), shape.depth());
        if (move instanceof DesignMove.Paint paint) {
            Set<Cube> cubes = new HashSet<>(shape.cubes());
            if (!cubes.remove(paint.cube())) {
                cubes.add(paint.cube());
            }
            return reshaped(design, sides, cubes, design.set());
        } else if (move instanceof DesignMove.Resize resize) {
            return reshaped(design, resize.sides(), shape.cubes(), design.set());
        } else if (move instanceof DesignMove.Fill) {
            long whole = (long) shape.size().area() * shape.depth();
            return whole > Shape.MOST_CELLS
                    ? tooLarge()
                    : reshaped(
                            design,
                            sides,
                            shape.area() == whole
                                    ? List.of()
                                    : Shape.box(sides.x(), sides.y(), sides.z()).cubes(),
                            design.set());
        } else if (move instanceof DesignMove.Cut cut) {
            return cut(design, sides, design.islandAt(cut.cube()));
        } else if (move instanceof DesignMove.Place place) {
            return place(design, place.pieces());
        } else if (move instanceof DesignMove.Lift lift) {
            return Result.accept(lifted(design, lift.piece()));
        } else if (move instanceof DesignMove.LeaveOut out) {
            Set<String> names = Stream.concat(design.leftOut().stream(), Stream.of(out.piece()))
                    .collect(Collectors.toUnmodifiableSet());
            return Result.accept(new Design(lifted(design, out.piece()).board(), design.set(), design.all(), names));
        }
        return Result.accept(new Design(design.board(), design.set(), design.all(), Set.of()));
    }

    private static Design lifted(Design design, String name) {
        return Piece.named(name, design.all())
                .map(piece -> design.with(design.board().without(piece)))
                .orElse(design);
    }

    private static Result<Design> place(Design design, List<DesignMove.Laid> pieces) {
        Arrangement board = design.board();
        for (DesignMove.Laid laid : pieces) {
            Optional<Placement> placement = Piece.named(laid.piece(), design.pieces())
                    .filter(piece -> laid.spin() < piece.spins().size())
                    .map(piece -> new Placement(
                            piece,
                            laid.spin(),
                            laid.corner().cell(),
                            laid.corner().z()));
            Optional<String> obstacle =
                    placement.isEmpty() ? Optional.of("That piece is not chosen.") : board.obstacle(placement.get());
            if (obstacle.isPresent()) {
                return Result.refuse(obstacle.get());
            }
            board = board.with(placement.orElseThrow());
        }
        return Result.accept(design.with(board));
    }

    private static Result<Design> cut(Design design, Cube sides, List<Cube> island) {
        if (design.set().kinds().size() >= PieceSet.MOST_KINDS) {
            return Result.refuse("A set has at most " + Words.count(PieceSet.MOST_KINDS, "piece") + ".");
        } else if (island.isEmpty() || island.size() > LARGEST_PIECE) {
            return Result.refuse(
                    "Paint a piece of up to " + LARGEST_PIECE + " cells apart from the rest, and point at it.");
        }
        String name = Stream.concat(
                        IntStream.rangeClosed('A', 'Z').mapToObj(Character::toString),
                        IntStream.iterate(1, number -> number + 1)
                                .limit(PieceSet.MOST_KINDS)
                                .mapToObj(number -> "P" + number))
                .filter(free -> design.set().kinds().stream()
                        .noneMatch(kind -> kind.name().equalsIgnoreCase(free)))
                .findFirst()
                .orElseThrow();
        PieceSet more = new PieceSet(
                Stream.concat(design.set().kinds().stream(), Stream.of(new PieceSet.Kind(name, Shape.of(island), 1)))
                        .toList(),
                design.set().oneSided());
        return reshaped(
                design,
                sides,
                design.board().shape().cubes().stream()
                        .filter(cube -> !island.contains(cube))
                        .toList(),
                more);
    }

    private static Result<Design> reshaped(Design design, Cube sides, Collection<Cube> cubes, PieceSet set) {
        if (Math.min(sides.x(), Math.min(sides.y(), sides.z())) < 1
                || Math.max(sides.x(), Math.max(sides.y(), sides.z())) > Drawing.MAX_SIDE) {
            return Result.refuse("Each side of the box is from 1 to " + Drawing.MAX_SIDE + ".");
        }
        List<Cube> inside = cubes.stream()
                .filter(cube -> cube.x() < sides.x() && cube.y() < sides.y() && cube.z() < sides.z())
                .sorted()
                .toList();
        return inside.size() > Shape.MOST_CELLS
                ? tooLarge()
                : Result.accept(design.rebuilt(new Shape(new Size(sides.x(), sides.y()), sides.z(), inside), set));
    }

    private static Result<Design> tooLarge() {
        return Result.refuse("A shape has at most " + Words.count(Shape.MOST_CELLS, "cell") + ".");
    }

    @Override
    public Outcome outcome(Design design, int seat) {
        return Outcome.UNFINISHED;
    }

    @Override
    public boolean canEnd() {
        return false;
    }

    @Override
    public long work(Design before, Design after) {
        return 500L * after.board().shape().area() + 20_000L * after.all().size();
    }

    @Override
    public Notation<DesignMove> notation() {
        return new DesignNotation();
    }
}
