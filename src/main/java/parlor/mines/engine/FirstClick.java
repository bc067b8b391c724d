package parlor.mines.engine;

import java.util.BitSet;
import parlor.base.Rng;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;

/** Which cells are kept free of mines at the first opening. All layouts that leave them free are equally likely. */
public enum FirstClick implements Dealer {
    /** Its neighbours are clear too, as far as the board has room. */
    OPEN,
    /** Only the cell itself is clear. */
    SAFE;

    @Override
    public Layout deal(Setup setup, Cell start, Rng rng) {
        Size size = setup.size();
        int[] near = this == OPEN ? size.neighbours(size.index(start)) : new int[0];
        boolean[] spared = new boolean[size.area()];
        spared[size.index(start)] = true;
        for (int neighbour : near) {
            spared[neighbour] = true;
        }
        int[] far = new int[size.area() - near.length - 1];
        for (int cell = 0, count = 0; cell < size.area(); cell++) {
            if (!spared[cell]) {
                far[count++] = cell;
            }
        }
        int farMines = Math.min(setup.mines(), far.length);
        rng.sample(far, farMines);
        rng.sample(near, setup.mines() - farMines);
        BitSet mines = new BitSet(size.area());
        for (int laid = 0; laid < setup.mines(); laid++) {
            mines.set(laid < farMines ? far[laid] : near[laid - farMines]);
        }
        return new Layout(size, mines);
    }
}
