package parlor.katamino.solver.tiling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Freedom;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceSet;
import parlor.katamino.engine.Shape;
import parlor.katamino.engine.Turn;
import parlor.katamino.solver.Search;
import parlor.katamino.solver.StepBudget;

class ExactCoverTilerTest {
    private static final List<String> FORMS = List.of(
            "#",
            "##",
            "###",
            "##/#.",
            "##/##",
            "###/#..",
            "###/..#",
            "##./.##",
            ".##/##.",
            "###/.#.",
            "##/#.|.#/..",
            "##/#.|../#.",
            "##/#.|#./..");

    /** A part of a cut board. */
    private record Part(Set<Cube> cubes, boolean hole) {}

    private static Count count(Arrangement board, List<Piece> pieces) {
        return new ExactCoverTiler(board, pieces).count(Stop.NEVER);
    }

    /** Tries every piece in every place on the first empty cell, and keeps each way of cutting the board once. */
    private static void cutSlowly(List<Cube> empty, List<Piece> inHand, Set<Part> parts, Set<Set<Part>> found) {
        if (empty.isEmpty() && inHand.stream().noneMatch(Piece::isHole)) {
            found.add(Set.copyOf(parts));
        }
        Set<Part> tried = new HashSet<>();
        for (Piece piece : empty.isEmpty() ? List.<Piece>of() : inHand) {
            for (Shape spin : piece.spins()) {
                Part part = new Part(
                        spin.cubes().stream()
                                .map(cube -> cube.minus(spin.cubes().get(0)).plus(empty.get(0)))
                                .collect(Collectors.toSet()),
                        piece.isHole());
                if (empty.containsAll(part.cubes()) && tried.add(part)) {
                    parts.add(part);
                    cutSlowly(
                            empty.stream()
                                    .filter(cube -> !part.cubes().contains(cube))
                                    .toList(),
                            inHand.stream().filter(other -> other != piece).toList(),
                            parts,
                            found);
                    parts.remove(part);
                }
            }
        }
    }

    private static Count countSlowly(Arrangement board, List<Piece> pieces) {
        Set<Set<Part>> tilings = new HashSet<>();
        cutSlowly(board.shape().cubes(), EmptyCells.inHand(board, pieces), new HashSet<>(), tilings);
        List<Turn> turns = Turn.all().stream()
                .filter(turn -> board.shape().transformed(turn).equals(board.shape()))
                .toList();
        Set<Set<Part>> seen = new HashSet<>();
        long distinct = 0;
        for (Set<Part> tiling : tilings) {
            if (!seen.contains(tiling)) {
                distinct++;
                for (Turn turn : turns) {
                    Cube corner = Cube.cornerOf(
                            board.shape().cubes().stream().map(turn::apply).toList());
                    seen.add(tiling.stream()
                            .map(part -> new Part(
                                    part.cubes().stream()
                                            .map(cube -> turn.apply(cube).minus(corner))
                                            .collect(Collectors.toSet()),
                                    part.hole()))
                            .collect(Collectors.toSet()));
                }
            }
        }
        return new Count(tilings.size(), distinct);
    }

