package parlor.katamino.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.Words;
import parlor.game.Aid;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.game.grid.Cell;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.PuzzleMove;
import parlor.katamino.engine.PuzzleRules;
import parlor.katamino.engine.PuzzleState;
import parlor.katamino.engine.Shape;
import parlor.katamino.solver.Hint;
import parlor.katamino.solver.Ladder;
import parlor.katamino.solver.StepBudget;
import parlor.katamino.solver.tiling.Impossibility;
import parlor.play.Controls;
import parlor.play.Session;
import parlor.ui.Host;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;
import parlor.ui.widget.TwoStepHint;

/** One player fills a board, or climbs a ladder of them. */
public final class PlayScene extends PieceScene<PuzzleState, PuzzleMove> {
    private static final Text HOPELESS = Text.of(PuzzleNarrator.HOPELESS, Theme.BAD);

    private final Host host;
    private final PuzzleRules rules;
    private final String name;
    private final Map<Cell, String> labels;
    private final SolutionCount solutions;
    private final TwoStepHint<Hint> hinting;
    private Shape shapeShown;

    /** The name is for the title, and the labels are written on the board. */
    public PlayScene(
            Host host,
            Session<PuzzleState, PuzzleMove> session,
            PuzzleRules rules,
            String name,
            Map<Cell, String> labels) {
        super(host, session);
        this.host = host;
        this.rules = rules;
        this.name = name;
        this.labels = labels;
        this.solutions = new SolutionCount(host.newJob());
        this.hinting = new TwoStepHint<>(host);
        this.shapeShown = board().shape();
        reset();
        session.onChange(this::changed);
        changed();
    }

    @Override
    Arrangement board() {
        return state().board();
    }

    @Override
    List<Piece> pieces() {
        return state().puzzle().pieces();
    }

    @Override
    Optional<String> drop(Placement placement) {
        return session.play(new PuzzleMove.Place(placement));
    }

    @Override
    Optional<PuzzleMove> lifting(Placement laid) {
        return Optional.of(new PuzzleMove.Lift(laid.piece()));
    }

    @Override
    boolean isFixed(Piece piece) {
        return state().puzzle().start().uses(piece);
    }

    @Override
    public Text title() {
        return Text.title("Katamino", name);
    }

    @Override
    public List<Text> status() {
        List<Text> figures = new ArrayList<>();
        if (solutions.shown() && !board().complete()) {
            figures.add(solutions.figure());
        }
        if (rules.ladder().isPresent()) {
            int rung = pieces().size() - PuzzleRules.FIRST_RUNG + 1;
            figures.add(
                    Text.figure("Rung", rung + " of " + (rung + state().toEarn().size())));
        }
        return figures;
    }

    @Override
    public Text message() {
        if (session.match().over()) {
            return Text.EMPTY;
        } else if (board().complete()) {
            return Text.of("Solved.", Theme.GOOD)
                    .and(" You earn ")
                    .and(PieceArt.chip(state().toEarn().get(0)))
                    .and(" and a column.");
        }
        return refusal().or(this::hintWords).orElseGet(this::invitation);
    }

    @Override
    public Optional<ResultPanel> result() {
        MatchView<PuzzleState, PuzzleMove> match = session.match();
        if (!match.over()) {
            return Optional.empty();
        }
        return Optional.of(ResultPanel.of(Text.of("Solved", Theme.GOOD))
                .figure("Time", Words.clock(match.elapsed()))
                .figure("Moves", Words.number(match.length()))
                .note(rules.ladder().isPresent() ? Text.of("That was the top of the ladder!") : Text.EMPTY));
    }

