package parlor.katamino.view;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import parlor.game.Match;
import parlor.game.Rng;
import parlor.game.Stop;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.DuelRules;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.solver.Duellist;
import parlor.ui.Chart;
import parlor.ui.Narrator;

/** The names are the seats'. */
record DuelNarrator(IntFunction<String> names) implements Narrator<Arrangement, Placement> {
    @Override
    public String introduce(Arrangement board) {
        return "Katamino duel on 8x8. The first piece covers d4, e4, d5 or e5, and each later one touches a piece. Who cannot lay one, loses.";
    }

    @Override
    public List<Usage> usage() {
        return PieceWords.usage("d4");
    }

    @Override
    public List<String> spellOut(List<String> words) {
        return PieceWords.spellOut(words);
    }

    @Override
    public Chart chart(Arrangement board) {
        return PieceWords.chart(board);
    }

    @Override
    public Optional<List<String>> look(Arrangement board, String subject) {
        return PieceWords.spins(subject);
    }

    @Override
    public String tell(Arrangement before, Placement move, Arrangement after) {
        return names.apply(DuelRules.turn(before)) + " laid " + PieceWords.laid(move) + ".";
    }

    @Override
    public String standing(Match<Arrangement, Placement> match) {
        int turn = DuelRules.turn(match.state());
        return match.over()
                ? "No piece fits now. The winner: " + names.apply(1 - turn) + "."
                : names.apply(turn) + " to move. " + PieceWords.unused(match.state(), Piece.ALL);
    }

    @Override
    public Optional<String> hint(Arrangement board, Rng rng, Stop stop) {
        return Optional.of(
                PieceWords.suggest(Duellist.choose(board, rng, Stop.NEVER).move()));
    }
}
