package parlor.mines.drill;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Cascade;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.mines.solver.odds.Odds;
import parlor.mines.solver.proof.Clues;
import parlor.mines.solver.proof.Hint;
import parlor.mines.solver.proof.Inference;
import parlor.mines.solver.proof.NumberPattern;
import parlor.mines.solver.proof.Reasoning;
import parlor.mines.solver.proof.Thinker;

/** Finds exercises by playing small boards, one number at a time, until they need the wanted kind of thought. */
final class GameDealer {
    private static final Setup FOR_SHAPES = new Setup(new Size(9, 9), 16);
    private static final Setup FOR_COUNTING = new Setup(new Size(7, 7), 10);
    /** With more unknown cells than this, counting is no longer a matter of moments. */
    private static final int MOST_UNKNOWN = 12;

    private GameDealer() {}

    /** Nothing comes only once the stop is requested. */
    static Optional<Exercise> deal(Topic topic, Rng rng, Stop stop) {
        Optional<Exercise> found = Optional.empty();
        while (found.isEmpty() && !stop.requested()) {
            Setup setup = topic == Topic.COUNTING ? FOR_COUNTING : FOR_SHAPES;
            Cell start = setup.size().cell(rng.below(setup.size().area()));
            found = play(topic, FirstClick.OPEN.deal(setup, start, rng), start, rng, stop);
        }
        return found;
    }

    private static Optional<Exercise> play(Topic topic, Layout layout, Cell start, Rng rng, Stop stop) {
        Setup setup = new Setup(layout.size(), layout.mineCount());
        byte[] cells = Position.untouched(setup).toArray();
        BitSet mines = new BitSet();
        BitSet safe = new BitSet();
        safe.set(setup.size().index(start));
        while (true) {
            safe.stream()
                    .filter(cell -> cells[cell] == Position.HIDDEN)
                    .forEach(cell -> new Cascade(layout).open(cells, cell));
            mines.stream().forEach(cell -> cells[cell] = Position.FLAG);
            Position position = new Position(setup, cells);
            int known = mines.cardinality() + safe.cardinality();
            Clues clues = Thinker.settle(Clues.of(position), mines, safe);
            if (mines.cardinality() + safe.cardinality() > known) {
                continue;
            }
            List<Inference> thoughts = Thinker.thoughts(clues);
            if (thoughts.isEmpty()) {
                return topic == Topic.COUNTING ? counting(position, stop) : Optional.empty();
            }
            for (Inference thought : thoughts) {
                if (trains(topic, thought)
                        && thoughts.stream()
                                .allMatch(other ->
                                        trains(topic, other) || Collections.disjoint(other.safe(), thought.safe()))) {
                    return Exercise.checked(
                            position, thought, Exercise.areaAround(thought, setup.size(), rng), "", stop);
                }
            }
            thoughts.get(0).mines().forEach(mines::set);
            thoughts.get(0).safe().forEach(safe::set);
        }
    }

    private static boolean trains(Topic topic, Inference thought) {
        return switch (topic) {
            case HOLES -> thought.kind() == Reasoning.HOLE;
            case CORNERS -> thought.kind() == Reasoning.CORNER;
            case TRIANGLES -> thought.kind() == Reasoning.TRIANGLE;
            case REDUCED ->
                thought.reduced()
                        && Stream.of(NumberPattern.values()).map(Reasoning::of).anyMatch(thought.kind()::equals);
            default -> false;
        };
    }

    /** A position whose safe cells are all known by the mine total, and none without it. */
    private static Optional<Exercise> counting(Position position, Stop stop) {
        List<Integer> all = IntStream.range(0, position.size().area()).boxed().toList();
        List<Integer> unknown = all.stream()
                .filter(cell -> position.at(cell) == Position.HIDDEN)
                .toList();
        if (unknown.size() > MOST_UNKNOWN
                || position.flags() == position.setup().mines()) {
            return Optional.empty();
        }
        Odds odds = Hint.odds(position, stop).orElse(null);
        Clues clues = Exercise.clues(position);
        if (odds == null || unknown.stream().anyMatch(clues::provesSafe)) {
            return Optional.empty();
        }
        Inference answer = new Inference(
                Reasoning.MINE_COUNT,
                false,
                List.of(),
                unknown.stream().filter(odds::isMine).toList(),
                unknown.stream().filter(odds::isSafe).toList());
        return Exercise.checked(position, answer, all, "", stop);
    }
}
