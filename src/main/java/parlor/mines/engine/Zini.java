package parlor.mines.engine;

import java.util.BitSet;
import java.util.PriorityQueue;
import parlor.game.grid.Size;

/**
 * The greedy ZiNi of a layout: about the fewest clicks that clear it with flags and chords. While some chord costs no more than
 * it clears, the one that saves most is made. Otherwise the first cell that needs a click gets one. Ties go to the cell that
 * comes first by columns, as they do on the ranking sites.
 */
public final class Zini {
    private final Layout layout;
    private final Openings openings;
    private final Size size;
    private final BitSet open = new BitSet();
    private final BitSet flagged = new BitSet();
    /** For each cell, the 3BV that a chord on it would clear, less the clicks that the chord and its flags would take. */
    private final int[] saving;
    /** The chords that cost no more than they clear, the best first. An entry whose saving has changed since is passed over. */
    private final PriorityQueue<Chord> chords;

    private int clicks;

    private record Chord(int cell, int saving, int byColumns) implements Comparable<Chord> {
        @Override
        public int compareTo(Chord other) {
            return saving == other.saving
                    ? Integer.compare(byColumns, other.byColumns)
                    : Integer.compare(other.saving, saving);
        }
    }

    private Zini(Layout layout, Openings openings) {
        this.layout = layout;
        this.openings = openings;
        this.size = layout.size();
        this.saving = new int[size.area()];
        this.chords = new PriorityQueue<>();
        for (int cell = 0; cell < saving.length; cell++) {
            int clears = openings.showing(cell).length + (openings.isLone(cell) ? 1 : 0);
            for (int neighbour : size.neighbours(cell)) {
                clears += openings.isLone(neighbour) ? 1 : 0;
            }
            // One click opens the cell, and another chords it.
            change(cell, clears - layout.number(cell) - 2);
        }
    }

    public static int of(Layout layout, Openings openings) {
        return new Zini(layout, openings).clear();
    }

    private int clear() {
        for (int x = 0; x < size.width(); x++) {
            for (int cell = x; cell < size.area(); cell += size.width()) {
                while (!chords.isEmpty()) {
                    Chord best = chords.remove();
                    if (best.saving() == saving[best.cell()]) {
                        chord(best.cell());
                    }
                }
                if (!open.get(cell) && (openings.isLone(cell) || openings.isZero(cell))) {
                    clicks++;
                    reveal(cell);
                }
            }
        }
        return clicks;
    }

    private void chord(int cell) {
        clicks += open.get(cell) ? 1 : 2;
        reveal(cell);
        for (int neighbour : size.neighbours(cell)) {
            if (!layout.isMine(neighbour)) {
                reveal(neighbour);
            } else if (!flagged.get(neighbour)) {
                clicks++;
                flagged.set(neighbour);
                changeAround(neighbour, 1);
            }
        }
    }

    private void reveal(int cell) {
        if (open.get(cell)) {
            return;
        } else if (!openings.isZero(cell)) {
            show(cell);
            return;
        }
        for (int shown : openings.cellsOf(openings.showing(cell)[0])) {
            change(shown, -1);
            if (!open.get(shown)) {
                show(shown);
            }
        }
    }

    /** A chord on an open cell takes a click less. A lone number is one less of the 3BV for each chord that would show it. */
    private void show(int cell) {
        open.set(cell);
        if (openings.isLone(cell)) {
            changeAround(cell, -1);
        } else {
            change(cell, 1);
        }
    }

    private void changeAround(int cell, int by) {
        for (int neighbour : size.neighbours(cell)) {
            change(neighbour, by);
        }
    }

    private void change(int cell, int by) {
        saving[cell] += by;
        if (saving[cell] >= 0 && !layout.isMine(cell)) {
            chords.add(new Chord(cell, saving[cell], cell % size.width() * size.height() + cell / size.width()));
        }
    }
}