    @Override
    public List<String> about() {
        String turning = pieces().stream().allMatch(Hand::flips)
                ? "Any piece may be turned or flipped. "
                : "A piece may be turned, but not flipped. ";
        String fixed = state().puzzle().start().placements().isEmpty() ? "" : " A piece with dots stays where it is.";
        String layers = board().shape().isSolid()
                ? " Each layer is seen from above, and layer 1 is at the bottom of the picture. A number on a piece is how many layers high it reaches there."
                : "";
        return List.of(
                "Fill the board. " + turning + HAND_HELP + fixed + layers,
                "The solutions left include turned and mirrored ones. Asking for them counts as help, as a hint does, so the game sets no record.",
                "On a ladder they come with the rung's difficulty, from about 0 to 17. Each point halves the share of the pieces' orders that lead to a solution.",
                MOUSE_HELP);
    }

    @Override
    public void bind(KeyMap keys) {
        boolean playing = !board().complete();
        if (!playing && !session.match().over()) {
            keys.on(Keys.ACT, "", this::climb).footer("next rung");
            keys.onMouse(mouse -> {
                if (mouse.pressed(Mouse.Button.LEFT)) {
                    climb();
                }
            });
        }
        bindPieces(keys, playing);
        session.controls().ifPresent(controls -> {
            keys.on(Keys.HINT, "hint: a piece, and then its place", () -> hint(controls))
                    .footer("hint")
                    .when(playing);
            controlKeys.undo(keys, this::undone);
            keys.on(Keys.INSIGHT, "show or hide the solutions left, which counts as help", () -> toggleCount(controls))
                    .footer("count")
                    .when(playing);
            keys.on(Keys.COMPUTER, "watch the solver go on from here", () -> handToSolver(controls))
                    .footer("solver")
                    .when(playing);
        });
        controlKeys.newGame(keys);
    }

    @Override
    public void draw(Canvas canvas) {
        super.draw(canvas);
        drawLabels(canvas, labels);
        if (session.judgement().isPresent()) {
            drawJudgement(canvas, session.judgement().get(), this::moved);
        } else if (session.ownSeats().isEmpty()) {
            markCubes(canvas, lastMoved(), LAST_MOVE);
        } else if (!board().complete()) {
            drawHand(canvas);
            markCubes(canvas, hintedCells(), '?');
        }
    }

    /** The piece that a move would lay or lift now. */
    private Optional<Placement> moved(PuzzleMove move) {
        return move instanceof PuzzleMove.Place place
                ? Optional.of(place.placement())
                : board().placements().stream()
                        .filter(laid -> move.equals(new PuzzleMove.Lift(laid.piece())))
                        .findFirst();
    }

    /** The cells that the last move filled or emptied. */
    private List<Cube> lastMoved() {
        PuzzleMove last = session.match().lastMove().orElse(null);
        List<Cube> cells =
                last instanceof PuzzleMove.Place place ? place.placement().cubes() : List.of();
        if (last instanceof PuzzleMove.Lift lift) {
            for (Entry.Moved<PuzzleMove> earlier : session.match().moves().toList()) {
                if (earlier.move() instanceof PuzzleMove.Place place
                        && place.placement().piece() == lift.piece()) {
                    cells = place.placement().cubes();
                }
            }
        }
        return cells;
    }

    private Text invitation() {
        if (board().toCover() < 0) {
            return Text.of(
                    "Exactly " + Words.count(board().holes(), "cell") + " must stay empty: lift a piece.",
                    Theme.NOTICE);
        } else if (!board().equals(state().puzzle().start())
                || session.ownSeats().isEmpty()) {
            return Text.EMPTY;
        }
        Optional<String> impossible = Impossibility.of(board(), pieces());
        if (impossible.isPresent()) {
            return Text.of("No solution: ", Theme.BAD).and(impossible.get() + ".");
        } else if (solutions.deadEnd()) {
            return HOPELESS;
        }
        long tilings = solutions.tilings();
        String difficulty = rules.ladder().isPresent() && tilings > 0
                ? " Difficulty " + Words.decimal(Ladder.difficulty(pieces().size(), tilings), 1) + "."
                : "";
        return Text.of(
                (hand.piece().isEmpty() ? "Take a piece with Tab" : "Move with the arrows") + ", and fill the board"
                        + leftOver() + "." + difficulty,
                Theme.MUTED);
    }

