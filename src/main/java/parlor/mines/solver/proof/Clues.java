package parlor.mines.solver.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.mines.engine.Position;
import parlor.mines.solver.odds.Clue;

/** What a position's numbers say of the cells that are still unknown. The mine total plays no part. */
public final class Clues {
    private final Position position;
    private final Map<Integer, Clue> bySource = new LinkedHashMap<>();

    private Clues(Position position, Stream<Clue> clues) {
        this.position = position;
        clues.filter(clue -> clue.cells().length > 0).forEach(clue -> bySource.put(clue.source(), clue));
    }
    /** With no flag trusted. */
    public static Clues of(Position position) {
        return of(position, IntStream.range(0, position.size().area()));
    }

    /** Only the numbers that are at most so many rows and columns from a cell. */
    static Clues around(Position position, int cell, int reach) {
        Size size = position.size();
        Cell centre = size.cell(cell);
        return of(
                position,
                IntStream.rangeClosed(Math.max(0, centre.y() - reach), Math.min(size.height() - 1, centre.y() + reach))
                        .flatMap(y -> IntStream.rangeClosed(
                                        Math.max(0, centre.x() - reach), Math.min(size.width() - 1, centre.x() + reach))
                                .map(x -> y * size.width() + x)));
    }

    private static Clues of(Position position, IntStream cells) {
        return new Clues(
                position,
                cells.filter(position::isOpen)
                        .mapToObj(source -> new Clue(
                                source,
                                IntStream.of(position.size().neighbours(source))
                                        .filter(cell -> !position.isOpen(cell))
                                        .toArray(),
                                position.at(source))));
    }
    /** With these mines subtracted. */
    public Clues less(IntPredicate mine) {
        return knowing(mine, cell -> false);
    }

    Clues knowing(IntPredicate mine, IntPredicate safe) {
        return new Clues(
                position,
                all().map(clue -> new Clue(
                        clue.source(),
                        IntStream.of(clue.cells())
                                .filter(mine.or(safe).negate())
                                .toArray(),
                        clue.mines()
                                - (int) IntStream.of(clue.cells()).filter(mine).count())));
    }
    /** Only the numbers in these cells. */
    public Clues only(IntPredicate source) {
        return new Clues(position, all().filter(clue -> source.test(clue.source())));
    }
    /** The cells that one number alone shows to be mines. */
    public BitSet plainMines() {
        BitSet mines = new BitSet();
        all().filter(Clue::allMines)
                .flatMapToInt(clue -> IntStream.of(clue.cells()))
                .forEach(mines::set);
        return mines;
    }
    /** Whether some number decides its cells by itself. */
    public boolean hasPlainMove() {
        return all().anyMatch(clue -> clue.mines() == 0 || clue.allMines());
    }

    public boolean provesSafe(int cell) {
        return !ProofByContradiction.ofSafety(cell, this::touching).isEmpty();
    }
    /** The longest patterns first. One that is a part of a longer one is left out. */
    public List<Sighting> sightings() {
        List<Sighting> found = new ArrayList<>();
        NumberPattern[] patterns = NumberPattern.values();
        for (int index = patterns.length - 1; index >= 0; index--) {
            for (Clue clue : bySource.values()) {
                for (Direction along : Direction.CLOCKWISE) {
                    Sighting.at(this, clue, patterns[index], along)
                            .filter(seen -> found.stream()
                                    .noneMatch(longer -> longer.numbers().containsAll(seen.numbers())))
                            .ifPresent(found::add);
                }
            }
        }
        return found;
    }

    Position position() {
        return position;
    }

    Stream<Clue> all() {
        return bySource.values().stream();
    }

    @Nullable
    Clue at(int source) {
        return bySource.get(source);
    }

    List<Clue> touching(int cell) {
        return Arrays.stream(position.size().neighbours(cell))
                .mapToObj(bySource::get)
                .filter(Objects::nonNull)
                .toList();
    }
}
