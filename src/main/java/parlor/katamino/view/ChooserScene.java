package parlor.katamino.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import parlor.base.BadInputException;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.katamino.engine.Piece;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;

/** Shows the twelve pieces in a grid to choose from. The search tries them in the order in which they were chosen. */
public final class ChooserScene implements Scene {
    private static final int COLUMNS = 4;
    private static final Size GRID = new Size(COLUMNS, (Piece.ALL.size() + COLUMNS - 1) / COLUMNS);
    private static final int WIDEST_CELL = 8;

    private final Host host;
    private final List<Piece> chosen;
    private final Function<List<Piece>, Scene> next;
    private Cell cursor = Cell.ORIGIN;
    private int cellWidth = 2;
    private String refusal = "";

    /** The function makes the scene for the pieces chosen, or refuses them. */
    public ChooserScene(Host host, List<Piece> initial, Function<List<Piece>, Scene> next) {
        this.host = host;
        this.chosen = new ArrayList<>(initial);
        this.next = next;
    }

    @Override
    public Text title() {
        return Text.title("Katamino", "choosing pieces");
    }

    @Override
    public List<Text> status() {
        return List.of(Text.figure("Pieces", Integer.toString(chosen.size())));
    }

    @Override
    public Text message() {
        if (!refusal.isEmpty() || chosen.isEmpty()) {
            return Text.of(chosen.isEmpty() ? "Choose at least one piece." : refusal, Theme.NOTICE);
        }
        List<Text> chips = chosen.stream().map(PieceArt::chip).toList();
        return Text.of("In this order: ", Theme.MUTED).and(Text.join(chips, " "));
    }

    @Override
    public List<String> about() {
        return List.of(
                "Choose from one to twelve pieces. Unless a shape was given, the board has five rows, and a column for each. The computer then"
                        + " searches for a way to fill it, trying the pieces in the order in which you chose them.",
                "Mouse: click a piece to choose it or put it back.");
    }

    @Override
    public void bind(KeyMap keys) {
        keys.onMouse(this::mouse);
        keys.onWhich(Hand.capitals(Piece.ALL), "choose a piece by its capital", id -> toggle(Piece.ALL.get(id)))
                .footer("piece");
        keys.onMove("move", direction -> cursor = GRID.clamp(cursor.step(direction)));
        keys.on(Keys.of(Key.SPACE), "choose a piece, or put it back", () -> toggle(pieceAt(cursor)))
                .footer("choose");
        keys.on(Keys.of(Key.ENTER, Key.of('c')), "start", this::start)
                .footer("start")
                .when(!chosen.isEmpty());
        keys.on(Keys.of("*"), "choose all twelve, or none", this::toggleAll)
                .footer(chosen.size() < Piece.ALL.size() ? "all" : "none");
        keys.on(Keys.of(Key.BACKSPACE), "put back the last one chosen", () -> toggle(chosen.get(chosen.size() - 1)))
                .when(!chosen.isEmpty());
    }

    private void mouse(Mouse mouse) {
        if (mouse.pressed(Mouse.Button.LEFT) && size().contains(mouse.at())) {
            cursor = new Cell(mouse.at().x() / (tile().width() + 1), mouse.at().y() / tile().height());
            toggle(pieceAt(cursor));
        }
    }

    @Override
    public Size layOut(Size room) {
        cellWidth = WIDEST_CELL;
        while (cellWidth > 2 && !room.holds(size())) {
            cellWidth -= 2;
        }
        return size();
    }

    private Size size() {
        return new Size(GRID.width() * (tile().width() + 1) - 1, GRID.height() * tile().height());
    }

    private Size tile() {
        Size box = PieceArt.box(Piece.ALL, cellWidth);
        return new Size(box.width() + 6, box.height() + (cellWidth > 2 ? 4 : 2));
    }

    @Override
    public void draw(Canvas canvas) {
        Size size = tile();
        for (Cell place : GRID.cells()) {
            Piece piece = pieceAt(place);
            boolean taken = chosen.contains(piece);
            boolean pointed = place.equals(cursor);
            Canvas tile = canvas.part(new Cell(place.x() * (size.width() + 1), place.y() * size.height()), size);
            String label = (taken ? "[x] " : "[ ] ") + piece + " " + piece.id();
            if (pointed) {
                tile.box(Theme.NOTICE);
                tile.centre(0, Text.of("›" + label + "‹", Theme.CURSOR));
            } else {
                tile.box(taken ? Style.PLAIN : Theme.MUTED);
                tile.centre(0, Text.of(" " + label + " ", taken ? Theme.STRONG : Theme.MUTED));
            }
            if (taken) {
                PieceArt.draw(tile, piece, cellWidth);
            } else {
                PieceArt.drawFaint(tile, piece, cellWidth);
            }
        }
    }

    private static Piece pieceAt(Cell place) {
        return Piece.ALL.get(GRID.index(place));
    }

    private void toggle(Piece piece) {
        refusal = "";
        if (!chosen.remove(piece)) {
            chosen.add(piece);
        }
    }

    private void toggleAll() {
        boolean hadAll = chosen.size() == Piece.ALL.size();
        Piece.ALL.stream()
                .filter(piece -> hadAll || !chosen.contains(piece))
                .toList()
                .forEach(this::toggle);
    }

    private void start() {
        try {
            host.replace(next.apply(List.copyOf(chosen)));
        } catch (BadInputException refused) {
            refusal = String.valueOf(refused.getMessage());
        }
    }
}
