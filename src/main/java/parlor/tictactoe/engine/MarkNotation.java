package parlor.tictactoe.engine;

import java.util.List;
import parlor.game.Cell;
import parlor.game.Notation;

/** "mark b2". */
final class MarkNotation implements Notation<Cell> {
    @Override
    public String write(Cell move) {
        return "mark " + Notation.name(move);
    }

    @Override
    public Cell read(List<String> words) {
        if (!Notation.form(words).equals("mark/1")) {
            throw Notation.unknown(words);
        }
        return Notation.cell(words.get(1));
    }
}
