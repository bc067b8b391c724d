package parlor.katamino.view;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.katamino.design.Design;
import parlor.katamino.design.DesignMove;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Shape;
import parlor.katamino.solver.Hint;
import parlor.katamino.solver.StepBudget;
import parlor.katamino.solver.UniqueStart;
import parlor.play.Session;
import parlor.ui.BackgroundJob;
import parlor.ui.Host;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;

/** The designer: the play screen's board, on which the shape can be painted too. */
public final class DesignScene extends PieceScene<Design, DesignMove> {
    /** What x, X, y, Y, z and Z add to the box's sides. */
    private static final List<Cube> RESIZES = List.of(
            new Cube(1, 0, 0),
            new Cube(-1, 0, 0),
            new Cube(0, 1, 0),
            new Cube(0, -1, 0),
            new Cube(0, 0, 1),
            new Cube(0, 0, -1));

    private final Host host;
    private final Map<Cell, String> firstLabels;
    private final Saver saver;
    private final SolutionCount solutions;
    private final BackgroundJob job;
    private boolean painting;
    private Text said = Text.EMPTY;
    private Optional<Text> lastWritten = Optional.empty();

    /** While a mouse button is down, whether it adds cells or takes them away. */
    private Optional<Boolean> brush = Optional.empty();

    /** Writes a puzzle to new files. Each method says what it did. */
    public interface Saver {
        String save(Puzzle puzzle);

        String print(Puzzle puzzle, Map<Cell, String> labels, Stop stop);
    }

    /** The labels are written on the board for as long as it has its first shape. */
    public DesignScene(Host host, Session<Design, DesignMove> session, Map<Cell, String> labels, Saver saver) {
        super(host, session);
        this.host = host;
        this.firstLabels = labels;
        this.saver = saver;
        this.solutions = new SolutionCount(host.newJob());
        this.job = host.newJob();
        this.painting = board().shape().area() == 0;
        session.onChange(this::changed);
        changed();
    }

    @Override
    Arrangement board() {
        return state().board();
    }

    @Override
    List<Piece> pieces() {
        return state().pieces();
    }

    @Override
    Optional<String> drop(Placement placement) {
        return session.play(DesignMove.Place.of(List.of(placement)));
    }

    @Override
    Optional<DesignMove> lifting(Placement laid) {
        return Optional.of(new DesignMove.Lift(laid.piece().name()));
    }

    @Override
    public Text title() {
        return Text.title("Katamino", painting ? "paint" : "design");
    }

    @Override
    public List<Text> status() {
        Text cells = Text.figure(
                "Cells",
                Math.max(0, board().toCover()) + " to fill, " + Piece.area(board().unused(pieces())) + " in pieces");
        return board().shape().area() == 0 ? List.of(cells) : List.of(solutions.figure(), cells);
    }

    @Override
    public Text message() {
        if (job.busy()) {
            return Text.of("Thinking… ", Theme.MUTED).and(said);
        }
        return refusal()
                .orElse(
                        said.width() > 0
                                ? said
                                : Text.of(
                                        painting
                                                ? "Paint the shape. Then press m to choose and lay pieces."
                                                : "Lay a card's pieces, or your own. The key - leaves out the one in your hand.",
                                        Theme.MUTED));
    }

    @Override
    public List<String> about() {
        return List.of(
                "Paint a shape, choose its pieces and lay some of them. The top line counts the solutions that are left, with turned and mirrored ones, and the cells to fill beside those of the pieces.",
                "To make a piece of your own, paint it apart from the shape, point at it, and press n.",
                "While you paint, drag the mouse to add cells or to take them away. " + MOUSE_HELP);
    }

    @Override
    public void bind(KeyMap keys) {
        if (painting) {
            bindPainting(keys);
        } else {
            bindPieces(keys, true);
            keys.on(Keys.of("-"), "leave the piece in your hand out of the puzzle", this::leaveOut)
                    .footer("leave out")
                    .when(hand.piece().isPresent() && pieces().size() > 1);
            keys.on(Keys.of("+"), "bring all the pieces back", () -> play(new DesignMove.BringBack()))
                    .when(!state().leftOut().isEmpty());
        }
        keys.on(Keys.of("m"), "change between painting the shape and laying pieces", () -> {
                    painting = !painting;
                    said = Text.EMPTY;
                    hand.empty();
                })
                .footer(painting ? "pieces" : "paint");
        Optional<Puzzle> puzzle = state().puzzle();
        boolean open = puzzle.isPresent() && board().toCover() > 0;
        keys.on(
                        Keys.HINT,
                        "lay one more piece of a solution",
                        () -> think(stop -> onePiece(puzzle.orElseThrow(), stop)))
                .footer(painting ? "" : "one piece")
                .when(open);
        keys.on(
                        Keys.of("e"),
                        "look through the solutions",
                        () -> host.open(new SolutionsScene(host, puzzle.orElseThrow(), "design", labels())))
                .footer(painting ? "" : "solve")
                .always()
                .when(open);
        Rng rng = new Rng(session.match().length());
        keys.on(
                        Keys.of("1"),
                        "lay few pieces, so that exactly one solution is left",
                        () -> think(stop -> UniqueStart.of(puzzle.orElseThrow(), rng, stop)))
                .footer(painting ? "" : "unique")
                .when(open);
        boolean own = puzzle.isPresent() && session.controls().isPresent();
        keys.on(Keys.of("o"), "save it as files", () -> write(stop -> saver.save(puzzle.orElseThrow())))
                .footer("save")
                .when(own);
        Map<Cell, String> labels = labels();
        keys.on(
                        Keys.of("t"),
                        "save a sheet to print",
                        () -> write(stop -> saver.print(puzzle.orElseThrow(), labels, stop)))
                .footer("print")
                .when(own);
        controlKeys.undo(keys, move -> {});
    }

