package parlor.mines.view;

import java.util.Optional;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Position;
import parlor.mines.solver.guess.Advice;
import parlor.mines.solver.odds.Analysis;
import parlor.mines.solver.odds.Odds;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Look;
import parlor.ui.draw.Style;
import parlor.ui.draw.Theme;

/** A position with its odds, to be printed. A board too wide for 80 columns is cut into strips, one under another. */
public final class OddsChart {
    private static final int PITCH = 4;
    private static final int WIDTH = 80;
    private static final int MOST_COLUMNS = WIDTH / PITCH - 1;

    private record Entry(String text, Style style) {}

    private OddsChart() {}

    public static Canvas of(Position position, Odds odds, Optional<Cell> best, Look look) {
        Size size = position.size();
        int strips = (size.width() + MOST_COLUMNS - 1) / MOST_COLUMNS;
        int columns = (size.width() + strips - 1) / strips;
        int stripHeight = size.height() + 2;
        Canvas canvas = new Canvas(new Size(WIDTH, strips * stripHeight + 1), look);
        for (Cell cell : size.cells()) {
            int column = cell.x() % columns + 1;
            int top = cell.x() / columns * stripHeight;
            put(canvas, column, top, Notation.column(cell.x()), Theme.MUTED);
            put(canvas, 0, top + cell.y() + 1, Integer.toString(cell.y() + 1), Theme.MUTED);
            Entry entry = entry(position, odds, size.index(cell));
            String pointer = best.equals(Optional.of(cell)) ? "@" : "";
            // Only "@>99%" is too long for its column, and it does without the percent sign.
            String text = pointer + entry.text();
            put(canvas, column, top + cell.y() + 1, text.substring(0, Math.min(PITCH, text.length())), entry.style());
        }
        String advice = best.map(cell -> "Best (@): " + Notation.name(cell) + ", a mine at "
                        + Odds.percent(odds.mine(size.index(cell))) + ". ")
                .orElse("Nothing is left to open. ");
        canvas.write(0, strips * stripHeight - 1, advice + "ok is safe, * a mine.", Style.PLAIN);
        return canvas;
    }

    /** Why a position has no odds, and what to do about it. */
    public static String whyNone(Position position, Advice advice) {
        if (advice.analysis() instanceof Analysis.TooHard) {
            return "it is past the work limit for exact odds: open more cells, or flag the known mines";
        }
        return "no layout fits "
                + advice.conflict()
                        .map(cell -> "the cell " + Notation.name(cell) + ": check the numbers and flags around it")
                        .orElse("the total of " + Words.count(position.setup().mines(), "mine")
                                + ": check it, and the flags");
    }

    private static Entry entry(Position position, Odds odds, int cell) {
        int seen = position.at(cell);
        if (seen == Position.FLAG) {
            return new Entry("F", Theme.STRONG);
        } else if (seen >= 0) {
            return new Entry(seen == 0 ? "." : Integer.toString(seen), Theme.STRONG);
        } else if (odds.isSafe(cell)) {
            return new Entry("ok", Theme.GOOD);
        } else if (odds.isMine(cell)) {
            return new Entry("*", Theme.BAD);
        }
        return new Entry(Odds.percent(odds.mine(cell), 0), position.touchesOpen(cell) ? Theme.NOTICE : Theme.MUTED);
    }

    private static void put(Canvas canvas, int column, int row, String text, Style style) {
        canvas.write(PITCH * (column + 1) - text.length(), row, text, style);
    }
}
