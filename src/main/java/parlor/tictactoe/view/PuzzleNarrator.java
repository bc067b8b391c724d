package parlor.tictactoe.view;

import java.util.List;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.MatchView;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.play.Narrator;
import parlor.play.TextBoard;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.puzzle.Puzzle;

/** A puzzle in words: a game, with its task before it and the computer's verdict after it. */
public record PuzzleNarrator(Puzzle puzzle, TicTacToeNarrator game) implements Narrator<Board, Cell> {
    @Override
    public String introduce(Board board) {
        return game.introduce(board) + " " + puzzle.task() + " Type 'look' to see the stones.";
    }

    @Override
    public List<Usage> usage() {
        return game.usage();
    }

    @Override
    public List<String> spellOut(List<String> words) {
        return game.spellOut(words);
    }

    @Override
    public TextBoard chart(Board board) {
        return game.chart(board);
    }

    @Override
    public String tell(Board before, Cell move, Board after) {
        return before.size().contains(move) ? game.tell(before, move, after) : "";
    }

    @Override
    public String standing(MatchView<Board, Cell> match) {
        if (!match.over()) {
            return game.standing(match);
        }
        return match.outcome(0) == Outcome.WON ? "Solved." : PuzzleScene.failure(puzzle, match.state());
    }

    @Override
    public String hint(Board board, Rng rng, Stop stop) {
        return game.hint(board, rng, stop);
    }
}
