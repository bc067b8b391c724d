package parlor.katamino.view;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.review.Judgement;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.play.ControlKeys;
import parlor.play.Session;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;

/** What the puzzle and the duel share: a board, a tray and a hand, and the controls that move pieces between them. */
abstract class PieceScene<S, M> implements Scene {
    static final String MOUSE_HELP =
            "Mouse: click a piece in the tray to take it, and the board to lay it; or drag it. The right button or the wheel turns it, and the middle button flips it.";

    static final String HAND_HELP = "The piece in your hand is hatched, and has a × on each cell that is not free.";
    static final char LAST_MOVE = '◆';

    final Session<S, M> session;
    final ControlKeys<S, M> controlKeys;
    final Hand hand;
    private PlayLayout layout;

    /** The index of a piece on the tray's page. */
    private int focus;

    /** The held piece whose page the tray has turned to. */
    private Optional<Piece> followed = Optional.empty();

    /** By how many quarters a solid's picture is turned. */
    private int quarters;

    private Optional<Placement> refused = Optional.empty();
    private Optional<String> refusal = Optional.empty();
    /** Where the left button went down, if it did so on a piece that it took. */
    private @Nullable Cell draggedFrom;

    PieceScene(Host host, Session<S, M> session) {
        this.session = session;
        this.controlKeys = new ControlKeys<>(host, session);
        this.hand = new Hand(board().shape());
        this.layout = PlayLayout.fitting(board().shape(), pieces(), new Size(0, 0));
    }

    /** The constructor calls this and {@link #pieces}, so they may read only the session. */
    abstract Arrangement board();

    abstract List<Piece> pieces();

    /** Plays the placement, and returns the reason if it was refused. */
    abstract Optional<String> drop(Placement placement);

    /** The move that takes a piece off the board, or nothing if the game has no such move. */
    abstract Optional<M> lifting(Placement laid);

    /** Whether the piece was on the board from the start, and stays there. */
    boolean isFixed(Piece piece) {
        return false;
    }

    S state() {
        return session.match().state();
    }

    /** Why the held piece was refused. It is empty once the piece has moved or turned. */
    Optional<Text> refusal() {
        if (!refused.equals(hand.ghost())) {
            return Optional.empty();
        }
        return refusal.map(reason -> Text.of(reason, Theme.NOTICE));
    }

    void forgetRefusal() {
        refusal = Optional.empty();
    }

    /** Fits the hand to the board, whose size may have changed, and empties it. */
    void reset() {
        hand.empty();
        hand.resize(board().shape());
    }

    void bindPieces(KeyMap keys, boolean active) {
        boolean holding = hand.piece().isPresent();
        String emptyHanded = liftable().isPresent() ? "lift" : "take";
        if (active) {
            keys.onPointer(this::mouse);
        }
        boolean solid = board().shape().isSolid();
        keys.onMove(
                        "move",
                        direction -> hand.moveTo(Cube.of(
                                hand.cursor().cell().step(direction),
                                hand.cursor().z())))
                .when(active);
        Keys capitals = Hand.capitals(pieces());
        keys.onWhich(
                        capitals,
                        "take a piece by its capital",
                        which -> pieces().stream()
                                .filter(piece -> Key.of(piece.letter())
                                        .equals(capitals.members().get(which)))
                                .findFirst()
                                .ifPresent(this::take))
                .when(active);
        keys.on(Keys.ACT, "lay the piece; with none in hand, take one", this::act)
                .footer(holding ? "lay" : emptyHanded)
                .when(active);
        keys.onWhich(Keys.of(Key.TAB, Key.BACK_TAB), "next piece, previous piece", back -> takeNext(1 - 2 * back))
                .footer("piece")
                .when(active);
        if (solid) {
            bindLayers(keys, active);
            keys.onWhich(
                            Keys.range("r x y", "rxy"),
                            "turn the piece in its layer, tip it forward, tip it to the right",
                            axis -> hand.turn(List.of(Hand.CLOCKWISE, Hand.ABOUT_X, Hand.ABOUT_Y)
                                    .get(axis)))
                    .footer("turn")
                    .when(active && holding);
            keys.on(Keys.of("v"), "turn the picture", () -> quarters = (quarters + 1) % 4)
                    .footer("view");
        } else {
            keys.on(Keys.of("r"), "turn the piece", () -> hand.turn(Hand.CLOCKWISE))
                    .footer("turn")
                    .when(active && holding);
        }
        if (pieces().stream().allMatch(Hand::flips)) {
            keys.on(Keys.FLAG, "flip it", () -> hand.turn(Hand.OVER))
                    .footer(solid ? "" : "flip")
                    .when(active && holding);
        }
        if (layout.tray().scrolls()) {
            keys.onPage("scroll the tray", this::scroll).when(active);
        }
        keys.on(Keys.of(Key.ESCAPE, Key.BACKSPACE), "put it back in the tray", hand::empty)
                .when(active && holding);
    }

    void bindLayers(KeyMap keys, boolean active) {
        keys.onWhich(
                        Keys.range("< >", "<>,."),
                        "a layer down, a layer up",
                        which -> hand.moveTo(hand.cursor().plus(new Cube(0, 0, which % 2 * 2 - 1))))
                .footer("layer")
                .when(active);
    }

    Optional<Cube> cubeAt(Cell onScreen) {
        return layout.cubeAt(onScreen);
    }

    void drawLabels(Canvas canvas, Map<Cell, String> labels) {
        layout.board().drawLabels(layout.boardArea(canvas), board(), labels);
    }

