package parlor.mines.view;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.game.Aid;
import parlor.game.Entry;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.review.Judgement;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.Position;
import parlor.mines.solver.odds.Odds;
import parlor.mines.solver.proof.Hint;
import parlor.mines.solver.proof.Proof;
import parlor.mines.solver.proof.ProofStep;
import parlor.mines.solver.review.MoveReviewer;
import parlor.play.Session;
import parlor.ui.BackgroundJob;
import parlor.ui.Host;
import parlor.ui.draw.Look;
import parlor.ui.draw.Text;
import parlor.ui.widget.TwoStepHint;

/** The solver's help in a game: hints, odds and the verdict on a loss. All of it is worked out off the loop's thread. */
final class SolverHelp {
    private final Session<Minefield, MinesMove> session;
    private final Cursor cursor;
    private final BackgroundJob weighing;
    private final BackgroundJob judging;
    private final TwoStepHint<Hint> hinting;
    /** How often the hint was asked for in this position. */
    private int presses;
    /** The autopilot has no time for steps, and shows a chain whole. */
    private boolean whole;

    private boolean showingOdds;
    private Optional<OddsSummary> odds = Optional.empty();
    private Optional<Judgement<MinesMove>> verdict = Optional.empty();
    private @Nullable Position weighed;
    private Minefield before;

    SolverHelp(Host host, Session<Minefield, MinesMove> session, Cursor cursor) {
        this.session = session;
        this.cursor = cursor;
        this.weighing = host.newJob();
        this.judging = host.newJob();
        this.hinting = new TwoStepHint<>(host);
        this.before = field();
        // Only a player who controls the game gets help.
        if (session.controls().isPresent()) {
            session.onChange(this::changed);
        }
    }

    /** Shows the hint's cell at once. */
    void askForAnswer() {
        whole = true;
        askForHint();
        askForHint();
    }

    /** The first call lights the proof, and the second shows the cell. A chain takes a call for each step. The cursor follows. */
    void askForHint() {
        presses++;
        session.controls().orElseThrow().takeHelp(Aid.HINT);
        Position position = field().position();
        Cell near = cursor.at();
        hinting.ask(stop -> Hint.of(position, near, stop), hint -> {
            if (showsCell()) {
                cellOf(hint).ifPresent(cursor::moveTo);
            } else if (atStep(hint) instanceof Proof proof && !proof.numbers().isEmpty()) {
                cursor.bringIntoView(position.size().cell(proof.numbers().get(0)));
            }
        });
    }

    void toggleOdds() {
        showingOdds = !showingOdds;
        reconsider();
    }

    /** The odds at the cursor in words, if they are switched on and worked out. */
    Optional<Text> oddsNote() {
        return showingOdds && session.match().inProgress() && !weighing.busy()
                ? Optional.of(Messages.odds(odds, field().position(), cursor.at()))
                : Optional.empty();
    }

    Optional<Odds> odds() {
        return odds.map(OddsSummary::odds);
    }

    /** What a review would say of the move that lost. */
    Optional<Judgement<MinesMove>> verdict() {
        return verdict;
    }

    Optional<Hint> hint() {
        return hinting.hint().map(this::atStep);
    }

    /** The hint in words. */
    Optional<Text> hintNote() {
        Optional<Proof> chain = chain();
        if (chain.isPresent() && !showsCell()) {
            return Optional.of(Messages.step(chain.get(), step(chain.get())));
        }
        return hint().map(hint -> Messages.hint(hint, field().position(), showsCell()));
    }

    /** What the steps of a chain have found so far. What is only supposed has a question mark. */
    Map<Cell, Tile> stepMarks(Look look) {
        Map<Cell, Tile> marks = new HashMap<>();
        Size board = field().position().size();
        chain().ifPresent(proof -> {
            for (ProofStep step : proof.steps().subList(0, step(proof) + 1)) {
                Function<Character, Tile> supposed =
                        sign -> new Tile(' ', sign, '?', Tile.guess().style());
                step.mines().stream()
                        .map(board::cell)
                        .forEach(
                                cell -> marks.put(cell, step.supposed() ? supposed.apply(Tile.MINE) : Tile.mine(cell)));
                step.safe().stream()
                        .map(board::cell)
                        .forEach(cell -> marks.put(
                                cell,
                                step.supposed()
                                        ? supposed.apply(Tile.SAFE)
                                        : Tile.safe(field().position().at(cell) == Position.FLAG)));
            }
        });
        shownCell().ifPresent(marks::remove);
        marks.computeIfPresent(cursor.at(), (cell, tile) -> underCursor(tile, look));
        return marks;
    }

    private static Tile underCursor(Tile mark, Look look) {
        char after = mark.after() == '?' ? '?' : '‹';
        return new Tile(
                '›',
                mark.sign(),
                after,
                look.hasColor() ? mark.style() : mark.style().reversed());
    }

    private Optional<Proof> chain() {
        return hinting.hint().orElse(null) instanceof Proof proof
                        && proof.steps().size() > 1
                        && !whole
                ? Optional.of(proof)
                : Optional.empty();
    }

    private int step(Proof proof) {
        return Math.min(presses, proof.steps().size()) - 1;
    }

    private Hint atStep(Hint hint) {
        return hint instanceof Proof proof && (!whole || proof.steps().size() == 1) ? proof.atStep(step(proof)) : hint;
    }

    /** Whether the hint's cell is shown, and not just its proof. A guess has no proof, so it is shown at once. */
    boolean showsCell() {
        return chain().map(proof -> presses >= proof.steps().size()).orElse(hinting.showsAnswer())
                || hinting.hint().filter(Hint.Guess.class::isInstance).isPresent();
    }

    Optional<Cell> shownCell() {
        return showsCell() ? hint().flatMap(this::cellOf) : Optional.empty();
    }

    private Optional<Cell> cellOf(Hint hint) {
        Size board = field().position().size();
        if (hint instanceof Proof proof) {
            return Optional.of(board.cell(proof.cell()));
        }
        return hint instanceof Hint.Guess guess ? Optional.of(board.cell(guess.cell())) : Optional.empty();
    }

    private void changed() {
        reconsider();
        Minefield judged = before;
        before = field();
        if (field().lost()) {
            Entry.Moved<MinesMove> last =
                    session.match().moves().lastBy(seat -> true).orElseThrow();
            int number = session.match().length();
            judging.run(
                    stop -> new MoveReviewer(judged.position().setup()).judge(number, judged, last, stop),
                    found -> verdict = found);
        }
    }

    /** Drops the hint and the verdict, and works the odds out again if they are shown and the numbers have changed. */
    private void reconsider() {
        hinting.forget();
        presses = 0;
        whole = false;
        judging.cancel();
        verdict = Optional.empty();
        boolean wanted =
                showingOdds && field().layout() != null && field().revealed().isEmpty();
        Position numbers = wanted ? field().position().withoutFlags() : null;
        if (numbers == null || !numbers.equals(weighed)) {
            weighing.cancel();
            odds = Optional.empty();
            if (numbers != null) {
                weighing.run(
                        stop -> Hint.odds(numbers, stop).map(exact -> OddsSummary.of(numbers, exact)),
                        found -> odds = found);
            }
        }
        weighed = numbers;
        if (showingOdds && session.match().inProgress()) {
            session.controls().orElseThrow().takeHelp(Aid.HINT);
        }
    }

    private Minefield field() {
        return session.match().state();
    }
}
