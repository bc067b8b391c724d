package parlor.mines.engine;

import java.time.Duration;
import java.util.OptionalDouble;
import parlor.game.MatchView;

/**
 * How fast and how thriftily a board has been cleared so far.
 *
 * @param bbbv the board's 3BV: the fewest clicks that clear it without chords
 * @param solved the 3BV that has been cleared
 */
public record Figures(Duration time, int bbbv, int solved, ClickCounts clicks) {
    public static Figures of(MatchView<Minefield, MinesMove> match, Openings openings) {
        return new Figures(
                match.elapsed(), openings.bbbv(), openings.solved(match.state().position()), ClickCounts.of(match));
    }

    public double seconds() {
        return (double) time.toMillis() / 1000;
    }

    /** 3BV a second. A game of no time has no rate. */
    public OptionalDouble rate() {
        return time.toMillis() == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(1000.0 * solved / (double) time.toMillis());
    }

    /** The seconds that the whole board would take at this rate. */
    public OptionalDouble estimate() {
        return solved == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of((double) Math.round((double) time.toMillis() * bbbv / solved) / 1000);
    }

    /** Solved 3BV over all clicks. */
    public double efficiency() {
        return (double) solved / clicks.total();
    }

    /** Solved 3BV over the clicks that changed something. */
    public double throughput() {
        return (double) solved / (clicks.total() - clicks.wasted());
    }
}