    @Test
    void randomSmallPuzzlesAgreeWithASlowSolver() {
        Rng rng = new Rng(1);
        int solvable = 0;
        for (int round = 0; round < 400; round++) {
            Freedom freedom = List.of(Freedom.values()).get(round % 3);
            List<Cube> cubes = new ArrayList<>((freedom == Freedom.SPACE
                            ? Shape.box(2, 2, 2 + rng.below(2))
                            : Shape.rectangle(2 + rng.below(3), 2 + rng.below(2)))
                    .cubes());
            if (rng.below(3) == 0) {
                cubes.remove(rng.below(cubes.size()));
            }
            int holes = round % 4 == 0 ? rng.below(cubes.size()) : rng.below(4) / 2 * rng.below(3);
            Arrangement board = new Arrangement(Shape.of(cubes), holes, List.of());
            List<PieceSet.Kind> kinds = new ArrayList<>();
            while (Piece.area(new PieceSet(kinds, false).pieces(freedom))
                    < board.toCover() + (round % 8 == 0 ? 3 : 0)) {
                kinds.add(new PieceSet.Kind("p" + kinds.size(), Shape.drawn(rng.pick(FORMS)), 1 + rng.below(4) / 3));
            }
            List<Piece> pieces = new PieceSet(kinds, false).pieces(freedom);
            Count expected = countSlowly(board, pieces);
            assertThat(count(board, pieces)).as("%s by %s", board, kinds).isEqualTo(expected);
            List<Arrangement> solutions = new ArrayList<>();
            Tiler.of(board, pieces).solutions(solutions::add, Stop.NEVER);
            assertThat(solutions)
                    .hasSize((int) expected.distinct())
                    .allMatch(solution -> solution.occupants().size() == board.toCover());
            assertThat(Tiler.of(board, pieces).first(Stop.NEVER).isPresent()).isEqualTo(expected.tilings() > 0);
            Search watched = new Search(board, pieces);
            long seen = 0;
            while (watched.next().isPresent()) {
                seen += watched.solved() ? 1 : 0;
            }
            assertThat(seen).isEqualTo(expected.tilings());
            solvable += expected.tilings() > 0 ? 1 : 0;
        }
        assertThat(solvable).isGreaterThan(100);
    }

    @Test
    void holesCostNoSteps() {
        Arrangement board = new Arrangement(Shape.rectangle(40, 25), 995, List.of());
        // F has eight spins, each in a box of 3x3, and no place is its own image.
        int places = 8 * 38 * 23;
        assertThat(Tiler.of(board, List.of(Piece.F)).count(new StepBudget(100, Stop.NEVER)))
                .isEqualTo(new Count(places, places / 4));
        List<Piece> soma = PieceSet.builtIn("soma").orElseThrow().pieces(Freedom.SPACE);
        assertThat(Tiler.of(new Arrangement(Shape.box(10, 10, 10), 973, List.of()), soma)
                        .first(new StepBudget(100, Stop.NEVER)))
                .hasValueSatisfying(solution -> assertThat(solution.occupants()).hasSize(27));
    }

    @Test
    void theFastCaseGivesTheSameCounts() {
        Arrangement board = new Arrangement(Shape.rectangle(15, 4), List.of());
        assertThat(count(board, Piece.ALL))
                .isEqualTo(new PentominoTiler(board, Piece.ALL).count(Stop.NEVER))
                .isEqualTo(new Count(1472, 368));
    }

    @Test
    void aMirrorImageOfASomaCubeSwapsTwoPieces() {
        assertThat(count(
                        new Arrangement(Shape.box(3, 3, 3), List.of()),
                        PieceSet.builtIn("soma").orElseThrow().pieces(Freedom.SPACE)))
                .isEqualTo(new Count(11_520, 240));
    }

    @Test
    void repeatedPiecesFillABoardOfMoreThan64Cells() {
        List<Piece> squares = new PieceSet(
                        List.of(
                                new PieceSet.Kind("O", Shape.drawn("##/##"), 40),
                                new PieceSet.Kind("I", Shape.drawn("##"), 2)),
                        false)
                .pieces(Freedom.FLIP);
        // The two dominoes lie as a square in any of 41 places, or each across the strip, before and after a run of
        // squares.
        assertThat(count(new Arrangement(Shape.rectangle(82, 2), List.of()), squares)
                        .tilings())
                .isEqualTo(41 + 42 * 41 / 2);
    }

    @Test
    void coloursRuleOutHexominoesInARectangle() {
        List<Piece> hexominoes = PieceSet.builtIn("hexominoes").orElseThrow().pieces(Freedom.FLIP);
        Arrangement board = new Arrangement(Shape.rectangle(21, 10), List.of());
        assertThat(hexominoes).hasSize(35);
        assertThat(Impossibility.of(board, hexominoes).orElseThrow()).contains("chequerboard");
        assertThat(count(board, hexominoes)).isEqualTo(Count.NONE);
    }
}
