package parlor.snake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.LogText;
import parlor.game.Match;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.snake.engine.Field;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.SnakeState;
import parlor.snake.engine.TourMaze;
import parlor.snake.engine.TourRules;
import parlor.snake.engine.TourState;
import parlor.snake.solver.Rival;
import parlor.testing.Player;
import parlor.testing.Run;

class RoundsTest {
    private static final Field WALLED = new Field(Field.DEFAULT.size(), true);

    @TempDir
    Path home;

    private Player run(String line) {
        return Player.running(
                line, Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "XDG_DATA_HOME", home.toString()));
    }

    private static Match<SnakeState, SnakeMove> match(SnakeRules rules, int seed) {
        return new Match<>(rules, new Rng(seed), () -> Duration.ZERO);
    }

    @Test
    void aRoundCountsDownAndEndsWhenTheLastPersonIsOut() {
        run("snake --snakes 4 --walls --wait --seed 1")
                .sees("│  3  │", "Bot 1: 0")
                .pass(1000)
                .sees("│  2  │")
                .pass(1000)
                .sees("│  1  │")
                .press("Up")
                .pass(1000 + 3 * 150)
                .sees("the round.", "Press Space")
                .press("q");
        assertThat(run("export 1").printed()).contains(" stop ");
        assertThat(run("replay 1 --json").printed()).contains("\"outcome\":\"lost\"");
    }

    @Test
    void aMatchIsOneGameThatCanBeResumed() {
        run("snake --first-to 2 --walls --seed 1")
                .press("Up")
                .pass(4200)
                .sees("takes the round")
                .pass(2200)
                .sees("Round 2", "│  3  │")
                .press("q");
        run("resume")
                .sees("Computer 1")
                .press("p")
                .pass(60_000)
                .sees("The computer takes the match", "Computer 2")
                .press("q");
        assertThat(run("history").printed()).hasLineCount(1).contains("lost");
    }

    @Test
    void aGameOfSeveralSnakesThatBeganWithOneDiamondKeepsOne() {
        SnakeRules rules = new SnakeRules(WALLED, 2, 2, false);
        assertThat(match(rules, 1).state().diamonds().all()).hasSize(2);
        Match<SnakeState, SnakeMove> old =
                Match.restore(rules, 1, () -> Duration.ZERO, "0 * food 0 m1\n9 1 on 3\n", Duration.ZERO, Stop.NEVER);
        assertThat(old.state().diamonds().all()).containsExactly(new Cell(12, 0));
    }

    @Test
    void aGoldenDiamondComesAfterFiveIsWorthFiveAndFades() {
        SnakeRules rules = new SnakeRules(Field.DEFAULT, 1, 1, true);
        String five = "0 * food 0 e1\n0 * food 1 f1\n0 * food 2 g1\n0 * food 3 h1\n0 * food 4 i1\n0 * food 5 a9\n";
        Function<String, SnakeState> after =
                log -> Match.restore(rules, 1, () -> Duration.ZERO, five + log, Duration.ZERO, Stop.NEVER)
                        .state();
        assertThat(after.apply("0 * gold 5 j1\n0 1 on 6\n").snake().score()).isEqualTo(30 + 40 + 50 + 60 + 70 + 5 * 80);
        assertThat(after.apply("0 * gold 5 j5\n0 1 on 32\n").diamonds().gold()).isPresent();
        assertThat(after.apply("0 * gold 5 j5\n0 1 on 33\n").diamonds().gold()).isEmpty();
        assertThatThrownBy(() -> after.apply("0 * gold 5 j1\n0 * gold 6 j5\n")).hasMessageContaining("when it is due");
    }

    @Test
    void aSmallFieldIsFilledWithManyDiamondsOnIt() {
        run("snake --width 6 --height 1 --diamonds 20 --bonus").pass(2000).sees("Victory");
    }

    @ParameterizedTest
    @CsvSource({"MEDIUM, EASY", "BEST, MEDIUM"})
    void eachLevelBeatsTheOneBelow(Rival stronger, Rival weaker) {
        int won = 0;
        for (int seed = 0; seed < 10; seed++) {
            Match<SnakeState, SnakeMove> match = match(new SnakeRules(WALLED, 2, 2, false), seed);
            while (!match.over()) {
                SnakeState state = match.state();
                match.play(0, state.step(List.of(weaker.next(WALLED, state, 0), stronger.next(WALLED, state, 1))))
                        .orThrow();
            }
            won += match.view().outcome(1) == Outcome.WON ? 1 : 0;
        }
        assertThat(won).isGreaterThanOrEqualTo(7);
    }

    @Test
    void aGameFromTheMenuWaitsForItsFirstKey() {
        Player player = run("").press("4").sees("Press an arrow key");
        String waiting = player.screen();
        player.pass(60_000)
                .sees(waiting)
                .press("? Esc")
                .pass(5000)
                .sees(waiting)
                .press("Down")
                .pass(150)
                .seesNo("Ready");
    }

    @Test
    void onlyAMazeThatWasReachedCanBePractised() throws IOException {
        assertThat(run("snake --tour --from 2").exit()).contains(2);
        Run.in(home, "snake --from 1").assertRefused("give --tour too");
        Match<TourState, SnakeMove> tour = new Match<>(new TourRules(TourMaze.MEADOW), new Rng(3), () -> Duration.ZERO);
        while (tour.state().maze() == TourMaze.MEADOW) {
            SnakeState play = tour.state().play();
            tour.play(
                            0,
                            play.step(
                                    tour.state().runEnded()
                                            ? play.headings()
                                            : List.of(Rival.MEDIUM.next(TourMaze.MEADOW.field(), play, 0))))
                    .orThrow();
        }
        Path record = Files.writeString(
                home.resolve("tour.txt"),
                "Parlor record 4\ngame snake --tour\nseat 1\n"
                        + LogText.write(tour.log(), Duration.ZERO, new TourRules(TourMaze.MEADOW).notation())
                        + "end\n");
        run("replay " + record)
                .press("End t")
                .sees("Maze 2 of 12")
                .press("p Down")
                .pass(150)
                .press("q");
        run("snake --tour --from 2").sees("Maze 2 of 12").press("q");
        assertThat(run("snake --tour --from 3").exit()).contains(2);
    }

    @Test
    void theHistoryGivesPointsAlsoOfAGameThatIsNotRanked() {
        run("snake --width 6 --height 1 --seed 1")
                .pass(1150)
                .press("Up")
                .pass(150)
                .sees("Game Over", "Score: 30")
                .press("q");
        assertThat(run("history").printed()).contains("30 points").doesNotContain("moves");
        assertThat(run("history --json").printed()).contains("\"points\":30");
    }

    @Test
    void theFieldStaysWhereItIsWhenTheGameEnds() {
        for (int rows : List.of(23, 24, 50)) {
            Player player = run("snake --walls --wait").resize(rows == 50 ? 160 : 80, rows);
            Cell corner = player.find("▄▄▄▄▄▄▄▄▄▄▄▄▄▄");
            assertThat(player.pass(6000).sees("Game Over").find("▄▄▄▄▄▄▄▄▄▄▄▄▄▄"))
                    .isEqualTo(corner);
            player.press("q");
        }
    }
}
