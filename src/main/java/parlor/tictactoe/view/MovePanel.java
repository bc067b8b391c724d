package parlor.tictactoe.view;

import java.util.ArrayList;
import java.util.List;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Pieces;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** The latest moves, Black's on the left and White's on the right. Under them is a forced line, if the board shows one. */
final class MovePanel {
    private static final int COLUMN = 8;
    static final int WIDTH = 2 * COLUMN - 1;

    /** More numbers than this would bury the stones. */
    static final int LONGEST_LINE = 20;

    private MovePanel() {}

    static void draw(Canvas canvas, BoardPainter.Shown shown, List<Cell> line) {
        StoneArt art = new StoneArt(canvas.look());
        for (Mark mark : Mark.values()) {
            Style ground = canvas.look().hasColor() ? art.stone(mark, StoneArt.WOOD) : Theme.STRONG;
            canvas.write(
                    COLUMN * mark.seat(),
                    0,
                    Text.of(art.sign(mark) + " ", ground).and(Pieces.STONES.side(mark), Theme.STRONG));
        }
        List<Text> notes = new ArrayList<>(shown.notes());
        if (!line.isEmpty()) {
            notes.add(Text.of(
                    line.size() > LONGEST_LINE ? "Line: " + LONGEST_LINE + " of " + line.size() : "Forced line",
                    Theme.NOTICE));
            notes.addAll(rows(
                    line.stream().limit(LONGEST_LINE).toList(), shown.board().turn()));
        }
        List<Text> played = rows(shown.stones(), Mark.X);
        int room = Math.max(0, canvas.size().height() - 1 - notes.size());
        List<Text> all = new ArrayList<>(played.subList(Math.max(0, played.size() - room), played.size()));
        all.addAll(notes);
        for (int row = 0; row < all.size(); row++) {
            canvas.write(0, row + 1, all.get(row).wrap(canvas.size().width()).get(0));
        }
    }

    private static List<Text> rows(List<Cell> moves, Mark first) {
        List<Text> rows = new ArrayList<>();
        for (int index = 0; index < moves.size(); index++) {
            Text entry = Text.of(Columns.padLeft(Integer.toString(index + 1), 3) + " ", Theme.MUTED)
                    .and(Notation.name(moves.get(index)));
            if ((index + first.seat()) % 2 == 0) {
                rows.add(entry);
            } else {
                Text left = rows.isEmpty() ? Text.EMPTY : rows.remove(rows.size() - 1);
                rows.add(left.and(" ".repeat(COLUMN - left.width())).and(entry));
            }
        }
        return rows;
    }
}
