package parlor.mines.solver.review;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlor.base.Stop;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.game.Rules;
import parlor.game.grid.Cell;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.Position;
import parlor.mines.solver.proof.Inference;
import parlor.mines.solver.proof.Reasoning;
import parlor.mines.solver.proof.Thinker;

/** How long each of a game's moves took, and what it needed. The first opening starts the clock, and is not among them. */
public final class MoveTimes {
    /** A move is slow from so many times the player's pace. */
    private static final int SLOW = 3;

    private final Thinker thinker = new Thinker();
    private final List<Step> steps = new ArrayList<>();
    private Duration lastAt = Duration.ZERO;
    private @Nullable Cell lastCell;

    /**
     * One move.
     *
     * @param number the move's number in the game
     * @param travel the cells from the move before, in a straight line
     */
    public record Step(int number, MinesMove.AtCell move, double seconds, double travel, Inference needed) {}

    public static MoveTimes of(MatchView<Minefield, MinesMove> end, Stop stop) {
        MoveTimes times = new MoveTimes();
        Minefield field = end.rules().start();
        int number = 0;
        for (Entry.Moved<MinesMove> moved : end.moves().toList()) {
            stop.refuseIfRequested();
            if (moved.seat() != Rules.CHANCE) {
                times.add(++number, field, moved, stop);
            }
            field = end.rules().apply(field, moved.seat(), moved.move()).orThrow();
        }
        return times;
    }

    void add(int number, Minefield before, Entry.Moved<MinesMove> moved, Stop stop) {
        if (!(moved.move() instanceof MinesMove.AtCell move) || move instanceof MinesMove.Spread) {
            return;
        }
        if (before.layout() != null && lastCell != null) {
            Cell jump = move.cell().minus(lastCell);
            double seconds = (double) moved.at().minus(lastAt).toMillis() / 1000;
            steps.add(new Step(
                    number, move, seconds, Math.hypot(jump.x(), jump.y()), needed(before.position(), move, stop)));
        }
        lastAt = moved.at();
        lastCell = move.cell();
    }

    public List<Step> steps() {
        return steps;
    }

    /** The median time of a move, in seconds. */
    public double pace() {
        double[] sorted = steps.stream()
                .mapToDouble(Step::seconds)
                .filter(seconds -> seconds > 0)
                .sorted()
                .toArray();
        return sorted.length == 0 ? 0 : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /** The slowest first. */
    public List<Step> slow() {
        double least = SLOW * pace();
        return steps.stream()
                .filter(step -> step.seconds() > 0 && step.seconds() >= least)
                .sorted(Comparator.comparingDouble(Step::seconds).reversed())
                .toList();
    }

    boolean knowsMine(int cell) {
        return thinker.knowsMine(cell);
    }

    /** The thought behind a chord went into its flags. */
    private Inference needed(Position position, MinesMove.AtCell move, Stop stop) {
        int cell = position.size().index(move.cell());
        if (move instanceof MinesMove.Chord) {
            return new Inference(Reasoning.ONE_NUMBER, false, List.of(cell), List.of(), List.of());
        }
        return thinker.about(position, cell, stop);
    }
}
