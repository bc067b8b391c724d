package parlor.mines.view;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlor.game.Cell;
import parlor.game.Match;
import parlor.game.Size;
import parlor.game.Words;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.ui.Banner;
import parlor.ui.Canvas;
import parlor.ui.Columns;
import parlor.ui.Host;
import parlor.ui.Key;
import parlor.ui.KeyMap;
import parlor.ui.Keys;
import parlor.ui.Mouse;
import parlor.ui.Scene;
import parlor.ui.Text;
import parlor.ui.Theme;

public final class MinesScene implements Scene {
    private static final int WHEEL_ROWS = 3;

    private final Host host;
    private final MinesRules rules;
    private final Size board;
    private final Viewport view;
    private final Clicks clicks = new Clicks();
    private Match<Minefield, MinesMove> match;
    private Cell cursor;
    private String refusal = "";

    /** The view follows the keys but not the mouse, under which the board must hold still. */
    private boolean following = true;

    public MinesScene(Host host, MinesRules rules) {
        this.host = host;
        this.rules = rules;
        this.board = rules.setup().size();
        this.view = new Viewport(board);
        this.match = host.newMatch(rules);
        this.cursor = board.centre();
    }

    @Override
    public Text title() {
        return Text.of("Minesweeper", Theme.ACCENT).and(" · " + board, Theme.MUTED);
    }

    @Override
    public List<Text> status() {
        return List.of(
                Text.figure("Mines", Integer.toString(match.state().counter())),
                Text.figure("Time", Words.clock(match.elapsed())),
                Text.figure("Column", place(cursor.x(), board.width()))
                        .and(" ")
                        .and(Text.figure("Row", place(cursor.y(), board.height()))));
    }

    @Override
    public Text message() {
        if (match.paused()) {
            return Text.of("Paused", Theme.NOTICE);
        } else if (match.state().won()) {
            return Text.of("Victory!", Theme.GOOD).and(" Cleared in " + Words.clock(match.elapsed()) + ".");
        } else if (match.state().lost()) {
            Cell hit = match.state().hits().get(0);
            return Text.of("Game Over", Theme.BAD)
                    .and("  A mine at column " + (hit.x() + 1) + ", row " + (hit.y() + 1) + ".");
        } else if (!refusal.isEmpty()) {
            return Text.of(refusal);
        } else if (view.scrolls()) {
            Cell first = view.corner().plus(1, 1);
            Cell last = view.corner().plus(view.shown().width(), view.shown().height());
            return Text.of(
                    "Columns " + first.x() + "-" + last.x() + ", rows " + first.y() + "-" + last.y(), Theme.MUTED);
        }
        return match.inProgress() ? Text.EMPTY : Text.of("The first cell that you open is safe.", Theme.MUTED);
    }

    @Override
    public List<String> about() {
        return List.of(
                "Open every cell that has no mine. A number counts the mines among its eight neighbours. Once a number"
                        + " has that many flags around it, opening it again opens the rest: a chord.",
                "Mouse: left opens or chords, right flags, middle or both together chord.",
                "After a loss: @ the mine you hit, ✱ a mine, ⚑ a mine you flagged, ✗ a wrong flag.");
    }

    @Override
    public void bind(KeyMap keys) {
        boolean playing = !match.over() && !match.paused();
        keys.onMove("move", direction -> moveTo(cursor.step(direction)))
                .footer(playing ? "move" : "")
                .when(!match.paused());
        keys.on(Keys.ACT, "open a cell, or chord a number", this::open)
                .footer("open")
                .when(playing);
        keys.on(Keys.FLAG, "set or clear a flag", () -> play(new MinesMove.Flag(cursor)))
                .footer("flag")
                .when(playing);
        keys.onPage(
                        "a screen up or down",
                        pages -> moveTo(cursor.plus(0, pages * view.shown().height())))
                .when(!match.paused());
        keys.onWhich(
                        Keys.of(Key.HOME, Key.END),
                        "a screen left or right",
                        end -> moveTo(cursor.plus((2 * end - 1) * view.shown().width(), 0)))
                .when(!match.paused());
        keys.onPause(match.paused(), match::pause, match::resume).when(!match.over());
        keys.on(Keys.NEW, "new game", () -> host.startOver(match.inProgress(), this::newGame))
                .footer(playing ? "new" : "new game");
    }

    @Override
    public void mouse(Mouse mouse) {
        Optional<Clicks.Click> click = clicks.read(mouse);
        Optional<Cell> cell = view.cellAt(mouse.at());
        if (match.paused()) {
            // The click that resumes must not also open a cell that the player cannot see.
            click.ifPresent(any -> match.resume());
        } else if (mouse.wheel() != 0) {
            following = false;
            view.scrollBy(0, WHEEL_ROWS * mouse.wheel());
            cursor = view.nearest(cursor);
        } else if (cell.isPresent() && click.isPresent()) {
            following = false;
            cursor = cell.get();
            switch (click.get()) {
                case OPEN -> open();
                case FLAG -> play(new MinesMove.Flag(cursor));
                case CHORD -> play(new MinesMove.Chord(cursor));
            }
        }
    }

    @Override
    public Size layOut(Size room) {
        Size size = view.layOut(room, host.look());
        if (following || !view.nearest(cursor).equals(cursor)) {
            view.follow(cursor);
        }
        return size;
    }

    @Override
    public void draw(Canvas canvas) {
        if (match.paused()) {
            FieldView.draw(canvas, view, Tile::covered);
            Banner.paused(canvas);
        } else {
            FieldView.draw(canvas, view, this::tile);
        }
    }

    /** The next whole second, when the clock must be drawn again. */
    @Override
    public Optional<Duration> deadline() {
        Duration now = host.clock().now();
        return match.clockRunning()
                ? Optional.of(now.plusSeconds(1).minusNanos(match.elapsed().toNanosPart()))
                : Optional.empty();
    }

    @Override
    public boolean pause() {
        return match.clockRunning() && match.pause();
    }

    @Override
    public void resume() {
        match.resume();
    }

    private Tile tile(Cell cell) {
        Tile tile = Tile.of(match.state(), cell, host.look());
        return cell.equals(cursor) ? tile.underCursor(!match.over(), host.look()) : tile;
    }

    private void moveTo(Cell cell) {
        cursor = board.clamp(cell);
        following = true;
        refusal = "";
    }

    private void open() {
        play(match.state().position().at(cursor) >= 0 ? new MinesMove.Chord(cursor) : new MinesMove.Open(cursor));
    }

    private void play(MinesMove move) {
        refusal = match.play(0, move).refusal().orElse("");
    }

    private void newGame() {
        match = host.newMatch(rules);
        refusal = "";
    }

    /** Padded, so that the figures beside it hold still as the cursor moves. */
    private static String place(int index, int count) {
        return Columns.padRight(
                Integer.toString(index + 1), Integer.toString(count).length());
    }
}
