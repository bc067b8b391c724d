package parlor.tictactoe.view;

import parlor.game.Aid;
import parlor.game.MatchView;
import parlor.game.grid.Cell;
import parlor.play.Session;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.solver.Advice;
import parlor.tictactoe.solver.Computer;
import parlor.ui.BackgroundJob;
import parlor.ui.Host;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** Keeps {@link Advice} on the position, while the player has asked for it. It works off the loop's thread. */
final class Coach {
    private final Session<Board, Cell> session;
    private final Computer computer;
    private final BackgroundJob job;
    private boolean on;
    private Advice advice = Advice.NONE;

    Coach(Host host, Session<Board, Cell> session, Computer computer) {
        this.session = session;
        this.computer = computer;
        this.job = host.newJob();
    }

    void toggle() {
        on = !on;
        consider();
    }

    /** Starts work on the position, except on an opponent's turn, when the advice would be the opponent's. */
    void consider() {
        MatchView<Board, Cell> match = session.match();
        job.cancel();
        advice = Advice.NONE;
        if (on
                && !match.over()
                && (session.holds(match.turn()) || session.ownSeats().isEmpty())) {
            session.controls().ifPresent(controls -> controls.takeHelp(Aid.HINT));
            job.run(stop -> Advice.of(computer, match.state(), stop), found -> advice = found);
        }
    }

    Advice advice() {
        return advice;
    }

    /** The coach's words, which are added to the scene's message. */
    Text remark() {
        String words = job.busy() ? "The coach is thinking…" : advice.words();
        Style style = advice.threats().isEmpty() && advice.line().isEmpty() ? Theme.MUTED : Theme.NOTICE;
        return Text.of(words.isEmpty() ? "" : "  " + words, style);
    }
}
