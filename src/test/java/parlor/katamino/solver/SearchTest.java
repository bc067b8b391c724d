package parlor.katamino.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.game.grid.Cell;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceList;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;
import parlor.testing.Reference;

class SearchTest {
    private static Search search(String pieces) {
        Puzzle puzzle = Puzzle.of(PieceList.parse(pieces));
        return new Search(puzzle.start(), puzzle.pieces());
    }

    private static boolean runToSolution(Search search) {
        while (search.next().isPresent()) {
            if (search.solved()) {
                return true;
            }
        }
        return false;
    }

    @ParameterizedTest
    @CsvSource({"I, 1", "L, 0", "LVP, 4", "LYTPW, 8"})
    void goesOnThroughEveryTiling(String pieces, int tilings) {
        Search search = search(pieces);
        Set<List<String>> found = new HashSet<>();
        while (runToSolution(search)) {
            assertThat(found.add(search.arrangement().rows())).isTrue();
        }
        assertThat(found).hasSize(tilings);
    }

    @Test
    void aPlacementThatCutsOffARegionIsShownAndTakenBack() {
        Search search = search("UPF");
        Placement first = new Placement(Piece.U, 0, Cell.ORIGIN);
        assertThat(search.next()).contains(new Step.Place(1, first));
        assertThat(search.next()).contains(new Step.Remove(2, first, Step.Cause.CUT_OFF, 1));
    }

    @Test
    void scanningAlongTheShortSideSolvesTwelvePiecesQuickly() {
        Search search = search("all");
        assertThat(runToSolution(search)).isTrue();
        assertThat(search.steps()).isLessThan(25_000);
    }

    @Test
    void solvesJustTheSetsThatTheReferenceSaysAreSolvable() throws IOException {
        for (String[] row : Reference.table("katamino/sets.tsv")) {
            assertThat(runToSolution(search(row[0]))).as(row[0]).isEqualTo(!row[1].equals("0"));
        }
    }
}
