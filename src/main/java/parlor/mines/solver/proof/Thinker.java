package parlor.mines.solver.proof;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Position;
import parlor.mines.solver.odds.Clue;
import parlor.mines.solver.odds.Odds;

/**
 * Follows a player through a game, and finds the simplest thought that each of their moves needed. What an earlier thought has
 * shown is remembered, as the player would. It never looks at flags, nor at where the mines lie.
 */
public final class Thinker {
    /** How far from a cell the numbers of a pattern can lie. */
    private static final int REACH = 4;

    private static final int CELLS_OF_A_CORNER = 5;

    private final BitSet mines = new BitSet();
    private final BitSet safe = new BitSet();

    public boolean knowsMine(int cell) {
        return mines.get(cell);
    }

    /** What decides a cell that is not open. If nothing does, or that is past the work limit, it is a guess. */
    public Inference about(Position position, int cell, Stop stop) {
        Inference found = byOneNumber(position, cell)
                .or(() -> nearby(position, cell))
                .orElseGet(() -> fromAfar(position, cell, stop));
        found.mines().forEach(mines::set);
        found.safe().forEach(safe::set);
        return found;
    }

    private Optional<Inference> byOneNumber(Position position, int cell) {
        for (int source : position.size().neighbours(cell)) {
            if (position.isOpen(source)) {
                List<Integer> known = new ArrayList<>();
                List<Integer> unknown = new ArrayList<>();
                List<Integer> clear = new ArrayList<>();
                for (int neighbour : position.size().neighbours(source)) {
                    if (mines.get(neighbour)) {
                        known.add(neighbour);
                    } else if (!position.isOpen(neighbour)) {
                        (safe.get(neighbour) ? clear : unknown).add(neighbour);
                    }
                }
                if (known.size() == position.at(source)) {
                    clear.addAll(unknown);
                } else if (known.size() + unknown.size() == position.at(source)) {
                    known.addAll(unknown);
                } else {
                    continue;
                }
                return Optional.of(new Inference(Reasoning.ONE_NUMBER, false, List.of(source), known, clear));
            }
        }
        return Optional.empty();
    }

    /** A thought that decides the cell itself goes before one from which it follows by single numbers. */
    private Optional<Inference> nearby(Position position, int cell) {
        Clues clues = settle(Clues.around(position, cell, REACH), mines, safe);
        if (mines.get(cell) || safe.get(cell)) {
            Inference remembered = new Inference(Reasoning.ONE_NUMBER, false, List.of(), List.of(), List.of());
            return byOneNumber(position, cell).or(() -> Optional.of(remembered.deciding(cell, mines.get(cell))));
        }
        List<Inference> thoughts = thoughts(clues);
        Optional<Inference> direct =
                thoughts.stream().filter(thought -> thought.decides(cell)).findFirst();
        if (direct.isPresent()) {
            return direct;
        }
        for (Inference thought : thoughts) {
            BitSet mined = new BitSet();
            BitSet clear = new BitSet();
            thought.mines().forEach(mined::set);
            thought.safe().forEach(clear::set);
            settle(clues, mined, clear);
            if (mined.get(cell) || clear.get(cell)) {
                return Optional.of(thought.deciding(cell, mined.get(cell)));
            }
        }
        return Optional.empty();
    }

    private Inference fromAfar(Position position, int cell, Stop stop) {
        Odds odds = Hint.odds(position, stop).orElse(null);
        if (odds == null || !odds.isCertain(cell)) {
            return Inference.NONE;
        } else if (odds.isMine(cell)) {
            return new Inference(Reasoning.CHAIN, false, List.of(), List.of(cell), List.of());
        }
        Clues clues = Clues.of(position).knowing(mines::get, safe::get);
        List<Clue> chain = ProofByContradiction.ofSafety(cell, clues::touching);
        Reasoning kind = chain.isEmpty() ? Reasoning.MINE_COUNT : Reasoning.CHAIN;
        if (chain.size() <= 3 && chain.stream().anyMatch(clue -> isCorner(clue, position))) {
            kind = Reasoning.CORNER;
        }
        return new Inference(kind, false, chain.stream().map(Clue::source).toList(), List.of(), List.of(cell));
    }

