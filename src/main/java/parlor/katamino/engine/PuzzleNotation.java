package parlor.katamino.engine;

import java.util.List;
import parlor.game.Notation;

/** A placement, "lift L", "climb", and for chance "deal L,Y,T". */
final class PuzzleNotation implements Notation<PuzzleMove> {
    private final PlacementNotation placements = new PlacementNotation();

    @Override
    public String write(PuzzleMove move) {
        return move instanceof PuzzleMove.Place place
                ? placements.write(place.placement())
                : move instanceof PuzzleMove.Lift lift
                        ? "lift " + lift.piece()
                        : move instanceof PuzzleMove.Deal deal ? "deal " + PieceList.letters(deal.order()) : "climb";
    }

    @Override
    public PuzzleMove read(List<String> words) {
        return switch (Notation.form(words)) {
            case "lift/1" -> new PuzzleMove.Lift(PlacementNotation.piece(words));
            case "deal/1" -> new PuzzleMove.Deal(PieceList.parse(words.get(1)));
            case "climb/0" -> new PuzzleMove.Climb();
            default -> new PuzzleMove.Place(placements.read(words));
        };
    }
}
