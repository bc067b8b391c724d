package parlor.snake.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;

/**
 * A snake, with its segments head first.
 *
 * @param crashTick the tick in which it crashed, or 0
 * @param crashHeading the way that it was going when it crashed, if it did
 */
public record Snake(
        List<Segment> segments,
        int score,
        int crashTick,
        @Nullable Direction crashHeading) {
    public static final int START_LENGTH = 4;

    private static final int POINTS_A_SEGMENT = 10;

    /** A cell of the snake, and the way that it was going when it entered it. */
    public record Segment(Cell cell, Direction heading) {}

    public Snake(List<Segment> segments, int score) {
        this(segments, score, 0, null);
    }

    /** A new snake on a straight line of cells, which are given tail first. */
    static Snake along(List<Cell> cells, Direction heading) {
        List<Segment> segments = new ArrayList<>();
        cells.forEach(cell -> segments.add(0, new Segment(cell, heading)));
        return new Snake(List.copyOf(segments), 0);
    }

    public boolean crashed() {
        return crashTick > 0;
    }

    /** Its cells, head first. */
    public List<Cell> body() {
        return Segments.of(segments).cells();
    }

    public Cell head() {
        return segments.get(0).cell();
    }

    public Direction heading() {
        return segments.get(0).heading();
    }

    public int length() {
        return segments.size();
    }

    /** Whether the body is on the cell. The tail's cell counts only if the tail stays there, as it does on eating. */
    boolean blocks(Cell cell, boolean tailStays) {
        return Segments.of(segments).covers(cell, tailStays ? length() : length() - 1);
    }

    /** The worth is that of what it eats, in plain diamonds. */
    Snake advance(Cell to, Direction direction, int worth) {
        Segments moved = Segments.of(segments).advance(to, direction, worth > 0 ? length() + 1 : length());
        return new Snake(moved, score + worth * POINTS_A_SEGMENT * (length() - 1));
    }

    Snake crash(int tick, Direction going) {
        return new Snake(segments, score, tick, going);
    }
}
