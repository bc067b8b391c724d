package parlor.mines.drill;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.game.Rules;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.Position;
import parlor.mines.solver.proof.Inference;
import parlor.mines.solver.proof.Reasoning;
import parlor.mines.solver.proof.Thinker;
import parlor.mines.solver.review.MoveReviewer;
import parlor.mines.solver.review.MoveTimes;

/** Makes exercises of the moments in which a player was slow or wrong, and chooses those that are due. */
public final class OwnPositions {
    public static final int GAMES = 20;
    public static final int DRILLS = 100;

    private static final int SLOW_A_GAME = 3;
    /** After so many quick answers in a row, a position is learnt. */
    private static final int LEARNT = 3;
    /** The rest of a drill is kept for new positions, if there are any. */
    private static final int MOST_REPEATED = 6;
    /** A move after a longer jump was slow for the way, and not for the thought. */
    private static final double LONGEST_TRAVEL = 8;

    /** A position comes back after one drill, and after twice as many for each quick answer in a row. */
    private record Card(Exercise exercise, int quickInARow, int drillsAgo) {
        int drillsToWait() {
            return (1 << quickInARow) - drillsAgo;
        }
    }

    private OwnPositions() {}

    /** Of one game alone: its errors, and then its slowest moves. */
    public static List<Exercise> of(MatchView<Minefield, MinesMove> game, Rng rng, Stop stop) {
        return turned(moments(game, DrillRules.LENGTH, rng, stop).stream(), rng);
    }

    /** Both lists come newest first. With nothing due and nothing new, those that are due soonest are dealt. */
    public static List<Exercise> due(
            List<MatchView<Minefield, MinesMove>> games, List<MatchView<Drill, DrillMove>> drills, Rng rng, Stop stop) {
        Map<String, Card> cards = new LinkedHashMap<>();
        for (int ago = drills.size(); ago > 0; ago--) {
            for (Attempt attempt : Attempt.of(drills.get(ago - 1))) {
                Card before = cards.get(attempt.exercise().origin());
                int quick = attempt.isQuick() ? 1 + (before == null ? 0 : before.quickInARow()) : 0;
                cards.put(attempt.exercise().origin(), new Card(attempt.exercise(), quick, ago));
            }
        }
        List<Card> open = cards.values().stream()
                .filter(card -> card.quickInARow() < LEARNT)
                .sorted(Comparator.comparingInt(Card::drillsToWait))
                .toList();
        List<Exercise> due = open.stream()
                .filter(card -> card.drillsToWait() <= 0)
                .map(Card::exercise)
                .toList();
        List<Exercise> fresh = new ArrayList<>();
        for (int index = 0; index < games.size() && fresh.size() < DrillRules.LENGTH; index++) {
            moments(games.get(index), SLOW_A_GAME, rng, stop).stream()
                    .filter(one -> !cards.containsKey(one.origin()))
                    .forEach(fresh::add);
        }
        if (due.isEmpty() && fresh.isEmpty()) {
            return turned(open.stream().map(Card::exercise), rng);
        }
        return turned(
                Stream.of(
                                due.stream().limit(MOST_REPEATED),
                                fresh.stream(),
                                due.stream().skip(MOST_REPEATED))
                        .flatMap(part -> part),
                rng);
    }

    private static List<Exercise> turned(Stream<Exercise> exercises, Rng rng) {
        return exercises
                .limit(DrillRules.LENGTH)
                .map(exercise -> exercise.turned(rng))
                .toList();
    }

    private static List<Exercise> moments(MatchView<Minefield, MinesMove> game, int mostSlow, Rng rng, Stop stop) {
        if (!Exercise.LARGEST.holds(game.state().position().size())) {
            return List.of();
        }
        List<Position> before = new ArrayList<>();
        Minefield field = game.rules().start();
        for (Entry.Moved<MinesMove> moved : game.moves().toList()) {
            if (moved.seat() != Rules.CHANCE) {
                before.add(field.position());
            }
            field = game.rules().apply(field, moved.seat(), moved.move()).orThrow();
        }
        MoveTimes times = MoveTimes.of(game, stop);
        List<Exercise> found = new ArrayList<>();
        for (MoveTimes.Step step : times.steps()) {
            Position position = before.get(step.number() - 1);
            boolean fatal = game.state().lost() && step.number() == before.size();
            if (fatal || (step.move() instanceof MinesMove.Open && step.needed().kind() == Reasoning.GUESS)) {
                missed(position, step, stop)
                        .flatMap(thought -> exercise(position, thought, rng, stop))
                        .ifPresent(found::add);
            }
        }
        times.slow().stream()
                .filter(step -> step.travel() <= LONGEST_TRAVEL
                        && !step.needed().numbers().isEmpty())
                .sorted(Comparator.comparing(step -> step.needed().kind() == Reasoning.ONE_NUMBER))
                .flatMap(step -> exercise(before.get(step.number() - 1), step.needed(), rng, stop).stream())
                .limit(mostSlow)
                .forEach(found::add);
        return found;
    }

    /** What would have been safe in the place of a move, if the review calls that move an error. */
    private static Optional<Inference> missed(Position position, MoveTimes.Step step, Stop stop) {
        return MoveReviewer.safeInstead(position, step.move(), stop)
                .map(cell -> new Thinker().about(position, position.size().index(cell), stop));
    }

    private static Optional<Exercise> exercise(Position position, Inference thought, Rng rng, Stop stop) {
        if (thought.safe().isEmpty()) {
            return Optional.empty();
        }
        String origin = Integer.toHexString(position.withoutFlags().hashCode()) + "-" + Collections.min(thought.safe());
        return Exercise.checked(position, thought, Exercise.areaAround(thought, position.size(), rng), origin, stop);
    }
}
