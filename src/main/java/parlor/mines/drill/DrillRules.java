package parlor.mines.drill;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.Result;
import parlor.game.Rules;
import parlor.game.grid.Cell;
import parlor.mines.engine.Position;
import parlor.mines.solver.proof.NumberPattern;

/** Ten exercises against the clock. Each ends when its pattern's safe cells are open, or at a cell that is not surely safe. */
public record DrillRules(Optional<NumberPattern> only) implements Rules<Drill, DrillMove> {
    public static final int LENGTH = 10;
    static final int MOST_WEIGHT = 100;
    private static final List<NumberPattern> ALL = List.of(NumberPattern.values());

    @Override
    public Drill start() {
        return new Drill(List.of(), List.of(), List.of(), List.of(), Optional.empty());
    }

    @Override
    public Result<Drill> apply(Drill drill, int seat, DrillMove move) {
        if ((seat == CHANCE) != awaitsDeal(drill) || (move instanceof DrillMove.Deal) != awaitsDeal(drill)) {
            return Result.refuse("The positions are dealt once, by chance, when the drill begins.");
        } else if (move instanceof DrillMove.Deal deal) {
            return Result.accept(new Drill(drill.weights(), deal.exercises(), List.of(), List.of(), Optional.empty()));
        } else if (move instanceof DrillMove.Begin begin && !drill.dealt()) {
            return begin.weights().stream().allMatch(weight -> weight >= 1 && weight <= MOST_WEIGHT)
                    ? Result.accept(new Drill(begin.weights(), List.of(), List.of(), List.of(), Optional.empty()))
                    : Result.refuse("A weight is from 1 to " + MOST_WEIGHT + ".");
        } else if (move instanceof DrillMove.Open open && drill.dealt() && !drill.answered()) {
            return open(drill, open.cell());
        }
        return move instanceof DrillMove.Next && drill.answered()
                ? Result.accept(drill.showing(List.of(), Optional.empty()))
                : Result.refuse("That move does not come now.");
    }

    private static Result<Drill> open(Drill drill, Cell cell) {
        int index = Exercise.SIZE.index(cell);
        if (!Exercise.SIZE.contains(cell)
                || drill.exercise().position().at(index) != Position.HIDDEN
                || drill.opened().contains(index)) {
            return Result.refuse("Choose a hidden cell.");
        } else if (!drill.exercise().isSafe(index)) {
            return Result.accept(
                    drill.showing(drill.opened(), Optional.of(cell)).after(false));
        }
        Drill next = drill.showing(
                Stream.concat(drill.opened().stream(), Stream.of(index)).toList(), Optional.empty());
        return Result.accept(next.toOpen() > 0 ? next : next.after(true).showing(List.of(), Optional.empty()));
    }

    @Override
    public Optional<Dealing<DrillMove>> slowDeal(Drill drill) {
        return awaitsDeal(drill) ? Optional.of((rng, stop) -> deal(drill, rng, stop)) : Optional.empty();
    }

    private static boolean awaitsDeal(Drill drill) {
        return !drill.weights().isEmpty() && !drill.dealt();
    }

    /** A mixed drill has each pattern once, so that each gets a time, and draws the rest by weight. */
    private DrillMove deal(Drill drill, Rng rng, Stop stop) {
        List<NumberPattern> patterns = new ArrayList<>(only.map(List::of).orElse(ALL));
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
