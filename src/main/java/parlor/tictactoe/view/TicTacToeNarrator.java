package parlor.tictactoe.view;

import java.util.List;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.MatchView;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.play.Bot;
import parlor.play.Narrator;
import parlor.play.TextBoard;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Opening;
import parlor.tictactoe.engine.Pieces;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;

/** Tic-tac-toe in words. */
public record TicTacToeNarrator(TicTacToeRules rules, PlayerNames players, Bot<Board, Cell> adviser)
        implements Narrator<Board, Cell> {
    @Override
    public String introduce(Board board) {
        return rules.pieces().title() + " on " + rules.size() + ": "
                + (rules.rule() == Rule.RENJU
                        ? "renju, in which Black has forbidden moves and 5 in a row"
                        : rules.goal())
                + " wins. Columns are letters, and rows are numbers." + (rules.swap2() ? " The opening is swap2." : "");
    }

    @Override
    public List<Usage> usage() {
        Usage mark = new Usage("mark " + Notation.name(rules.size().centre()), "marks a cell; so does its name alone");
        return !rules.swap2()
                ? List.of(mark)
                : List.of(
                        mark,
                        new Usage("take black", "chooses that colour after the opening's stones; so does 'take white'"),
                        new Usage("lay two", "leaves the choice to the first player, after two more stones from you"));
    }

    @Override
    public List<String> spellOut(List<String> words) {
        boolean numbered = rules.size().equals(TicTacToeRules.CLASSIC.size())
                && String.join(" ", words).matches("[1-9]");
        return Notation.withVerb(
                "mark",
                numbered ? List.of(Notation.name(rules.size().cell(Notation.number(words.get(0)) - 1))) : words);
    }

    @Override
    public TextBoard chart(Board board) {
        return new TextBoard(
                rules.size(),
                cell -> board.marks().charAt(rules.size().index(cell)),
                cell -> board.at(cell).map(rules::side).orElse("free"),
                (rules.pieces() == Pieces.STONES ? "X is Black, and O is White. " : "") + "A dot is a free cell.");
    }

    @Override
    public String tell(Board before, Cell move, Board after) {
        String verb = rules.pieces() == Pieces.MARKS ? "marks " : "plays ";
        String forSide = before.opening().over() ? "" : " for " + rules.side(before.turn());
        String deed =
                Opening.Choice.of(move).map(Opening.Choice::told).orElseGet(() -> verb + Notation.name(move) + forSide);
        return players.withSide(before, before.seatToMove()) + " " + deed + ".";
    }

    @Override
    public String standing(MatchView<Board, Cell> match) {
        Board board = match.state();
        if (match.over()) {
            return board.winner()
                    .map(winner -> players.name(board.seatOf(winner))
                            + (board.line().isEmpty()
                                    ? " wins."
                                    : " wins, with " + TextBoard.names(board.line()) + "."))
                    .orElse("A draw.");
        }
        List<String> choices = board.opening().choices().stream()
                .map(choice -> "'" + choice.words() + "'")
                .toList();
        return players.withSide(board, match.turn())
                + players.task(board)
                + (choices.isEmpty() ? "." : ": " + Words.list(choices, "or") + ".");
    }

    @Override
    public String hint(Board board, Rng rng, Stop stop) {
        return "Try '" + rules.write(adviser.suggestion(board, rng, stop)) + "'.";
    }
}
