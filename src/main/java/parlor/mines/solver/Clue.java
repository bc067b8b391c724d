package parlor.mines.solver;

/** So many mines among some unknown cells, as the number in one cell says. */
final class Clue {
    final int source;
    final int[] cells;
    final int mines;

    Clue(int source, int[] cells, int mines) {
        this.source = source;
        this.cells = cells;
        this.mines = mines;
    }
}
