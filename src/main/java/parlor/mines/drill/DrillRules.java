package parlor.mines.drill;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.Result;
import parlor.game.Rules;
import parlor.game.grid.Cell;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.Position;
import parlor.mines.solver.proof.NumberPattern;

/**
 * Up to ten exercises against the clock. Each ends when its answer's safe cells are open, or at a cell that is not
 * surely safe.
 *
 * @param only with none, the four patterns are mixed
 */
public record DrillRules(Optional<Topic> only) implements Rules<Drill, DrillMove> {
    public static final int LENGTH = 10;
    static final int MOST_WEIGHT = 100;
    private static final List<NumberPattern> ALL = List.of(NumberPattern.values());

    public boolean trains(Topic topic) {
        return only.equals(Optional.of(topic));
    }

    @Override
    public Drill start() {
        return Drill.of(List.of(), List.of());
    }

    @Override
    public Result<Drill> apply(Drill drill, int seat, DrillMove move) {
        if ((seat == CHANCE) != awaitsDeal(drill) || (move instanceof DrillMove.Deal) != awaitsDeal(drill)) {
            return Result.refuse("The positions are dealt once, by chance, when the drill begins.");
        } else if (move instanceof DrillMove.Deal deal) {
            return trains(Topic.CLICKS) && !deal.exercises().stream().allMatch(Patch::isOne)
                    ? Result.refuse("These positions are not for this drill.")
                    : Result.accept(Drill.of(drill.weights(), deal.exercises()));
        } else if (move instanceof DrillMove.Take take && !drill.dealt() && trains(Topic.OWN)) {
            return Result.accept(Drill.of(List.of(), take.exercises()));
        } else if (move instanceof DrillMove.Begin begin && !drill.dealt() && !trains(Topic.OWN)) {
            return begin.weights().stream().allMatch(weight -> weight >= 1 && weight <= MOST_WEIGHT)
                    ? Result.accept(Drill.of(begin.weights(), List.of()))
                    : Result.refuse("A weight is from 1 to " + MOST_WEIGHT + ".");
        } else if (move instanceof DrillMove.Click made && drill.dealt() && !drill.answered()) {
            return trains(Topic.CLICKS) ? clear(drill, made.click()) : open(drill, made.click());
        } else if (move instanceof DrillMove.Next && drill.answered()) {
            return Result.accept(drill.next());
        }
        return Result.refuse("That move does not come now.");
    }

    private static Result<Drill> open(Drill drill, MinesMove.AtCell click) {
        Exercise exercise = drill.exercise();
        Cell cell = click.cell();
        if (!(click instanceof MinesMove.Open)
                || !exercise.size().contains(cell)
                || exercise.position().at(cell) != Position.HIDDEN
                || drill.hasClicked(cell)) {
            return Result.refuse("Choose a hidden cell.");
        } else if (!exercise.area().contains(exercise.size().index(cell))) {
            return Result.refuse("Stay in the bright part of the board.");
        }
        Drill next = drill.with(click);
        if (!exercise.allowed().contains(exercise.size().index(cell))) {
            return Result.accept(next.after(false));
        }
        return Result.accept(next.toOpen() > 0 ? next : next.after(true));
    }

    /** It is missed at a mine, or with the click that uses up the fewest that would have done. */
    private static Result<Drill> clear(Drill drill, MinesMove.AtCell click) {
        Drill next = drill.with(click);
        Patch patch = new Patch(drill.exercise());
        Result<Minefield> result = patch.after(next.clicks());
        if (result.refusal().isPresent()) {
            return Result.refuse(result.refusal().get());
        }
        Minefield field = result.orThrow();
        boolean ended = field.won()
                || field.lost()
                || next.clicks().size() >= patch.fewest().size();
        return Result.accept(ended ? next.after(field.won()) : next);
    }

    @Override
    public Optional<Dealing<DrillMove>> slowDeal(Drill drill) {
        return awaitsDeal(drill) ? Optional.of((rng, stop) -> deal(drill, rng, stop)) : Optional.empty();
    }

    private static boolean awaitsDeal(Drill drill) {
        return !drill.weights().isEmpty() && !drill.dealt();
    }

    private DrillMove deal(Drill drill, Rng rng, Stop stop) {
        if (only.isEmpty() || only.get().pattern().isPresent()) {
            return dealPatterns(drill, rng, stop);
        }
        List<Exercise> exercises = new ArrayList<>();
        while (exercises.size() < LENGTH && !stop.requested()) {
            (trains(Topic.CLICKS) ? Patch.deal(rng, stop) : GameDealer.deal(only.get(), rng, stop))
                    .ifPresent(exercises::add);
        }
        return new DrillMove.Deal(List.copyOf(exercises));
    }

    /** A mixed drill has each pattern once, so that each gets a time, and draws the rest by weight. */
    private DrillMove dealPatterns(Drill drill, Rng rng, Stop stop) {
        List<NumberPattern> patterns =
                new ArrayList<>(only.flatMap(Topic::pattern).map(List::of).orElse(ALL));
        List<NumberPattern> urn = patterns.stream()
                .flatMap(pattern -> Collections.nCopies(drill.weights().get(ALL.indexOf(pattern)), pattern).stream())
                .toList();
        while (patterns.size() < LENGTH) {
            patterns.add(rng.pick(urn));
        }
        List<Exercise> exercises = new ArrayList<>();
        while (!patterns.isEmpty() && !stop.requested()) {
            exercises.add(ExerciseDealer.deal(patterns.remove(rng.below(patterns.size())), rng));
        }
        return new DrillMove.Deal(List.copyOf(exercises));
    }

    @Override
    public Secrecy secrecy() {
        return Secrecy.HIDDEN;
    }

    @Override
    public boolean underWay(Drill drill) {
        return drill.dealt();
    }

    @Override
    public Outcome outcome(Drill drill, int seat) {
        if (!drill.over()) {
            return Outcome.UNFINISHED;
        }
        return drill.misses() == 0 ? Outcome.WON : Outcome.LOST;
    }

    @Override
    public Notation<DrillMove> notation() {
        return new DrillNotation();
    }
}
