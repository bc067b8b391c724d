package parlor.tictactoe.view;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlor.game.Cell;
import parlor.game.Rng;
import parlor.game.Sides;
import parlor.game.Stop;
import parlor.game.Words;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.solver.Level;
import parlor.ui.Host;
import parlor.ui.KeyMap;
import parlor.ui.Keys;

/** Who plays X and O. The screen can change O's player in mid-game. */
final class Opponents implements Sides<Board, Cell> {
    private static final Duration LONGEST_THOUGHT = Duration.ofMillis(850);
    private static final List<Level> COMPUTERS = List.of(Level.EASY, Level.MEDIUM, Level.BEST);

    private final Host host;
    private final TicTacToeRules rules;
    private volatile List<Level> levels;
    private Level lastComputer = Level.BEST;

    Opponents(Host host, TicTacToeRules rules, List<Level> levels) {
        this.host = host;
        this.rules = rules;
        this.levels = levels;
        describe();
    }

    @Override
    public int turn(Board board) {
        return board.turn().seat();
    }

    @Override
    public boolean isComputer(int seat) {
        return levels.get(seat) != Level.HUMAN;
    }

    @Override
    public Optional<Cell> computerMove(Board board, Rng rng, Stop stop) {
        return Optional.of(levels.get(turn(board)))
                .filter(COMPUTERS::contains)
                .map(level -> think(level, board, rng, stop));
    }

    /** The time runs from here, since the work may have had to wait for a thread. */
    Cell think(Level level, Board board, Rng rng, Stop stop) {
        Stop late = host.clock().stopAfter(LONGEST_THOUGHT);
        return level.choose(rules, board, rng, () -> stop.requested() || late.requested());
    }

    /** Nothing for a person. */
    String label(Mark mark) {
        return isComputer(mark.seat()) ? " (" + Words.of(levels.get(mark.seat())) + ")" : "";
    }

    void bind(KeyMap keys, Runnable changed) {
        boolean computer = isComputer(Mark.O.seat());
        keys.on(
                        Keys.COMPUTER,
                        "hand O to the computer, or take it back",
                        () -> setO(computer ? Level.HUMAN : lastComputer, changed))
                .footer(computer ? "person" : "computer");
        keys.on(Keys.SLOWER, "make O's computer weaker", () -> setO(stronger(-1), changed))
                .footer("easier")
                .when(computer);
        keys.on(Keys.FASTER, "make it stronger", () -> setO(stronger(1), changed))
                .when(computer);
    }

    private Level stronger(int steps) {
        return COMPUTERS.get(Math.max(
                0, Math.min(COMPUTERS.size() - 1, COMPUTERS.indexOf(levels.get(Mark.O.seat())) + steps)));
    }

    private void setO(Level level, Runnable changed) {
        lastComputer = isComputer(Mark.O.seat()) ? levels.get(Mark.O.seat()) : lastComputer;
        levels = List.of(levels.get(Mark.X.seat()), level);
        host.chose("--o", Words.of(level));
        describe();
        changed.run();
    }

    private void describe() {
        host.describe(rules.size() + ", " + rules.win() + " in a row, " + Words.of(levels.get(0)) + " against "
                + Words.of(levels.get(1)));
    }
}
