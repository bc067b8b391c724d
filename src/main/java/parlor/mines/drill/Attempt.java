package parlor.mines.drill;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.mines.solver.proof.Reasoning;

/** How one exercise went. The time spent on reading the answer to a miss belongs to none. */
public record Attempt(Exercise exercise, boolean right, Duration time) {
    private static final double SECONDS_TO_SEE = 2;

    public static List<Attempt> of(MatchView<Drill, DrillMove> match) {
        List<Attempt> attempts = new ArrayList<>();
        Drill drill = match.rules().start();
        Duration shownAt = Duration.ZERO;
        for (Entry.Moved<DrillMove> moved : match.moves().toList()) {
            drill = match.rules().apply(drill, moved.seat(), moved.move()).orThrow();
            int index = attempts.size();
            if (drill.answers().size() > index) {
                attempts.add(new Attempt(
                        drill.exercises().get(index),
                        drill.answers().get(index),
                        moved.at().minus(shownAt)));
            }
            if (attempts.size() > index || moved.move() instanceof DrillMove.Next) {
                shownAt = moved.at();
            }
        }
        return attempts;
    }

    public Reasoning kind() {
        return exercise.answer().kind();
    }

    public double seconds() {
        return (double) time.toMillis() / 1000;
    }

    /** Each cell to open is given a second. */
    boolean isQuick() {
        return right && seconds() <= SECONDS_TO_SEE + exercise.answer().safe().size();
    }
}
