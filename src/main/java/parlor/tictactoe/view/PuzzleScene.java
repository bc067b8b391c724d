package parlor.tictactoe.view;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlor.base.Clock;
import parlor.base.Words;
import parlor.game.MatchView;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.play.Session;
import parlor.play.offer.Book;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.puzzle.Puzzle;
import parlor.tictactoe.solver.Computer;
import parlor.ui.Alarm;
import parlor.ui.Host;
import parlor.ui.ResultPanel;
import parlor.ui.Scene;
import parlor.ui.SceneWrapper;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** A game's screen, with a puzzle's task and verdict. */
public final class PuzzleScene extends SceneWrapper {
    private final Session<Board, Cell> session;
    private final Puzzle puzzle;
    private final Scene scene;
    private final Clock clock;

    public PuzzleScene(Host host, Session<Board, Cell> session, Computer computer, Puzzle puzzle) {
        this.session = session;
        this.puzzle = puzzle;
        this.clock = host.clock();
        this.scene = new TicTacToeScene(host, session, computer, Optional.empty());
    }

    static String failure(Puzzle puzzle, Board board) {
        String last = Notation.name(board.latest().get(0));
        return puzzle.theme() == Puzzle.Theme.DEFENCE
                ? "After " + last + ", " + puzzle.rules().side(board.turn()) + " can force a win."
                : "No forced win was found after " + last + ".";
    }

    @Override
    protected Scene inner() {
        return scene;
    }

    @Override
    public Text title() {
        return Text.title(
                "Gomoku",
                puzzle.number() == 0 ? "puzzle" : "puzzle " + puzzle.number(),
                puzzle.rules().ruleInWords(),
                Book.stars(puzzle.stars()));
    }

    @Override
    public List<Text> status() {
        return List.of(Text.figure("Time", Words.clock(session.match().elapsed())));
    }

    @Override
    public Text message() {
        return session.match().over()
                ? Text.EMPTY
                : Text.of(puzzle.task() + " ", Theme.NOTICE).and(scene.message());
    }

    @Override
    public Optional<Alarm> alarm() {
        return Alarm.every(Duration.ofSeconds(1), clock, session.match().stopwatch());
    }

    @Override
    public Optional<ResultPanel> result() {
        MatchView<Board, Cell> match = session.match();
        if (!match.over()) {
            return Optional.empty();
        }
        return Optional.of(
                match.outcome(0) == Outcome.WON
                        ? ResultPanel.of(Text.of("Solved!", Theme.GOOD)
                                        .and(match.assisted() ? " (with help)" : "", Theme.MUTED))
                                .figure("Time", Words.clock(match.elapsed()))
                        : ResultPanel.of(Text.of("Not this way", Theme.BAD))
                                .note(Text.of(failure(puzzle, match.state()))));
    }
}
