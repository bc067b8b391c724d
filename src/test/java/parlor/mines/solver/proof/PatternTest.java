package parlor.mines.solver.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Match;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.grid.Symmetry;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.MineFile;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.testing.FakeClock;

class PatternTest {
    private static Position position(int mines, String rows) {
        String[] lines = rows.split("/", -1);
        return MineFile.read((lines[0].length() + "x" + lines.length + "x" + mines + "\n" + String.join("\n", lines))
                .getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        HHHH/11HH                   | a 1-1
        HHHHH/H12HH                 | ''
        HHHH/H122                   | a 1-2
        HHH/121                     | a 1-2-1
        HHHH/1221                   | a 1-2-2-1
        HHH/232/1F1                 | a 1-2-1, less the known mines
        HHH/121/HHH                 | ''
        """)
    void isNamedInEveryRotation(String rows, String name) {
        Position upright = position(2, rows);
        for (Symmetry turn : Symmetry.values()) {
            Size size = Size.around(upright.size().cells().stream()
                    .map(cell -> turn.apply(cell, upright.size()))
                    .toList());
            byte[] cells = new byte[size.area()];
            upright.size()
                    .cells()
                    .forEach(cell -> cells[size.index(turn.apply(cell, upright.size()))] = (byte) upright.at(cell));
            List<Sighting> seen = Clues.of(new Position(new Setup(size, 2), cells))
                    .less(cell -> cells[cell] == Position.FLAG)
                    .sightings();
            assertThat(seen.stream().map(Sighting::name).findFirst().orElse("")).isEqualTo(name);
        }
    }

    /** Each step is checked against every way to fill the cells around its own numbers, given only the steps before it. */
    @Test
    void everyStepFollowsAndEveryNameIsRight() {
        Set<NumberPattern> named = EnumSet.noneOf(NumberPattern.class);
        int suppositions = 0;
        for (int seed = 0; seed < 60; seed++) {
            Match<Minefield, MinesMove> match = new Match<>(
                    new MinesRules(new Setup(new Size(10, 10), 20), FirstClick.OPEN), new Rng(seed), new FakeClock());
            Cell next = new Cell(4, 4);
            while (match.play(0, new MinesMove.Open(next)).refusal().isEmpty()
                    && !match.over()
                    && Hint.of(match.state().position(), next, Stop.NEVER) instanceof Proof proof) {
                Position position = match.state().position();
                next = position.size().cell(proof.cell());
                if (proof.kind() != Proof.Kind.MINE_COUNT) {
                    check(position, proof);
                }
                proof.steps().forEach(step -> step.pattern().ifPresent(seen -> named.add(seen.pattern())));
                suppositions += proof.steps().stream().anyMatch(ProofStep::supposed) ? 1 : 0;
            }
        }
        assertThat(named).containsExactly(NumberPattern.values());
        assertThat(suppositions).isPositive();
    }

    private static void check(Position position, Proof proof) {
        Map<Integer, Integer> known = new HashMap<>();
        for (ProofStep step : proof.steps()) {
            List<Map<Integer, Integer>> fillings = fillings(position, step.numbers(), known);
            step.pattern()
                    .ifPresent(seen -> assertThat(seen.numbers().stream()
                                    .map(number -> "" + (position.at(number) - minesAround(position, number, known)))
                                    .collect(Collectors.joining("-")))
                            .isEqualTo(seen.pattern().label()));
            if (step.numbers().isEmpty()) {
                assertThat(step.mines()).containsExactly(proof.cell());
            } else if (step.mines().isEmpty() && step.safe().isEmpty()) {
                assertThat(fillings).isEmpty();
                return;
            } else {
                assertThat(fillings)
                        .allMatch(filling -> step.mines().stream().allMatch(cell -> filling.get(cell) == 1)
                                && step.safe().stream().allMatch(cell -> filling.get(cell) == 0));
            }
            step.mines().forEach(cell -> known.put(cell, 1));
            step.safe().forEach(cell -> known.put(cell, 0));
        }
        assertThat(known).containsEntry(proof.cell(), 0);
    }

    private static List<Map<Integer, Integer>> fillings(
            Position position, List<Integer> numbers, Map<Integer, Integer> known) {
        List<Map<Integer, Integer>> fillings = List.of(known);
        for (int number : numbers) {
            for (int cell : position.around(number, Position.HIDDEN)) {
                fillings = fillings.stream()
                        .flatMap(filling -> filling.containsKey(cell)
                                ? Stream.of(filling)
                                : Stream.of(0, 1).map(mine -> {
                                    Map<Integer, Integer> more = new HashMap<>(filling);
                                    more.put(cell, mine);
                                    return more;
                                }))
                        .toList();
            }
            fillings = fillings.stream()
                    .filter(filling -> minesAround(position, number, filling) == position.at(number))
                    .toList();
        }
        return fillings;
    }

    private static int minesAround(Position position, int number, Map<Integer, Integer> filling) {
        return IntStream.of(position.size().neighbours(number))
                .map(cell -> filling.getOrDefault(cell, 0))
                .sum();
    }
}
