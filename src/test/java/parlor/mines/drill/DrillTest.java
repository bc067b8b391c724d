package parlor.mines.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import parlor.app.GameList;
import parlor.app.catalog.GameCatalog;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.cli.InputFiles;
import parlor.game.LogText;
import parlor.game.Match;
import parlor.game.Outcome;
import parlor.game.Rules;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Position;
import parlor.mines.solver.proof.Inference;
import parlor.mines.solver.proof.NumberPattern;
import parlor.mines.solver.proof.Reasoning;
import parlor.testing.FakeClock;
import parlor.testing.Player;

class DrillTest {
    private static final DrillRules MIXED = new DrillRules(Optional.empty());
    private final FakeClock clock = new FakeClock();

    @ParameterizedTest
    @EnumSource(NumberPattern.class)
    void anExerciseNeedsEveryNumberOfItsPattern(NumberPattern pattern) {
        Rng rng = new Rng(1);
        Set<Boolean> reduced = new HashSet<>();
        Set<Integer> steps = new HashSet<>();
        for (int count = 0; count < 40; count++) {
            Exercise exercise = ExerciseDealer.deal(pattern, rng);
            Inference answer = exercise.answer();
            assertThat(ExerciseText.read(ExerciseText.write(exercise))).isEqualTo(exercise);
            assertThat(answer.kind()).isEqualTo(Reasoning.of(pattern));
            BitSet possible = possibleMines(exercise.position(), -1);
            for (int cell = 0; cell < Exercise.SMALL.area(); cell++) {
                if (exercise.position().at(cell) == Position.HIDDEN) {
                    assertThat(exercise.allowed().contains(cell))
                            .isEqualTo(exercise.position().touchesOpen(cell) && !possible.get(cell));
                }
            }
            for (int covered : answer.numbers()) {
                BitSet without = possibleMines(exercise.position(), covered);
                assertThat(answer.safe()).anyMatch(without::get);
            }
            reduced.add(answer.reduced());
            steps.add(Math.abs(answer.numbers().get(1) - answer.numbers().get(0)));
        }
        assertThat(reduced).hasSize(2);
        assertThat(steps).hasSize(2);
    }

    /** Tries every filling of the hidden cells that touch a number. */
    private static BitSet possibleMines(Position position, int covered) {
        List<Long> fillings = List.of(0L);
        long filled = 0;
        for (int number = 0; number < Exercise.SMALL.area(); number++) {
            if (position.isOpen(number)) {
                long around = 0;
                for (int cell : position.around(number, Position.HIDDEN)) {
                    long bit = 1L << cell;
                    around |= bit;
                    fillings = (filled & bit) != 0
                            ? fillings
                            : fillings.stream()
                                    .flatMap(mines -> Stream.of(mines, mines | bit))
                                    .toList();
                    filled |= bit;
                }
                long mask = around;
                int wanted = position.at(number) - position.around(number, Position.FLAG).length;
                fillings = number == covered
                        ? fillings
                        : fillings.stream()
                                .filter(mines -> Long.bitCount(mines & mask) == wanted)
                                .toList();
            }
        }
        return BitSet.valueOf(new long[] {fillings.stream().reduce(0L, (one, other) -> one | other)});
    }

    private Match<Drill, DrillMove> dealt(List<Integer> weights) {
        Match<Drill, DrillMove> match = new Match<>(MIXED, new Rng(3), clock);
        match.play(0, new DrillMove.Begin(weights)).orThrow();
        match.play(
                        Rules.CHANCE,
                        MIXED.slowDeal(match.state())
                                .orElseThrow()
                                .find(match.view().nextChance(), Stop.NEVER))
                .orThrow();
        return match;
    }

    @Test
    void aSlowPatternComesBackAndTheLogHoldsTheDrill() {
        Match<Drill, DrillMove> match = dealt(Weights.from(List.of(), List.of()));
        while (!match.over()) {
            Inference answer = match.state().exercise().answer();
            clock.advance(Duration.ofSeconds(answer.kind() == Reasoning.ONE_TWO_ONE ? 60 : 1));
            answer.safe()
                    .forEach(cell -> match.play(0, new DrillMove.Click(new MinesMove.Open(Exercise.SMALL.cell(cell))))
                            .orThrow());
        }
        Match<Drill, DrillMove> restored = Match.restore(
                MIXED,
                0,
                clock,
                LogText.write(match.log(), Duration.ZERO, MIXED.notation()),
                Duration.ZERO,
                Stop.NEVER);
        assertThat(restored.state()).isEqualTo(match.state());
        assertThat(restored.view().outcome(0)).isEqualTo(Outcome.WON);
        assertThat(dealt(Weights.from(List.of(restored.view()), List.of()))
                        .state()
                        .exercises())
                .filteredOn(exercise -> exercise.answer().kind() == Reasoning.ONE_TWO_ONE)
                .hasSizeGreaterThan(3);
    }

    @Test
    void aLossBesideAPatternWeighsIt() {
        Layout layout = new Layout(new Size(3, 3), BitSet.valueOf(new long[] {0b101}));
        Match<Minefield, MinesMove> match = new Match<>(MinesRules.known(layout, Optional.empty()), new Rng(1), clock);
        match.play(0, new MinesMove.Open(new Cell(1, 2)));
        match.play(0, new MinesMove.Open(Cell.ORIGIN));
        assertThat(Weights.from(List.of(), List.of(match.view()))).containsExactly(25, 25, 63, 25);
    }

    @Test
    void aMissShowsThePatternAndTheResultTimesIt() {
        Player player = Player.running("mines drill 1-2-1 --seed 1")
                .sees("Ten positions")
                .press("Space")
                .sees("1/10");
        for (int tries = 0; tries < 2000 && !player.screen().contains("of 10 right"); tries++) {
            player.press(List.of("Up", "Right", "Down", "Left").get(new Rng(tries).below(4)) + " Space");
            if (player.screen().contains("go on")) {
                player.sees("a mine.", "This is a 1-2-1", "✗");
            }
        }
        player.sees("of 10 right", "again").seesNo("1-2-2-1");
    }

    @Test
    void aChainTakesAPressForEachStep() {
        Player player =
                Player.running("mines --level expert --no-guess --seed 1").press("Space");
        for (int moves = 0; moves < 300 && !player.press("i").screen().contains("Step 1 of"); moves++) {
            player.press("i Space");
        }
        player.sees("Step 1 of").seesNo("is safe.");
        for (int step = 2; !player.press("i").screen().contains("is safe."); step++) {
            player.sees("Step " + step + " of");
        }
        player.press("Space").seesNo("Game Over");
    }

    @Test
    void savedMissesWeighTheNextDrillUnlessItHasASeed(@TempDir Path home) {
        Map<String, String> environment = Map.of("TERM", "xterm-256color", "HOME", home.toString());
        for (String line : List.of("mines drill 1-2", "mines drill", "mines drill --seed 1")) {
            Player.running(line, environment)
                    .press("Space")
                    .press(
                            "Up Up Up Left Left Left Space Down Down Down Down Down Down Right Right Right Right Right Right Space")
                    .press("q");
        }
        assertThat(Player.running("export 2", environment).printed()).contains("begin 25 63 25 25");
        assertThat(Player.running("export 3", environment).printed()).contains("begin 25 25 25 25");
    }

    @Test
    void isOpenToVisitorsWithItsPattern() {
        GameCatalog catalog = new GameCatalog(GameList.all(), true);
        assertThat(catalog.game(List.of("mines", "drill", "1-2"), InputFiles.CLOSED)
                        .setting())
                .isEqualTo("1-2 drill");
    }
}
