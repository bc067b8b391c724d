package parlor.tictactoe.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import parlor.game.grid.Cell;

/** The lines of play that go on from a position: for each next move, those that follow it. The first is the main line. */
public record Variation(List<Branch> branches) {
    public static final Variation NONE = new Variation(List.of());

    public record Branch(Cell move, Variation rest) {}

    public List<Cell> moves() {
        return branches.stream().map(Branch::move).toList();
    }

    /** What follows these moves. */
    public Variation after(List<Cell> path) {
        Variation rest = this;
        for (Cell move : path) {
            int index = rest.moves().indexOf(move);
            rest = index < 0 ? NONE : rest.branches.get(index).rest();
        }
        return rest;
    }

    public List<Cell> mainLine() {
        return Stream.iterate(
                        this,
                        rest -> !rest.branches.isEmpty(),
                        rest -> rest.branches.get(0).rest())
                .map(rest -> rest.branches.get(0).move())
                .toList();
    }

    /** With these moves, from where they leave those that it has. */
    public Variation with(List<Cell> path) {
        if (path.isEmpty()) {
            return this;
        }
        return replaced(path.get(0), after(path.subList(0, 1)).with(path.subList(1, path.size())));
    }

    /** Without the last of these moves, and all that follows it. */
    public Variation without(List<Cell> path) {
        if (path.size() == 1) {
            return new Variation(branches.stream()
                    .filter(branch -> !branch.move().equals(path.get(0)))
                    .toList());
        }
        return replaced(path.get(0), after(path.subList(0, 1)).without(path.subList(1, path.size())));
    }

    /** With these moves at the head of the main line. */
    public Variation promoted(List<Cell> path) {
        if (path.isEmpty()) {
            return this;
        }
        Branch first = new Branch(path.get(0), after(path.subList(0, 1)).promoted(path.subList(1, path.size())));
        return new Variation(Stream.concat(Stream.of(first), without(path.subList(0, 1)).branches.stream())
                .toList());
    }

    private Variation replaced(Cell move, Variation rest) {
        List<Branch> changed = new ArrayList<>(branches);
        int index = moves().indexOf(move);
        if (index < 0) {
            changed.add(new Branch(move, rest));
        } else {
            changed.set(index, new Branch(move, rest));
        }
        return new Variation(List.copyOf(changed));
    }
}
