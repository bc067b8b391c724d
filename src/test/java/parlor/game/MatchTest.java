package parlor.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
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
        assertThat(match.view().elapsed()).hasSeconds(5);
    }

    @Test
    void anUndoIsAddedToTheLog() {
        match.play(0, Cell.ORIGIN);
        match.undo(seat -> true);
        assertThat(match.log())
                .containsExactly(new Entry.Moved<>(Duration.ZERO, 0, Cell.ORIGIN), new Entry.Undone<>(Duration.ZERO));
        assertThat(match.state()).hasToString(".../.../...");
    }

    @Test
    void undoAndSeekPlayFewMovesAgainHoweverLongTheGame() {
        Sums rules = new Sums();
        Match<Long, Integer> sums = new Match<>(rules, new Rng(0), clock);
        IntStream.rangeClosed(1, 20_000).forEach(move -> sums.play(0, move));
        rules.applied = 0;
        for (long left = 19_999; left >= 10_000; left--) {
            sums.undo(seat -> true);
            assertThat(sums.state()).isEqualTo(left * (left + 1) / 2);
        }
        assertThat(rules.applied).as("moves played again by 10,000 undos").isLessThan(60_000);

        Playback<Long, Integer> playback =
                new Playback<>(rules, 0, LogText.write(sums.log(), Duration.ZERO, rules.notation()), Stop.NEVER);
        Rng rng = new Rng(1);
        for (int seek = 0; seek < 300; seek++) {
            rules.applied = 0;
            playback.seek(rng.below(30_001));
            long moves = Math.min(playback.position(), 40_000 - playback.position());
            assertThat(playback.shown().state()).isEqualTo(moves * (moves + 1) / 2);
            assertThat(rules.applied).isLessThan(260);
        }
    }

    /** A game that adds up its moves, and counts how often it is asked to. */
    private static final class Sums implements Rules<Long, Integer>, Notation<Integer> {
        int applied;

        @Override
        public Long start() {
            return 0L;
        }

        @Override
        public Result<Long> apply(Long sum, int seat, Integer move) {
            applied++;
            return Result.accept(sum + move);
        }

        @Override
        public Outcome outcome(Long sum, int seat) {
            return Outcome.UNFINISHED;
        }

        @Override
        public Notation<Integer> notation() {
            return this;
        }

        @Override
        public String write(Integer move) {
            return move.toString();
        }

        @Override
        public Integer read(List<String> words) {
            return Notation.number(words.get(0));
        }
    }
}
