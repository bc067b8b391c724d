package parlor.mines.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlor.base.Rng;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;

/** Where the mines are. Cells are indexed in reading order. Used as a dealer, it always deals this layout. */
public final class Layout implements Dealer {
    private final Size size;
    private final BitSet mines;
    private final byte[] numbers;

    public Layout(Size size, BitSet mines) {
        this.size = size;
        this.mines = (BitSet) mines.clone();
        this.numbers = new byte[size.area()];
        int[] around = new int[Size.MAX_NEIGHBOURS];
        for (int mine = mines.nextSetBit(0); mine >= 0; mine = mines.nextSetBit(mine + 1)) {
            for (int left = size.neighbours(mine, around); left > 0; left--) {
                numbers[around[left - 1]]++;
            }
        }
    }

    @Override
    public Layout deal(Setup setup, Cell start, Rng rng) {
        return this;
    }

    public Size size() {
        return size;
    }

    public int mineCount() {
        return mines.cardinality();
    }

    public boolean isMine(int cell) {
        return mines.get(cell);
    }

    /** How many of the cell's neighbours are mines. */
    public int number(int cell) {
        return numbers[cell];
    }

    /** One string for each row, with "*" for a mine and "." for none. */
    public List<String> rows() {
        List<String> rows = new ArrayList<>();
        char[] row = new char[size.width()];
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < row.length; x++) {
                row[x] = mines.get(y * row.length + x) ? '*' : '.';
            }
            rows.add(new String(row));
        }
        return rows;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layout layout && size.equals(layout.size) && mines.equals(layout.mines);
    }

    @Override
    public int hashCode() {
        return mines.hashCode();
    }

    @Override
    public String toString() {
        return String.join("/", rows());
    }
}
