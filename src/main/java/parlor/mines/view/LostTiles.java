package parlor.mines.view;

import parlor.game.grid.Cell;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.Position;
import parlor.ui.draw.Color;
import parlor.ui.draw.Color.Basic;
import parlor.ui.draw.Look;
import parlor.ui.draw.Style;
import parlor.ui.draw.Theme;

/** The tiles of a lost board. The whole field shows, but dimly, so that the mine that was hit is the one bright thing. */
final class LostTiles {
    private static final Chequer OPEN = new Chequer(0x4e4e4e, 0x474747, Basic.WHITE);
    private static final Chequer COVER = new Chequer(0x16242e, 0x1b2b36, Basic.BLACK);
    private static final Chequer SCORCHED_OPEN = new Chequer(0x87302c, 0x7d2b28, Basic.YELLOW);
    private static final Chequer SCORCHED_COVER = new Chequer(0x5f0000, 0x560000, Basic.YELLOW);
    private static final Style HIT =
            Style.of(Theme.WHITE).on(new Color(0xff0000, Basic.RED)).bold();
    private static final Color NUMBER = new Color(0xd0d0d0, Basic.BLACK);
    private static final Color UNSEEN_NUMBER = new Color(0x7a92a2, Basic.CYAN);
    private static final Color PROOF = new Color(0xffff87, Basic.BLUE);
    private static final Color ORANGE = new Color(0xff8700, Basic.YELLOW);
    private static final Color PINK = new Color(0xff87d7, Basic.MAGENTA);
    private static final Color GREEN = new Color(0x5fff5f, Basic.GREEN);

    private LostTiles() {}

    static Tile of(Minefield field, Cell cell, Look look) {
        Layout layout = field.revealed().orElseThrow();
        int index = layout.size().index(cell);
        int seen = field.position().at(index);
        boolean scorched = false;
        for (Cell hit : field.hits()) {
            if (hit.equals(cell)) {
                return new Tile('›', Tile.HIT, '‹', look.hasColor() ? HIT : HIT.reversed());
            }
            scorched |= Math.abs(hit.x() - cell.x()) <= 1 && Math.abs(hit.y() - cell.y()) <= 1;
        }
        Chequer cover = scorched ? SCORCHED_COVER : COVER;
        if (seen >= 0) {
            return new Tile(Tile.digit(seen), (scorched ? SCORCHED_OPEN : OPEN).under(NUMBER, cell));
        } else if (layout.isMine(index)) {
            return new Tile(seen == Position.FLAG ? Tile.FLAG : Tile.MINE, cover.under(ORANGE, cell));
        } else if (seen == Position.FLAG) {
            return new Tile(Tile.WRONG_FLAG, cover.under(PINK, cell).bold());
        }
        int number = layout.number(index);
        Style unseen = cover.under(UNSEEN_NUMBER, cell);
        if (number == 0) {
            return new Tile(Tile.HIDDEN, unseen);
        }
        return new Tile(' ', Tile.digit(number), look.hasColor() ? ' ' : Tile.HIDDEN, unseen);
    }

    /** The tile with the sign of the move that would have been better. */
    static Tile better(Tile tile, char sign) {
        return new Tile(sign, tile.style().inked(GREEN).bold());
    }

    /** The number as a part of the proof that was missed. */
    static Tile lit(Tile tile) {
        return new Tile(' ', tile.sign(), '!', tile.style().inked(PROOF).bold());
    }
}
