package parlor.tictactoe.view;

import java.util.List;
import java.util.Optional;
import parlor.game.grid.Cell;
import parlor.option.Options;
import parlor.play.Controls;
import parlor.play.Game;
import parlor.play.Session;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Pieces;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.solver.Level;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** Who plays each seat, and the keys that hand the second player's seat to the computer in mid-game. */
public final class Opponents {
    private final Session<Board, Cell> session;
    private final Lineup first;
    /** The second player is known by name, since their seat may change. */
    private final String secondName;

    private final boolean gomoku;

    private Level lastComputer;

    /** What a game says of its players. */
    public interface Lineup {
        TicTacToeRules rules();

        Level level(int seat);

        boolean alternates();

        /** The same game after a change of options. */
        Lineup with(Options changed);

        Game<Board, Cell> withLevel(int seat, Level level);
    }

    public Opponents(Session<Board, Cell> session, Lineup first) {
        this.session = session;
        this.first = first;
        boolean computerBegins = first.alternates() && first.level(0) != Level.HUMAN && first.level(1) == Level.HUMAN;
        this.secondName = session.seats().get(computerBegins ? 0 : 1).name();
        this.gomoku = first.rules().pieces() == Pieces.STONES;
        this.lastComputer = gomoku ? Level.FOUR : Level.EIGHT;
    }

    /** The seat of the player who began the series second. It is 0 in every other game if the players swap. */
    int second() {
        return swapsNext() && session.seats().get(0).name().equals(secondName) ? 0 : 1;
    }

    boolean swapsNext() {
        return first.alternates() && session.controls().isPresent();
    }

    /** The computer's level, or nothing for a person. */
    Optional<String> label(int seat) {
        return Optional.of(level(seat))
                .filter(level -> level != Level.HUMAN)
                .map(level -> level.label(first.rules().pieces()));
    }

    void bind(KeyMap keys, Controls<Board, Cell> controls) {
        boolean computer = level(second()) != Level.HUMAN;
        Mark side = second() == 0 ? Mark.X : Mark.O;
        String who = first.rules().swap2() ? secondName : first.rules().side(side);
        keys.on(
                        Keys.COMPUTER,
                        "hand " + who + " to the computer, or take it back",
                        () -> setSecond(computer ? Level.HUMAN : lastComputer, controls))
                .footer(computer ? "person" : "computer");
        keys.on(Keys.SLOWER, "make that computer weaker", () -> setSecond(stronger(-1), controls))
                .footer("easier")
                .when(computer);
        keys.on(Keys.FASTER, "make it stronger", () -> setSecond(stronger(1), controls))
                .when(computer);
    }

    private Lineup lineup() {
        return session.controls()
                .map(controls -> first.with(controls.game().options()))
                .orElse(first);
    }

    private Level level(int seat) {
        return lineup().level(seat);
    }

    private Level stronger(int steps) {
        Level now = level(second());
        List<Level> ladder = !gomoku && Level.NAMED.contains(now) ? Level.NAMED : Level.NUMBERED;
        return ladder.get(Math.max(0, Math.min(ladder.size() - 1, ladder.indexOf(now) + steps)));
    }

    private void setSecond(Level level, Controls<Board, Cell> controls) {
        int seat = second();
        if (level(seat) != Level.HUMAN) {
            lastComputer = level(seat);
        }
        controls.change(lineup().withLevel(seat, level));
    }
}
