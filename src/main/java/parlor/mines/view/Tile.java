package parlor.mines.view;

import java.util.List;
import java.util.stream.IntStream;
import parlor.game.grid.Cell;
import parlor.mines.engine.Position;
import parlor.mines.solver.odds.Odds;
import parlor.ui.draw.Color;
import parlor.ui.draw.Color.Basic;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Look;
import parlor.ui.draw.Style;
import parlor.ui.draw.Theme;

/** How one cell looks: a sign, a character on each side of it, and a style. No two kinds differ by colour alone. */
record Tile(char before, char sign, char after, Style style) {
    static final char HIDDEN = '·';
    static final char FLAG = '⚑';
    static final char MINE = '✱';
    static final char HIT = '@';
    static final char WRONG_FLAG = '✗';
    static final char SAFE = '✓';

    private static final Chequer COVER = new Chequer(0x005f87, 0x0d6d97, Basic.BLUE);
    private static final Chequer FLAGGED = new Chequer(0x003a5f, 0x054268, Basic.BLUE);
    private static final Chequer CLEARED = new Chequer(0x00875f, 0x007a55, Basic.GREEN);
    private static final Chequer OPEN = new Chequer(0xdadada, 0xd0d0d0, Basic.WHITE);
    private static final Chequer PRESSED = new Chequer(0x9fb6c4, 0xa8bfcc, Basic.CYAN);

    /** For odds under 15%, under 30%, under 50%, and the rest. */
    private static final List<Chequer> HEAT = List.of(
            new Chequer(0x3f7f3f, 0x357235, Basic.BLACK),
            new Chequer(0x878700, 0x787800, Basic.BLACK),
            new Chequer(0xaf5f00, 0x9e5400, Basic.MAGENTA),
            new Chequer(0xaf0000, 0x9a0000, Basic.RED));

    private static final Color FAINT = new Color(0x5fafd7, Basic.CYAN);
    private static final Color GOLD = new Color(0xffd700, Basic.YELLOW);
    private static final Color RED = new Color(0xd70000, Basic.RED);
    private static final Color LIT = new Color(0xffffaf, Basic.CYAN);
    private static final Color PALE = new Color(0xffff87, Basic.YELLOW);
    private static final Color DIM = new Color(0x808080, Basic.BLUE);
    private static final Color TRAIL = new Color(0xffaf5f, Basic.MAGENTA);
    private static final Color GREEN = new Color(0x5fd75f, Basic.GREEN);
    private static final List<Color> NUMBERS = List.of(
            new Color(0x0000d7, Basic.BLUE),
            new Color(0x006f00, Basic.GREEN),
            RED,
            new Color(0x5f0087, Basic.MAGENTA),
            new Color(0x870000, Basic.RED),
            new Color(0x005f5f, Basic.BLUE),
            Theme.BLACK,
            new Color(0x585858, Basic.BLACK));

    Tile(char sign, Style style) {
        this(' ', sign, ' ', style);
    }

    /** What a player sees of a cell in play. */
    static Tile of(Position position, Cell cell) {
        int seen = position.at(cell);
        if (seen < 0) {
            return seen == Position.FLAG
                    ? new Tile(FLAG, FLAGGED.under(GOLD, cell).bold())
                    : covered(cell);
        }
        return new Tile(
                digit(seen),
                seen == 0
                        ? OPEN.under(Theme.BLACK, cell)
                        : OPEN.under(NUMBERS.get(seen - 1), cell).bold());
    }

    static Tile covered(Cell cell) {
        return new Tile(HIDDEN, COVER.under(FAINT, cell));
    }

    /** A hidden cell while a mouse button is down on it. */
    static Tile pressed(Cell cell) {
        return new Tile('•', PRESSED.under(Theme.BLACK, cell));
    }

    /** A mine on a board that was won. */
    static Tile cleared(Cell cell) {
        return new Tile(FLAG, CLEARED.under(Theme.WHITE, cell).bold());
    }

    /** A cell that the numbers prove safe. A flag on it is wrong. */
    static Tile safe(boolean flagged) {
        return new Tile(
                flagged ? WRONG_FLAG : SAFE, Style.of(Theme.BLACK).on(GREEN).bold());
    }

    /** A hidden cell that the numbers prove a mine. */
    static Tile mine(Cell cell) {
        return new Tile(MINE, FLAGGED.under(Theme.WHITE, cell));
    }

    static Tile guess() {
        return new Tile('?', Style.of(Theme.BLACK).on(Theme.YELLOW).bold());
    }

    /** A hidden cell with an uncertain chance. Without colour, every other one is reversed. */
    static Tile odds(double chance, Cell cell, Look look) {
        long percent = Math.round(100 * chance);
        Chequer heat = HEAT.get(
                (int) IntStream.of(15, 30, 50).filter(bound -> percent >= bound).count());
        // Neighbours differ in ink and weight, since on small cells nothing stands between their digits.
        boolean even = (cell.x() + cell.y()) % 2 == 0;
        Style style =
                even ? heat.under(Theme.WHITE, cell) : heat.under(PALE, cell).bold();
        String text = Columns.padLeft(Odds.percent(chance, 0), 3);
        return new Tile(
                text.charAt(0), text.charAt(1), text.charAt(2), look.hasColor() || !even ? style : style.reversed());
    }

    boolean isOdds() {
        return after == '%' || isOver99();
    }

    /** Its three characters are ">99", which leaves the percent sign to cells that are wider. */
    boolean isOver99() {
        return before == '>';
    }

    /** A blank for 0. */
    static char digit(int number) {
        return number == 0 ? ' ' : (char) ('0' + number);
    }

    /** This number as a part of a proof. */
    Tile lit() {
        return new Tile(before, sign, '!', style.on(LIT));
    }

    /** Outside the part of the board that a drill asks about. */
    Tile dimmed() {
        return new Tile(sign, Style.of(DIM).on(Theme.BLACK));
    }

    /** A cell that a video's pointer has crossed. */
    Tile crossed() {
        return new Tile(before, sign, '•', style.inked(Theme.BLACK).on(TRAIL));
    }

    /** This tile between the cursor's arrows. Unless it is to be recoloured, they are all that shows the cursor. */
    Tile underCursor(boolean recolour, Look look) {
        Style shown = style;
        if (!look.hasColor()) {
            shown = style.reversed();
        } else if (recolour && Character.isDigit(sign)) {
            shown = style.on(Theme.YELLOW);
        } else if (recolour) {
            shown = style.inked(sign == FLAG ? RED : Theme.BLACK).on(Theme.YELLOW);
        }
        return new Tile('›', sign, after == '!' ? '!' : '‹', shown);
    }

    /** The tile for a cell of two columns, which has no {    /** The tile for a cell of two columns, which has no {@code before}. Odds keep their digits, and lose the percent sign. */
    Tile narrow() {
        if (isOver99()) {
            return new Tile(' ', sign, after, style);
        }
        return isOdds() ? new Tile(' ', before == '<' || Character.isDigit(before) ? before : '0', sign, style) : this;
    }
}