    /** The cells and the pieces that a solution leaves, as the end of a sentence. */
    private String leftOver() {
        List<Piece> unused = board().unused(pieces());
        int spare = Piece.area(unused) - board().toCover();
        boolean alike = unused.stream().map(Piece::area).distinct().count() == 1;
        String holes = board().holes() > 0 ? " but for " + Words.count(board().holes(), "cell") : "";
        if (spare <= 0) {
            return holes;
        }
        String pieces = alike ? "any " + Words.count(spare / unused.get(0).area(), "piece") : "some pieces";
        return holes + ", leaving out " + pieces;
    }

    private void hint(Controls<PuzzleState, PuzzleMove> controls) {
        forgetRefusal();
        controls.takeHelp(Aid.HINT);
        PuzzleState state = state();
        hinting.ask(
                stop -> Hint.of(state.puzzle(), state.board(), new StepBudget(StepBudget.ONE_ANSWER, stop)),
                this::takeHinted);
    }

    /** The first request puts the hinted piece in the hand. The second also moves it to its place. */
    private void takeHinted(Hint hint) {
        if (hint instanceof Hint.Lay lay && hinting.showsAnswer()) {
            hand.take(lay.placement());
        } else if (hint instanceof Hint.Lay lay) {
            hand.take(lay.placement().piece());
        } else if (hint instanceof Hint.Lift lift) {
            hand.take(lift.placement());
            hand.empty();
        }
    }

    private List<Cube> hintedCells() {
        Hint hint = hinting.hint().orElse(null);
        if (hint instanceof Hint.Lay lay && hinting.showsAnswer()) {
            return lay.placement().cubes();
        }
        return hint instanceof Hint.Lift lift ? lift.placement().cubes() : List.of();
    }

    private Optional<Text> hintWords() {
        Hint hint = hinting.hint().orElse(null);
        if (hint instanceof Hint.Lay lay) {
            return Optional.of(Text.of("Try ")
                    .and(PieceArt.chip(lay.placement().piece()))
                    .and(hinting.showsAnswer() ? " here." : " next. Press i again for its place."));
        } else if (hint instanceof Hint.Lift lift) {
            return Optional.of(Text.of("A dead end. Lift ")
                    .and(PieceArt.chip(lift.placement().piece()))
                    .and(lift.enough() ? "." : ", and then ask again."));
        }
        if (hint instanceof Hint.Unknown unknown) {
            return Optional.of(Text.of(PuzzleNarrator.unknown(unknown), Theme.NOTICE));
        } else if (hint != null) {
            return Optional.of(HOPELESS);
        }
        return hinting.waiting() ? Optional.of(Text.of("Thinking…", Theme.MUTED)) : Optional.empty();
    }

    private void handToSolver(Controls<PuzzleState, PuzzleMove> controls) {
        controls.takeHelp(Aid.HINT);
        host.open(SearchScene.from(host, state().puzzle(), board()));
    }

    /** A piece that an undo takes off the board is in the hand again. */
    private void undone(PuzzleMove move) {
        hand.empty();
        if (move instanceof PuzzleMove.Place place) {
            hand.take(place.placement());
        }
    }

    private void climb() {
        session.play(new PuzzleMove.Climb());
    }

    private void changed() {
        forgetRefusal();
        if (!state().begun() || !board().shape().equals(shapeShown)) {
            shapeShown = board().shape();
            reset();
        }
        hinting.forget();
        // A new game has had no help, so it starts with the count hidden.
        showCount(solutions.shown() && session.match().assisted());
    }

    private void toggleCount(Controls<PuzzleState, PuzzleMove> controls) {
        controls.takeHelp(Aid.HINT);
        showCount(!solutions.shown());
    }

    private void showCount(boolean wanted) {
        if (wanted) {
            solutions.show(board(), pieces());
        } else {
            solutions.hide();
        }
    }
}
