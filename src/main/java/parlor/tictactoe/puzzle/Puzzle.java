package parlor.tictactoe.puzzle;

import java.util.List;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;

/**
 * A position with a task for the side to move.
 *
 * @param number its number in the book, or 0 for one of the player's own
 * @param solution both sides' moves; it may be unknown
 */
public record Puzzle(int number, TicTacToeRules rules, Theme theme, List<Cell> solution, int stars) {
    public enum Theme {
        FOURS("Wins by fours"),
        THREES("Wins by threes"),
        DEFENCE("The only defence");

        private final String title;

        Theme(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /** From a line of the book: the number, the rule, the moves, the theme, the solution and the stars, with tabs between. */
    public static Puzzle read(String line) {
        String[] fields = line.split("\t", -1);
        TicTacToeRules rules =
                TicTacToeRules.gomoku(TicTacToeRules.GOMOKU_SIZE, Words.choose("rule", fields[1], Rule.class));
        return new Puzzle(
                Integer.parseInt(fields[0]),
                rules.from(cells(fields[2])),
                Words.choose("theme", fields[3], Theme.class),
                cells(fields[4]),
                Integer.parseInt(fields[5]));
    }

    public boolean isOwn() {
        return number == 0;
    }

    public String task() {
        String side = rules.side(rules.start().turn());
        return switch (theme) {
            case FOURS -> side + " wins by fours.";
            case THREES -> side + " has a forced win.";
            case DEFENCE -> "Only one move saves " + side + ".";
        };
    }

    private static List<Cell> cells(String names) {
        return Words.split(names).stream().map(Notation::cell).toList();
    }
}
