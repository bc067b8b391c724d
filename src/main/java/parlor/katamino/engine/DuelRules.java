package parlor.katamino.engine;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.Result;
import parlor.game.Rules;
import parlor.game.grid.Cell;

/** Two players lay the shared pieces in turn. A player who cannot lay one loses. */
public final class DuelRules implements Rules<Arrangement, Placement> {
    public static final DuelRules STANDARD = new DuelRules();
    public static final Shape BOARD = Shape.rectangle(8, 8);
    private static final List<Cell> CENTRE = List.of(new Cell(3, 3), new Cell(4, 3), new Cell(3, 4), new Cell(4, 4));

    private DuelRules() {}

    @Override
    public boolean hasTurns() {
        return true;
    }

    @Override
    public int turn(Arrangement board) {
        return board.placements().size() % 2;
    }

    /** The free cells of which the next piece must cover one. */
    public static Set<Cell> targets(Arrangement board) {
        Set<Cell> taken = board.owners().keySet();
        Set<Cell> targets = new HashSet<>(taken.isEmpty() ? CENTRE : List.of());
        for (Cell cell : taken) {
            for (int neighbour : BOARD.size().neighbours(BOARD.size().index(cell))) {
                targets.add(BOARD.size().cell(neighbour));
            }
        }
        targets.removeAll(taken);
        return targets;
    }

    /** The legal moves, found as they are asked for. */
    public static Stream<Placement> moves(Arrangement board) {
        Set<Cell> taken = board.owners().keySet();
        Set<Cell> targets = targets(board);
        return board.unused(Piece.ALL).stream()
                .flatMap(piece -> IntStream.range(0, piece.spins().size() * BOARD.area())
                        .mapToObj(index -> new Placement(
                                piece, index / BOARD.area(), BOARD.size().cell(index % BOARD.area()))))
                .filter(move ->
                        move.cells().stream().allMatch(cell -> BOARD.size().contains(cell) && !taken.contains(cell))
                                && !Collections.disjoint(targets, move.cells()));
    }

    @Override
    public Arrangement start() {
        return new Arrangement(BOARD, List.of());
    }

    @Override
    public Result<Arrangement> apply(Arrangement board, int seat, Placement move) {
        Optional<String> obstacle = board.obstacle(move);
        if (seat != turn(board)) {
            return Result.refuse("It is the other player's turn.");
        } else if (obstacle.isPresent()) {
            return Result.refuse(obstacle.get());
        } else if (Collections.disjoint(targets(board), move.cells())) {
            return Result.refuse(
                    board.placements().isEmpty()
                            ? "The first piece must cover a centre cell."
                            : "It must touch a piece, by a side or a corner.");
        }
        return Result.accept(board.with(move));
    }

    @Override
    public Outcome outcome(Arrangement board, int seat) {
        if (moves(board).findFirst().isPresent()) {
            return Outcome.UNFINISHED;
        }
        return seat == turn(board) ? Outcome.LOST : Outcome.WON;
    }

    /** The work is in finding whether the next player can move. */
    @Override
    public long work(Arrangement before, Arrangement after) {
        return 100_000L * after.placements().size();
    }

    @Override
    public Notation<Placement> notation() {
        return new PlacementNotation(Piece.ALL);
    }
}
