package parlor.katamino.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.MatchView;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.PuzzleMove;
import parlor.katamino.engine.PuzzleState;
import parlor.katamino.solver.Hint;
import parlor.katamino.solver.StepBudget;
import parlor.play.TextBoard;

/** A puzzle or a ladder in words. */
public record PuzzleNarrator(String name, Puzzle first, boolean hasLabels)
        implements PieceNarrator<PuzzleState, PuzzleMove> {
    static final String HOPELESS = "These pieces cannot fill this board.";

    static String unknown(Hint.Unknown hint) {
        return hint.deadEnd()
                ? "A dead end, but it is not known which piece must go."
                : "No hint: the search was too long. Lay more pieces, and ask again.";
    }

    @Override
    public List<Piece> pieces() {
        return first.pieces();
    }

    @Override
    public Optional<List<String>> look(PuzzleState state, String subject) {
        if (!subject.equals("layers") || !first.shape().isSolid()) {
            return PieceNarrator.super.look(state, subject);
        }
        List<String> lines = new ArrayList<>();
        List<List<String>> layers = state.board().layers();
        for (int layer = 0; layer < layers.size(); layer++) {
            lines.add("Layer " + (layer + 1) + ":");
            lines.addAll(layers.get(layer));
        }
        return Optional.of(lines);
    }

    @Override
    public String introduce(PuzzleState state) {
        boolean named = hasLabels || !state.toEarn().isEmpty();
        StringBuilder text = new StringBuilder(named ? "Katamino, " + name + "." : "Katamino.");
        text.append(" Fill the " + state.board().shape().size() + " board. Columns are letters, and rows are numbers.");
        if (first.shape().isSolid()) {
            text.append(" It has " + first.shape().depth() + " layers, and a1/2 is a1 in the second.");
        }
        if (first.start().holes() > 0) {
            text.append(" Leave " + Words.count(first.start().holes(), "cell") + " empty.");
        }
        if (!pieces().stream().allMatch(Hand::flips)) {
            text.append(" No piece may be flipped.");
        }
        if (!first.start().placements().isEmpty()) {
            text.append(" The pieces that are laid stay where they are.");
        }
        return text.toString();
    }

    @Override
    public List<Usage> usage() {
        List<Usage> usage = new ArrayList<>(pieceUsage("a1"));
        if (first.shape().isSolid()) {
            usage.add(new Usage("place L 0 a1 2", "lays it from the second layer up"));
            usage.add(new Usage("look layers", "draws every layer"));
        }
        usage.add(new Usage("lift L", "takes a piece off the board"));
        usage.add(new Usage("climb", "goes on to a ladder's next rung"));
        return usage;
    }

    @Override
    public TextBoard chart(PuzzleState state) {
        return chartOf(state.board());
    }

    @Override
    public String tell(PuzzleState before, PuzzleMove move, PuzzleState after) {
        if (move instanceof PuzzleMove.Place place) {
            return "Laid " + laid(place.placement()) + ".";
        } else if (move instanceof PuzzleMove.Lift lift) {
            return "Lifted " + lift.piece() + ".";
        }
        return "The board is empty, and now " + after.board().shape().size() + ".";
    }

    @Override
    public String standing(MatchView<PuzzleState, PuzzleMove> match) {
        PuzzleState state = match.state();
        if (match.over()) {
            return "Solved in " + Words.clock(match.elapsed()) + ".";
        }
        return state.board().complete()
                ? "Solved. You earn " + state.toEarn().get(0) + " and a column: type climb."
                : unused(state.board(), state.puzzle().pieces());
    }

    @Override
    public String hint(PuzzleState state, Rng rng, Stop stop) {
        if (state.board().complete()) {
            return "Try 'climb'.";
        }
        Hint hint = Hint.of(state.puzzle(), state.board(), new StepBudget(StepBudget.ONE_ANSWER, stop));
        if (hint instanceof Hint.Unknown unknown) {
            return unknown(unknown);
        }
        if (hint instanceof Hint.Lift lift) {
            String ending = lift.enough() ? "'." : "', and then ask again.";
            return "A dead end. Try 'lift " + lift.placement().piece() + ending;
        }
        return hint instanceof Hint.Lay lay ? suggest(lay.placement()) : HOPELESS;
    }
}