    /** Shows where the shape could still be painted. */
    void drawBox(Canvas canvas) {
        layout.board().drawOutside(layout.boardArea(canvas));
    }

    private void scroll(int pages) {
        followHand();
        focus = layout.tray().scrolled(focus, pages);
    }

    private void followHand() {
        if (!followed.equals(hand.piece())) {
            followed = hand.piece();
            focus = followed.map(pieces()::indexOf).orElse(focus);
        }
    }

    private void mouse(Mouse mouse) {
        Optional<Cube> cell = layout.cubeAt(mouse.at());
        cell.ifPresent(hand::moveTo);
        if (mouse.pressed(Mouse.Button.LEFT) && layout.tray().isPageNumber(mouse.at())) {
            scroll(1);
        } else if (mouse.wheel() != 0 && cell.isEmpty() && layout.tray().scrolls()) {
            scroll(mouse.wheel());
        } else if (mouse.pressed(Mouse.Button.LEFT)) {
            if (cell.isPresent()) {
                act();
            } else {
                layout.tray().pieceAt(mouse.at(), focus).ifPresentOrElse(this::take, hand::empty);
            }
            draggedFrom = hand.piece().isPresent() ? mouse.at() : null;
        } else if (mouse.action() == Mouse.Action.RELEASE && draggedFrom != null) {
            if (cell.isPresent() && !cell.equals(layout.cubeAt(draggedFrom))) {
                act();
            }
            draggedFrom = null;
        } else if (mouse.pressed(Mouse.Button.MIDDLE)) {
            hand.turn(board().shape().isSolid() ? Hand.ABOUT_X : Hand.OVER);
        } else if (mouse.pressed(Mouse.Button.RIGHT) || mouse.wheel() != 0) {
            hand.turn(mouse.wheel() < 0 ? Hand.ANTICLOCKWISE : Hand.CLOCKWISE);
        }
    }

    @Override
    public Size layOut(Size room) {
        // The result takes the tray's room.
        layout = PlayLayout.fitting(board().shape(), session.match().over() ? List.of() : pieces(), room);
        return layout.size();
    }

    @Override
    public void draw(Canvas canvas) {
        followHand();
        boolean playing = !session.ownSeats().isEmpty();
        List<Placement> laid = board().placements();
        layout = layout.showing(
                playing || laid.isEmpty()
                        ? hand.cursor().z()
                        : laid.get(laid.size() - 1).layer());
        layout.board().draw(layout.boardArea(canvas), board().occupants(), this::isFixed);
        Optional<Placement> ghost = playing && !board().complete() ? hand.ghost() : Optional.empty();
        layout.board().drawWhole(layout.boardArea(canvas), board(), ghost, quarters);
        layout.tray().draw(canvas, board(), playing ? hand.piece() : Optional.empty(), focus);
    }

    /** Puts a sign on some cells of a flat board. */
    void mark(Canvas canvas, Collection<Cell> cells, char sign) {
        markCubes(canvas, cells.stream().map(cell -> Cube.of(cell, 0)).toList(), sign);
    }

    void markCubes(Canvas canvas, Collection<Cube> cubes, char sign) {
        layout.board().mark(layout.boardArea(canvas), cubes, sign);
    }

    /** In a review, the piece that the move lays or lifts is hatched, and the cells of a better move have ticks. */
    void drawJudgement(Canvas canvas, Judgement<M> said, Function<M, Optional<Placement>> moved) {
        moved.apply(said.played().move())
                .ifPresent(piece -> layout.board().drawHeld(layout.boardArea(canvas), piece, cell -> true));
        said.better().flatMap(moved).ifPresent(better -> layout.board().tick(layout.boardArea(canvas), better.cubes()));
    }

    /** Draws the held piece where it would land. An empty hand is drawn as a cursor. */
    void drawHand(Canvas canvas) {
        BoardView view = layout.board();
        Canvas area = layout.boardArea(canvas);
        view.drawRulers(area, Optional.of(hand.cursor()));
        hand.ghost()
                .ifPresentOrElse(
                        ghost -> view.drawHeld(
                                area,
                                ghost,
                                cell -> board().shape().contains(cell)
                                        && board().at(cell).isEmpty()),
                        () -> view.drawCursor(area, hand.cursor()));
    }

    void releaseIfLaid() {
        if (hand.piece().filter(board()::uses).isPresent()) {
            hand.empty();
        }
    }

    private void act() {
        if (hand.ghost().isPresent()) {
            refused = hand.ghost();
            refusal = drop(refused.get());
            releaseIfLaid();
        } else {
            liftable().ifPresentOrElse(this::lift, () -> takeNext(1));
        }
    }

    private Optional<Placement> liftable() {
        return board().at(hand.cursor())
                .filter(under -> !isFixed(under.piece()) && lifting(under).isPresent());
    }

    private void take(Piece piece) {
        for (Placement laid : board().placements()) {
            if (laid.piece() == piece) {
                lift(laid);
                return;
            }
        }
        if (pieces().contains(piece)) {
            hand.take(piece);
        }
    }

    private void lift(Placement laid) {
        lifting(laid).ifPresent(move -> {
            refusal = session.play(move);
            if (refusal.isEmpty()) {
                hand.take(laid);
            }
            refused = hand.ghost();
        });
    }

    private void takeNext(int step) {
        List<Piece> free = board().unused(pieces());
        if (free.isEmpty()) {
            return;
        }
        if (hand.piece().isPresent()) {
            hand.take(free.get(Math.floorMod(free.indexOf(hand.piece().get()) + step, free.size())));
        } else {
            hand.take(free.get(step > 0 ? 0 : free.size() - 1));
        }
    }
}
