package parlor.mines.view;

import java.time.Duration;
import java.util.Optional;
import parlor.base.Clock;
import parlor.game.Aid;
import parlor.game.MatchView;
import parlor.game.grid.Cell;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Position;
import parlor.mines.solver.proof.Hint;
import parlor.play.Session;
import parlor.play.TickTimer;
import parlor.ui.Alarm;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.widget.Speed;

/** Lets the solver play: it shows each move with its reason, and makes it a moment later. */
final class Autopilot {
    private final Speed speed = new Speed(300, 20);
    private final TickTimer timer;
    private final Session<Minefield, MinesMove> session;
    private final SolverHelp help;
    private final Cursor cursor;
    private boolean running;
    /** The solver has made the first opening, and shows its next move once the mines are laid. */
    private boolean waitsForDeal;

    Autopilot(Clock clock, Session<Minefield, MinesMove> session, SolverHelp help, Cursor cursor) {
        this.timer = new TickTimer(clock);
        this.session = session;
        this.help = help;
        this.cursor = cursor;
        session.onChange(this::changed);
    }

    void bind(KeyMap keys, boolean active) {
        keys.on(Keys.COMPUTER, "let the solver play on, or stop it", () -> {
                    running = !running;
                    timer.restart(Duration.ZERO);
                })
                .footer(running ? "take over" : "solver")
                .when(active);
        keys.on(Keys.STEP, "one step of the solver", () -> {
                    running = false;
                    step();
                })
                .footer(running ? "step" : "")
                .when(active);
        speed.bind(keys, running, () -> timer.restart(speed.frame()));
    }

    boolean running() {
        return running;
    }

    void stop() {
        running = false;
    }

    Optional<Alarm> alarm() {
        if (!running || session.match().paused()) {
            return Optional.empty();
        }
        return Optional.of(new Alarm(timer.due(), () -> {
            timer.advance(speed.frame());
            step();
        }));
    }

    private void changed() {
        MatchView<Minefield, MinesMove> match = session.match();
        boolean awaitsMines = match.state().awaitsMines();
        if (!match.inProgress() && !awaitsMines && !(match.moves().last().orElse(null) instanceof MinesMove.Flag)) {
            stop();
        }
        if (waitsForDeal && !awaitsMines) {
            showNextMove();
        }
    }

    /** Makes the move that is showing, if one is, and shows the next. */
    private void step() {
        session.controls().orElseThrow().takeHelp(Aid.AUTOPILOT);
        Minefield field = session.match().state();
        Optional<Cell> shown = help.shownCell();
        if (help.showsCell() && help.hint().orElse(null) instanceof Hint.Unknown) {
            stop();
        } else if (shown.isPresent() || field.start() == null) {
            Cell cell = shown.or(MinesRules.of(session.match())::fixedStart).orElse(cursor.at());
            if (field.position().at(cell) == Position.FLAG) {
                session.play(new MinesMove.Flag(cell));
            }
            session.play(new MinesMove.Open(cell));
        }
        showNextMove();
    }

    private void showNextMove() {
        waitsForDeal = session.match().state().awaitsMines();
        if (session.match().inProgress()) {
            help.askForAnswer();
        }
    }
}
