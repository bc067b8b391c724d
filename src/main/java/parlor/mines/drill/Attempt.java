package parlor.mines.drill;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import parlor.game.Entry;
import parlor.mines.solver.proof.NumberPattern;

/** How one exercise went. The time spent on reading the answer to a miss belongs to none. */
public record Attempt(NumberPattern pattern, boolean right, Duration time) {
    public static List<Attempt> of(DrillRules rules, List<Entry.Moved<DrillMove>> moves) {
        List<Attempt> attempts = new ArrayList<>();
        Drill drill = rules.start();
        Duration shownAt = Duration.ZERO;
        for (Entry.Moved<DrillMove> moved : moves) {
            drill = rules.apply(drill, moved.seat(), moved.move()).orThrow();
            int index = attempts.size();
            if (drill.answers().size() > index) {
                attempts.add(new Attempt(
                        drill.exercises().get(index).answer().pattern(),
                        drill.answers().get(index),
                        moved.at().minus(shownAt)));
            }
            if (attempts.size() > index || moved.move() instanceof DrillMove.Next) {
                shownAt = moved.at();
            }
        }
        return attempts;
    }

    public double seconds() {
        return (double) time.toMillis() / 1000;
    }
}
