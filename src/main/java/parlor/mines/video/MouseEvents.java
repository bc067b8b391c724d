package parlor.mines.video;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.game.grid.Cell;

/** Collects a video's events as they are read, and refuses those that no game could have. */
final class MouseEvents {
    static final int MOST = 200_000;
    /** Past so many cells, the pointer's path is left out. */
    private static final int MOST_MOVES = 50_000;

    static final int USUAL_CELL_PIXELS = 16;
    private static final long LONGEST_MILLIS = Duration.ofDays(30).toMillis();

    /** Recorders round their times, at worst to hundredths, so a click may seem to come this much before the last. */
    private static final long ROUNDING_MILLIS = 10;

    private final List<MouseEvent> events = new ArrayList<>();
    private final int cellPixels;
    private final Function<String, BadInputException> damage;
    private int moves;
    private long latest = -LONGEST_MILLIS;
    private long lastClick = -LONGEST_MILLIS;

    /** The function words a fault as a refusal, with the place that the reader has reached. */
    MouseEvents(int cellPixels, Function<String, BadInputException> damage) {
        if (cellPixels == 0) {
            throw damage.apply("its cells have no size");
        }
        this.cellPixels = cellPixels;
        this.damage = damage;
    }

    /** The pixels count from the board's top left corner. A move changes nothing, so it may be out of order. */
    void add(long millis, MouseEvent.Action action, int x, int y) {
        if (Math.abs(millis) > LONGEST_MILLIS) {
            throw damage.apply("its clock is past the limit of 30 days");
        }
        latest = Math.max(latest, millis);
        Cell cell = new Cell(Math.floorDiv(x, cellPixels), Math.floorDiv(y, cellPixels));
        if (action == MouseEvent.Action.MOVE) {
            if (moves < MOST_MOVES
                    && !events.isEmpty()
                    && !events.get(events.size() - 1).cell().equals(cell)) {
                moves++;
                events.add(new MouseEvent(millis, action, cell));
            }
            return;
        } else if (millis < lastClick - ROUNDING_MILLIS) {
            throw damage.apply("its clock runs backwards");
        } else if (events.size() - moves == MOST) {
            throw damage.apply("it is past the limit of " + Words.number(MOST) + " presses and releases");
        }
        lastClick = Math.max(lastClick, millis);
        events.add(new MouseEvent(lastClick, action, cell));
    }

    void addRightClick(long millis, int x, int y) {
        add(millis, MouseEvent.Action.RIGHT_DOWN, x, y);
        add(millis, MouseEvent.Action.RIGHT_UP, x, y);
    }

    long latest() {
        return latest;
    }

    List<MouseEvent> toList() {
        return List.copyOf(events);
    }
}
