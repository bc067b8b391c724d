package parlor.katamino.engine;

import java.util.List;
import parlor.game.Notation;

/** "place L 3 c4": a piece, its spin, and the cell of its top-left corner. */
final class PlacementNotation implements Notation<Placement> {
    @Override
    public String write(Placement move) {
        return "place " + move.piece() + " " + move.spin() + " " + Notation.name(move.offset());
    }

    @Override
    public Placement read(List<String> words) {
        if (!Notation.form(words).equals("place/3")
                || Notation.number(words.get(2)) >= piece(words).spins().size()) {
            throw Notation.unknown(words);
        }
        return new Placement(piece(words), Notation.number(words.get(2)), Notation.cell(words.get(3)));
    }

    /** The piece that the second word names. */
    static Piece piece(List<String> words) {
        return Piece.named(words.get(1)).orElseThrow(() -> Notation.unknown(words));
    }
}
