package parlor.mines.view;

import java.time.Duration;
import java.util.BitSet;
import parlor.game.Cell;
import parlor.game.Match;
import parlor.game.Rng;
import parlor.game.Size;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Setup;
import parlor.ui.Canvas;

/** A small game in progress, for the menu. */
public final class MinesPreview {
    private static final Size SIZE = new Size(8, 7);
    private static final int[] MINES = {5, 14, 30, 36, 41, 46, 51};

    private MinesPreview() {}

    public static void draw(Canvas canvas) {
        BitSet mines = new BitSet();
        for (int mine : MINES) {
            mines.set(mine);
        }
        Layout layout = new Layout(SIZE, mines);
        MinesRules rules = new MinesRules(new Setup(SIZE, MINES.length), (setup, start, rng) -> layout);
        Match<Minefield, MinesMove> match = new Match<>(rules, new Rng(0), () -> Duration.ZERO);
        match.play(0, new MinesMove.Open(Cell.ORIGIN));
        match.play(0, new MinesMove.Flag(SIZE.cell(36)));
        match.play(0, new MinesMove.Flag(SIZE.cell(5)));
        FieldView.draw(canvas, new Viewport(SIZE), cell -> Tile.of(match.state().position(), cell));
    }
}
