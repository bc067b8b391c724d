package parlor.tictactoe.view;

import java.util.List;
import parlor.play.offer.Names;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Opening;
import parlor.tictactoe.engine.Pieces;

/** What the first and the second player are called. */
public record PlayerNames(String x, String o, Pieces pieces) {
    /** Reads "A,B". A name that is left out is the side's own. */
    public static PlayerNames parse(String text, Pieces pieces) {
        List<String> names = Names.parse(text, List.of(pieces.side(Mark.X), pieces.side(Mark.O)));
        return new PlayerNames(names.get(0), names.get(1), pieces);
    }

    /** A player who may change sides cannot be called by one, and so gets a number. */
    public PlayerNames apartFromSides() {
        String first = x;
        if (pieces.isSide(x)) {
            first = o.equals("Player 1") ? "Player 2" : "Player 1";
        }
        String second = o;
        if (pieces.isSide(o)) {
            second = first.equals("Player 2") ? "Player 1" : "Player 2";
        }
        return new PlayerNames(first, second, pieces);
    }

    String name(int seat) {
        return seat == 0 ? x : o;
    }

    /** The name followed by the side, such as "Ada (X)". An unnamed player is just "X", and one who has no side yet just "Ada". */
    String withSide(Board board, int seat) {
        String side = pieces.side(board.markOf(seat));
        return name(seat).equals(side) || !board.opening().over() ? name(seat) : name(seat) + " (" + side + ")";
    }

    /** What the player to move must do, to follow their name. */
    String task(Board board) {
        Opening opening = board.opening();
        if (opening.over()) {
            return " to move";
        }
        return opening.choices().isEmpty()
                ? " to lay stone " + (board.moves() + 1) + " of " + opening.stonesDue() + ", for "
                        + pieces.side(board.turn())
                : " to choose a colour (White moves next)";
    }
}
