package parlor.tictactoe.view;

import java.util.ArrayList;
import java.util.List;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Opening;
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

    static void draw(Canvas canvas, MatchView<Board, Cell> match, List<Cell> line) {
        StoneArt art = new StoneArt(canvas.look());
        for (Mark mark : Mark.values()) {
            Style ground = canvas.look().hasColor() ? art.stone(mark, StoneArt.WOOD) : Theme.STRONG;
            canvas.write(
                    COLUMN * mark.seat(),
                    0,
                    Text.of(art.sign(mark) + " ", ground).and(Pieces.STONES.side(mark), Theme.STRONG));
        }
        List<Text> forced =
                rows(line.stream().limit(LONGEST_LINE).toList(), match.state().turn());
        List<Text> played =
                rows(match.moves().toList().stream().map(Entry.Moved::move).toList(), Mark.X);
        int room = Math.max(0, canvas.size().height() - 1 - (line.isEmpty() ? 0 : forced.size() + 1));
        List<Text> shown = new ArrayList<>(played.subList(Math.max(0, played.size() - room), played.size()));
        if (!line.isEmpty()) {
            shown.add(Text.of(
                    line.size() > LONGEST_LINE ? "Line: " + LONGEST_LINE + " of " + line.size() : "Forced line",
                    Theme.NOTICE));
            shown.addAll(forced);
        }
        for (int row = 0; row < shown.size(); row++) {
            canvas.write(0, row + 1, shown.get(row));
        }
    }

    /** An opening's choice has a row to itself. */
    private static List<Text> rows(List<Cell> moves, Mark first) {
        List<Text> rows = new ArrayList<>();
        Mark mark = first;
        for (int index = 0; index < moves.size(); index++) {
            Opening.Choice choice = Opening.Choice.of(moves.get(index)).orElse(null);
            Text entry = Text.of(Columns.padLeft(Integer.toString(index + 1), 3) + " ", Theme.MUTED)
                    .and(choice != null ? choice.words() : Notation.name(moves.get(index)));
            if (choice != null || mark == Mark.X) {
                rows.add(entry);
            } else {
                Text left = rows.isEmpty() || rows.get(rows.size() - 1).width() > COLUMN
                        ? Text.EMPTY
                        : rows.remove(rows.size() - 1);
                rows.add(left.and(" ".repeat(COLUMN - left.width())).and(entry));
            }
            if (choice == null) {
                mark = mark.other();
            }
        }
        return rows;
    }
}