    /** Adds to the two sets all that follows from one number at a time, and returns the clues that are left. */
    public static Clues settle(Clues given, BitSet mines, BitSet safe) {
        Clues clues = given.knowing(mines::get, safe::get);
        while (clues.hasPlainMove()) {
            clues.all()
                    .filter(clue -> clue.mines() == 0 || clue.allMines())
                    .forEach(clue -> IntStream.of(clue.cells()).forEach((clue.allMines() ? mines : safe)::set));
            clues = clues.knowing(mines::get, safe::get);
        }
        return clues;
    }

    /** What the named patterns and each pair of numbers decide. The clues must leave no move that one number alone gives. */
    public static List<Inference> thoughts(Clues clues) {
        List<Inference> named = clues.sightings().stream().map(Inference::of).toList();
        List<Inference> found = new ArrayList<>(
                named.stream().filter(seen -> seen.numbers().size() > 2).toList());
        for (Clue filled : clues.all().toList()) {
            IntStream.of(filled.cells())
                    .boxed()
                    .flatMap(cell -> clues.touching(cell).stream())
                    .distinct()
                    .filter(other -> other.mines() - other.cellsOutside(filled).count() == filled.mines())
                    .map(forcing -> ofPair(forcing, filled, clues.position(), named))
                    .filter(pair -> pair.mines().size() + pair.safe().size() > 0)
                    .forEach(found::add);
        }
        return found;
    }

    private static Inference ofPair(Clue forcing, Clue filled, Position position, List<Inference> named) {
        List<Integer> numbers = List.of(forcing.source(), filled.source());
        List<Integer> safe = filled.cellsOutside(forcing).boxed().toList();
        Reasoning kind;
        if (filled.cells().length - safe.size() == 3) {
            kind = Reasoning.TRIANGLE;
        } else if (isHole(filled, forcing, position.size()) || isHole(forcing, filled, position.size())) {
            kind = Reasoning.HOLE;
        } else if (isCorner(filled, position) || isCorner(forcing, position)) {
            kind = Reasoning.CORNER;
        } else {
            kind = named.stream()
                    .filter(seen -> seen.numbers().containsAll(numbers))
                    .map(Inference::kind)
                    .findFirst()
                    .orElse(Reasoning.TWO_NUMBERS);
        }
        boolean reduced =
                forcing.mines() != position.at(forcing.source()) || filled.mines() != position.at(filled.source());
        return new Inference(
                kind, reduced, numbers, forcing.cellsOutside(filled).boxed().toList(), safe);
    }

    /** Whether the number stands in a wall, between two unknown cells that the other touches too, and has more beyond. */
    private static boolean isHole(Clue inWall, Clue behind, Size size) {
        Cell at = size.cell(inWall.source());
        return inWall.cellsOutside(behind).findAny().isPresent()
                && Stream.of(new Cell(1, 0), new Cell(0, 1))
                        .anyMatch(step -> Stream.of(at.plus(step), at.minus(step))
                                .allMatch(side -> size.contains(side)
                                        && inWall.covers(size.index(side))
                                        && behind.covers(size.index(side))));
    }

    /** Whether the number stands on the corner of an open area: two of its sides and the diagonal between them are open. */
    private static boolean isCorner(Clue clue, Position position) {
        Size size = position.size();
        Cell at = size.cell(clue.source());
        return clue.cells().length == CELLS_OF_A_CORNER
                && Stream.of(new Cell(1, 1), new Cell(1, -1), new Cell(-1, 1), new Cell(-1, -1))
                        .anyMatch(inward -> Stream.of(at.plus(inward), at.plus(inward.x(), 0), at.plus(0, inward.y()))
                                .allMatch(cell -> size.contains(cell) && !clue.covers(size.index(cell))));
    }
}
