package parlor.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import parlor.testing.FakeClock;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.TicTacToeRules;

class MatchTest {
    private final FakeClock clock = new FakeClock();
    private final Match<Board, Cell> match = new Match<>(TicTacToeRules.CLASSIC, new Rng(0), clock);

    @Test
    void theClockRunsFromTheFirstMoveAndNotWhilePaused() {
        clock.advance(Duration.ofSeconds(100));
        match.play(0, Cell.ORIGIN);
        clock.advance(Duration.ofSeconds(2));
        match.pause();
        clock.advance(Duration.ofSeconds(100));
        assertThat(match.play(1, new Cell(1, 1)).refusal()).contains("The game is paused.");
        match.resume();
        clock.advance(Duration.ofSeconds(3));
        assertThat(match.elapsed()).hasSeconds(5);
    }

    @Test
    void anUndoIsAddedToTheLog() {
        match.play(0, Cell.ORIGIN);
        match.undo();
        assertThat(match.log().entries())
                .containsExactly(new Entry.Moved<>(Duration.ZERO, 0, Cell.ORIGIN), new Entry.Undone<>(Duration.ZERO));
        assertThat(match.state()).hasToString(".../.../...");
    }
}
