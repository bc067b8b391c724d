package parlor.katamino.view;

import java.util.List;
import java.util.function.IntFunction;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.MatchView;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.DuelRules;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.solver.DuelBot;
import parlor.play.TextBoard;

/** The duel in words. The function gives each seat's name. */
public record DuelNarrator(IntFunction<String> names) implements PieceNarrator<Arrangement, Placement> {
    @Override
    public String introduce(Arrangement board) {
        return "Katamino duel on 8x8. The first piece covers d4, e4, d5 or e5, and each later one touches a piece. Who cannot lay one, loses.";
    }

    @Override
    public List<Usage> usage() {
        return pieceUsage("d4");
    }

    @Override
    public TextBoard chart(Arrangement board) {
        return chartOf(board);
    }

    @Override
    public String tell(Arrangement before, Placement move, Arrangement after) {
        return names.apply(DuelRules.STANDARD.turn(before)) + " laid " + laid(move) + ".";
    }

    @Override
    public String standing(MatchView<Arrangement, Placement> match) {
        int turn = match.turn();
        return match.over()
                ? "No piece fits now. The winner: " + names.apply(1 - turn) + "."
                : names.apply(turn) + " to move. " + unused(match.state(), Piece.ALL);
    }

    @Override
    public String hint(Arrangement board, Rng rng, Stop stop) {
        return suggest(DuelBot.choose(board, rng, Stop.NEVER).move());
    }
}
