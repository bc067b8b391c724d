package parlor.snake.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;

/** Where the snakes start, and the region that they play in. */
record StartPositions(Region region, List<Snake> snakes) {
    /** This many free cells ahead of a head are enough: a start with more is not preferred. */
    private static final int AMPLE_RUN = 6;

    /** A lone snake on an open field starts top left. Otherwise all start in the largest region that is safe for all. */
    static StartPositions of(Field field, int count) {
        List<Region> regions = Region.of(field);
        if (count == 1 && field.blocks().isEmpty() && field.size().width() >= Snake.START_LENGTH) {
            List<Cell> corner = field.size().cells().subList(0, Snake.START_LENGTH);
            return new StartPositions(regions.get(0), List.of(Snake.along(corner, Direction.RIGHT)));
        }
        for (Region region : regions) {
            List<Snake> snakes = region.throughWays().isEmpty() ? List.of() : place(field, region, count);
            if (snakes.size() == count) {
                return new StartPositions(region, List.copyOf(snakes));
            }
        }
        throw new BadInputException("there is no safe start for " + Words.count(count, "snake")
                + ": leave each a straight run of " + (Snake.START_LENGTH + 1)
                + " free cells that leads to no dead end");
    }

    /** Starts each snake near its own row. An odd seat mirrors the seat before it, so a symmetrical field is fair. */
    private static List<Snake> place(Field field, Region region, int count) {
        Size size = field.size();
        List<Snake> snakes = new ArrayList<>();
        Set<Cell> free = new HashSet<>(region.cells());
        for (int seat = 0; seat < count; seat++) {
            Cell lane = new Cell(0, size.height() * (seat / 2 * 2 + 1) / (2 * count));
            boolean mirrored = seat % 2 == 1;
            List<Cell> best = List.of();
            Direction heading = Direction.RIGHT;
            List<Cell> tails = nearestFirst(size, lane, free, mirrored);
            for (Direction way : List.of(Direction.RIGHT, Direction.LEFT, Direction.DOWN, Direction.UP)) {
                Direction direction = mirrored ? way.opposite() : way;
                for (Cell tail : tails) {
                    List<Cell> run = run(region, free, tail, direction);
                    if (run.size() > best.size()) {
                        best = run;
                        heading = direction;
                    }
                }
            }
            if (best.size() <= Snake.START_LENGTH) {
                break;
            }
            snakes.add(Snake.along(best.subList(0, Snake.START_LENGTH), heading));
            best.forEach(free::remove);
        }
        return snakes;
    }

    private static List<Cell> nearestFirst(Size size, Cell lane, Set<Cell> free, boolean mirrored) {
        UnaryOperator<Cell> view = cell -> mirrored ? new Cell(size.width() - 1, size.height() - 1).minus(cell) : cell;
        return free.stream()
                .map(view)
                .sorted(Comparator.comparingInt(lane::distance).thenComparingInt(size::index))
                .map(view)
                .toList();
    }

    /** The cells of a snake with this tail, and those ahead of it that are safe to run on to. */
    private static List<Cell> run(Region region, Set<Cell> free, Cell tail, Direction direction) {
        List<Cell> run = new ArrayList<>();
        Cell cell = tail;
        while (run.size() < Snake.START_LENGTH + AMPLE_RUN
                && free.contains(cell)
                && (run.size() < Snake.START_LENGTH || region.throughWays().contains(cell))) {
            run.add(cell);
            cell = cell.step(direction);
        }
        return run;
    }
}