    @Override
    public void draw(Canvas canvas) {
        super.draw(canvas);
        drawLabels(canvas, labels());
        if (painting) {
            drawBox(canvas);
        }
        if (!session.ownSeats().isEmpty()) {
            drawHand(canvas);
        }
    }

    @Override
    public void left() {
        job.cancel();
        solutions.hide();
    }

    @Override
    public Optional<Canvas> scrollback(boolean interrupted) {
        return lastWritten.map(words -> {
            Canvas line = new Canvas(new Size(words.width(), 1), host.look());
            line.write(0, 0, words);
            return line;
        });
    }

    private Map<Cell, String> labels() {
        boolean unchanged =
                board().shape().equals(session.match().rules().start().board().shape());
        return unchanged ? firstLabels : Map.of();
    }

    /** The next piece comes into the hand, so that one can go through them all, with Tab to keep and - to leave out. */
    private void leaveOut() {
        Piece held = hand.piece().orElseThrow();
        int place = board().unused(pieces()).indexOf(held);
        play(new DesignMove.LeaveOut(held.name()));
        board().unused(pieces()).stream().skip(place).findFirst().ifPresent(hand::take);
    }

    private void write(BackgroundJob.Work<String> work) {
        if (job.busy()) {
            said = Text.of("Press that key again when this is done.", Theme.NOTICE);
        } else if (board().toCover() <= 0) {
            said = Text.of("Nothing is left to fill: lift a piece first.", Theme.NOTICE);
        } else if (solutions.deadEnd()) {
            said = Text.of("It has no solution: change the shape or the pieces first.", Theme.NOTICE);
        } else {
            job.run(work, words -> {
                said = Text.of(words, Theme.NOTICE);
                lastWritten = Optional.of(Text.of(words));
            });
        }
    }

    private void bindPainting(KeyMap keys) {
        Shape shape = board().shape();
        Cube sides = new Cube(shape.size().width(), shape.size().height(), shape.depth());
        keys.onPointer(this::paintWith);
        keys.onMove("move", direction -> hand.moveTo(hand.cursor().plus(new Cube(direction.dx(), direction.dy(), 0))));
        keys.on(Keys.ACT, "add the cell, or take it away", () -> play(new DesignMove.Paint(hand.cursor())))
                .footer("paint");
        keys.on(Keys.FLAG, "fill the whole box, or empty it", () -> play(new DesignMove.Fill()))
                .footer("fill");
        keys.onWhich(
                        Keys.range("x y z", "xXyYzZ"),
                        "a column, a row or a layer more; with Shift, one fewer",
                        which -> play(new DesignMove.Resize(sides.plus(RESIZES.get(which)))))
                .footer("size");
        bindLayers(keys, shape.isSolid());
        keys.on(
                        Keys.NEW,
                        "make a new piece of the cells that are joined to this one",
                        () -> play(new DesignMove.Cut(hand.cursor())))
                .footer("piece");
    }

    private void paintWith(Mouse mouse) {
        Optional<Cube> cube = cubeAt(mouse.at());
        if (mouse.pressed(Mouse.Button.LEFT)) {
            brush = cube.map(under -> !board().shape().contains(under));
        } else if (mouse.action() == Mouse.Action.RELEASE) {
            brush = Optional.empty();
        }
        cube.ifPresent(under -> {
            hand.moveTo(under);
            if (brush.equals(Optional.of(!board().shape().contains(under)))) {
                play(new DesignMove.Paint(under));
            }
        });
    }

    private static Optional<List<Placement>> onePiece(Puzzle puzzle, Stop stop) {
        return Hint.of(puzzle, puzzle.start(), new StepBudget(StepBudget.ONE_ANSWER, stop)) instanceof Hint.Lay lay
                ? Optional.of(List.of(lay.placement()))
                : Optional.empty();
    }

    private void think(BackgroundJob.Work<Optional<List<Placement>>> work) {
        said = Text.EMPTY;
        job.run(work, found -> {
            if (found.isEmpty() || found.get().isEmpty()) {
                said = Text.of(
                        found.isEmpty()
                                ? "No solution was found with the pieces that are laid."
                                : "It has one solution already.",
                        Theme.NOTICE);
            } else {
                play(DesignMove.Place.of(found.get().stream()
                        .map(laid -> laid.movedBy(state().corner()))
                        .toList()));
            }
        });
    }

    private void play(DesignMove move) {
        session.play(move).ifPresent(reason -> said = Text.of(reason, Theme.NOTICE));
    }

    private void changed() {
        said = Text.EMPTY;
        job.cancel();
        forgetRefusal();
        hand.piece()
                .map(held -> Piece.named(held.name(), board().unused(pieces())))
                .ifPresent(same -> {
                    if (same.isEmpty()) {
                        hand.empty();
                    } else if (!same.equals(hand.piece())) {
                        hand.take(same.get());
                    }
                });
        hand.resize(board().shape());
        state().puzzle().ifPresentOrElse(puzzle -> solutions.show(puzzle.start(), puzzle.pieces()), solutions::hide);
    }
}
