package parlor.mines.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Match;
import parlor.game.MatchView;
import parlor.game.Outcome;
import parlor.game.Rules;
import parlor.game.grid.Cell;
import parlor.mines.engine.Boards;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.solver.odds.Odds;
import parlor.mines.solver.proof.Hint;
import parlor.mines.solver.proof.Reasoning;
import parlor.testing.FakeClock;
import parlor.testing.Player;
import parlor.testing.Run;

class TopicsTest {
    private final FakeClock clock = new FakeClock();

    @TempDir
    Path home;

    private Match<Drill, DrillMove> dealt(Topic topic) {
        DrillRules rules = new DrillRules(Optional.of(topic));
        Match<Drill, DrillMove> match = new Match<>(rules, new Rng(3), clock);
        match.play(0, new DrillMove.Begin(List.of(1, 1, 1, 1))).orThrow();
        match.play(
                        Rules.CHANCE,
                        rules.slowDeal(match.state())
                                .orElseThrow()
                                .find(match.view().nextChance(), Stop.NEVER))
                .orThrow();
        return match;
    }

    private void answer(Match<Drill, DrillMove> match, Duration thought) {
        Exercise exercise = match.state().exercise();
        clock.advance(thought);
        exercise.answer()
                .safe()
                .forEach(cell -> match.play(
                                0,
                                new DrillMove.Click(
                                        new MinesMove.Open(exercise.size().cell(cell))))
                        .orThrow());
    }

    @ParameterizedTest
    @CsvSource({"HOLES, HOLE", "CORNERS, CORNER", "TRIANGLES, TRIANGLE", "REDUCED, ", "COUNTING, MINE_COUNT"})
    void eachTopicDealsItsKindWithAnswersThatTheExactOddsBearOut(Topic topic, Reasoning kind) {
        Match<Drill, DrillMove> match = dealt(topic);
        for (Exercise exercise : match.state().exercises()) {
            assertThat(
                            kind == null
                                    ? exercise.answer().reduced()
                                    : exercise.answer().kind() == kind)
                    .isTrue();
            assertThat(Exercise.clues(exercise.position()).hasPlainMove()).isFalse();
            Odds odds = Hint.odds(exercise.position(), Stop.NEVER).orElseThrow();
            assertThat(exercise.allowed()).containsAll(exercise.answer().safe()).allMatch(odds::isSafe);
            assertThat(ExerciseText.read(ExerciseText.write(exercise)).position())
                    .isEqualTo(exercise.position());
            answer(match, Duration.ofSeconds(1));
        }
        assertThat(match.view().outcome(0)).isEqualTo(Outcome.WON);
    }

    @Test
    void aPatchIsClearedOnlyInTheFewestClicks() {
        Match<Drill, DrillMove> match = dealt(Topic.CLICKS);
        while (!match.over()) {
            new Patch(match.state().exercise())
                    .fewest()
                    .forEach(click -> match.play(0, new DrillMove.Click(click)).orThrow());
        }
        assertThat(match.view().outcome(0)).isEqualTo(Outcome.WON);

        Match<Drill, DrillMove> plain = dealt(Topic.CLICKS);
        while (!plain.state().missed()) {
            Exercise exercise = plain.state().exercise();
            exercise.answer()
                    .safe()
                    .forEach(cell -> plain.play(
                            0,
                            new DrillMove.Click(
                                    new MinesMove.Open(exercise.size().cell(cell)))));
        }
        assertThat(new Patch(plain.state().exercise()).fewest())
                .hasSizeLessThan(plain.state().exercise().answer().safe().size());
    }

    @Test
    void aMissedPositionComesBackTurnedAtGrowingIntervalsUntilItIsQuick() {
        Match<Minefield, MinesMove> game = new Match<>(Boards.rules(".*.*./...../....."), new Rng(1), clock);
        game.play(0, new MinesMove.Open(new Cell(2, 2)));
        game.play(0, new MinesMove.Open(new Cell(1, 0)));
        List<MatchView<Drill, DrillMove>> drills = new ArrayList<>();
        Rng rng = new Rng(1);
        for (int seconds : List.of(30, 1, 1, 1)) {
            List<Exercise> due = OwnPositions.due(List.of(game.view()), drills, rng, Stop.NEVER);
            assertThat(due).hasSize(1);
            assertThat(due.get(0).position().opened()).isEqualTo(10);
            Match<Drill, DrillMove> drill = new Match<>(new DrillRules(Optional.of(Topic.OWN)), rng, clock);
            drill.play(0, new DrillMove.Take(due)).orThrow();
            answer(drill, Duration.ofSeconds(seconds));
            drills.add(0, drill.view());
        }
        assertThat(OwnPositions.due(List.of(game.view()), drills, rng, Stop.NEVER))
                .isEmpty();
    }

    private Player run(String line) {
        return Player.running(line, Map.of("TERM", "xterm", "LANG", "C.UTF-8", "XDG_DATA_HOME", home.toString()));
    }

    @Test
    void oneKeyOfAReviewDrillsItsErrors() throws IOException {
        run("mines drill own").press("Space").sees("No game of yours").press("q");
        Path board = Files.writeString(home.resolve("board"), ".*.*.\n.....\n.....\n");
        Player player = run("mines --board " + board)
                .press("G Space g h Space")
                .sees("Game Over at b1")
                .pass(600);
        player.press("e")
                .sees("p practise")
                .press("p")
                .sees("own drill", "Position 1/1", "surely safe")
                .press("q q q");
    }

    @Test
    void aRestartWithinThreeMovesLeavesNoEntry() {
        String expert = "mines --level expert";
        run(expert).press("Space g 0 f l f r q");
        assertThat(Run.in(home, "history --json").out()
                        + Run.in(home, "scores --json").out())
                .isEmpty();
        run(expert).press("Space r u q");
        run(expert).press("Space g 0 f f f r q");
        assertThat(Run.in(home, "history --json").json())
                .map(game -> game.getInt("moves"))
                .containsExactly(1, 4);
    }

    @Test
    void aRangeOf3bvIsMetOrRefusedAndIsRankedApart() {
        String boards = Run.of("mines generate --level expert --bbbv 100-105 --count 5 --seed 1")
                .out();
        assertThat(Run.withInput(boards, "mines inspect --json -").json())
                .hasSize(5)
                .allMatch(board -> board.getInt("bbbv") >= 100 && board.getInt("bbbv") <= 105);
        Run.of("mines generate --level beginner --bbbv 80-81").assertRefused("found no 9x9", "wider --bbbv");
        Run.of("mines generate --bbbv 9-3").assertRefused("MAX of --bbbv");
        run("mines --width 5 --height 5 --mines 16 --bbbv 1-1")
                .press("Space")
                .sees("Victory!")
                .press("q");
        assertThat(Run.in(home, "scores --json").json().get(0).getString("setting"))
                .isEqualTo("5x5, 16 mines, 3BV 1-1");
    }
}
