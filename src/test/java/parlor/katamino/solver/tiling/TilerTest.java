package parlor.katamino.solver.tiling;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.grid.Symmetry;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceList;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Shape;
import parlor.katamino.solver.Search;
import parlor.testing.Reference;
import parlor.testing.Run;

class TilerTest {
    /** Every tiling by the watched search, and the distinct ones by their least picture. */
    private static Count slowly(Puzzle puzzle) {
        Search search = new Search(puzzle.start(), puzzle.pieces());
        Set<String> distinct = new HashSet<>();
        long tilings = 0;
        while (search.next().isPresent()) {
            if (search.solved()) {
                tilings++;
                distinct.add(Stream.of(Symmetry.values())
                        .map(symmetry -> picture(search.arrangement(), symmetry))
                        .min(String::compareTo)
                        .orElseThrow());
            }
        }
        return new Count(tilings, distinct.size());
    }

    private static String picture(Arrangement solution, Symmetry symmetry) {
        return solution.owners().entrySet().stream()
                .map(owned -> symmetry.apply(owned.getKey(), solution.shape().size()) + "" + owned.getValue())
                .sorted()
                .collect(Collectors.joining());
    }

    @Property(seed = "1", tries = 300)
    void agreesWithTheSlowSearchOnRandomShapes(@ForAll long seed) {
        Rng rng = new Rng(seed);
        Size box = new Size(4 + rng.below(4), 4 + rng.below(3));
        Symmetry symmetry = rng.pick(List.of(Symmetry.SAME, Symmetry.HALF, Symmetry.MIRROR));
        Set<Cell> cells = new HashSet<>(box.cells());
        while (cells.size() % Piece.CELLS != 0 || cells.size() > 35) {
            Cell hole = box.clamp(new Cell(rng.below(box.width() + 4) - 2, rng.below(box.height() + 4) - 2));
            cells.removeAll(List.of(hole, symmetry.apply(hole, box)));
        }
        List<Piece> pieces = new ArrayList<>(Piece.ALL);
        for (int keep = Math.max(1, cells.size() / Piece.CELLS) + rng.below(4); pieces.size() > keep; ) {
            pieces.remove(rng.below(pieces.size()));
        }
        Puzzle puzzle =
                new Puzzle(Shape.flat(cells.isEmpty() ? Piece.X.spins().get(0).cells() : cells), pieces);
        assertThat(Tiler.of(puzzle).count(Stop.NEVER)).as(puzzle.toString()).isEqualTo(slowly(puzzle));
    }

    @ParameterizedTest
    @CsvSource({
        "#####, I, 1, 1",
        ".#./###/.#., all, 1, 1",
        "#####/.###./.#.#., IU, 1, 1",
        "#####/...../#####, all, 0, 0",
        "##.##/#...#/##.##, all, 0, 0",
        "#####/...../##.../###.., all, 1, 1",
        "#.#########, all, 0, 0"
    })
    void smallShapes(String drawing, String pieces, long tilings, long distinct) {
        assertThat(Tiler.of(new Puzzle(Shape.drawn(drawing), PieceList.parse(pieces)))
                        .count(Stop.NEVER))
                .isEqualTo(new Count(tilings, distinct));
    }

    @ParameterizedTest
    @CsvSource({"20, 3, 1, 2", "3, 20, 1, 2", "10, 6, 1, 2339", "6, 10, 4, 2339"})
    void rectanglesEitherWayUpOnAnyThreads(int width, int height, int threads, int distinct) {
        JsonObject count = Run.of(
                        "katamino count --json --width " + width + " --height " + height + " --threads " + threads)
                .json()
                .get(0);
        assertThat(List.of(count.getInt("tilings"), count.getInt("distinct"))).containsExactly(4 * distinct, distinct);
    }

    @Test
    void matchesEveryReferenceBoard() throws IOException {
        for (String[] row : Reference.table("katamino/boards.tsv")) {
            JsonObject count = Run.of("katamino count --json --pieces " + row[1] + " --board "
                            + Reference.path("katamino/boards/" + row[0]))
                    .json()
                    .get(0);
            assertThat(count.getInt("tilings") + " " + count.getInt("distinct"))
                    .as(row[0])
                    .isEqualTo(row[2] + " " + row[3]);
        }
    }

    @Test
    void matchesEveryReferenceSet() throws IOException {
        List<String> expected = Reference.table("katamino/sets.tsv").stream()
                .map(row -> String.join(" ", row))
                .toList();
        assertThat(Run.of("katamino sets")
                        .out()
                        .lines()
                        .skip(1)
                        .map(line -> line.replaceAll(" +", " "))
                        .toList())
                .isEqualTo(expected);
    }
}
