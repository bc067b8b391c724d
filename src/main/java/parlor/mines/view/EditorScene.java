package parlor.mines.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.mines.engine.MineFile;
import parlor.mines.engine.Position;
import parlor.mines.solver.guess.Advice;
import parlor.mines.solver.odds.Analysis;
import parlor.mines.solver.odds.Odds;
import parlor.ui.BackgroundJob;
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
import parlor.ui.widget.TextField;

/** A position to type in, with its odds as it changes. */
public final class EditorScene implements Scene {

    private static final int LONGEST_ANSWER = 13;

    private final Host host;
    private final Draft draft;
    private final BackgroundJob weighing;
    private Cursor cursor;
    /** While a change is being weighed, the advice from before it stays, so that the board does not flicker. */
    private Optional<Advice> advice = Optional.empty();

    private Optional<String> refusal = Optional.empty();
    private @Nullable Prompt prompt;

    private record Prompt(String question, Consumer<String> taker, TextField typed) {}

    public EditorScene(Host host, Position position) {
        this.host = host;
        this.draft = new Draft(position);
        this.weighing = host.newJob();
        this.cursor = new Cursor(position.size());
        cursor.moveTo(Cell.ORIGIN);
        weigh();
    }

    @Override
    public Text title() {
        return Text.title("Position editor", position().size().toString());
    }

    @Override
    public List<Text> status() {
        return List.of(
                Text.figure("Mines", Integer.toString(position().setup().mines())),
                Text.figure("Flags", Integer.toString(position().flags())),
                cursor.place());
    }

    @Override
    public Text message() {
        if (prompt != null) {
            return Text.of(prompt.question(), Theme.NOTICE).and(prompt.typed().shown());
        } else if (refusal.isPresent()) {
            return Text.of(refusal.get() + ".", Theme.NOTICE);
        } else if (position().opened() + position().flags() == 0) {
            return Text.of("Type the board row by row, or paste a position. Leaving prints it.", Theme.MUTED);
        } else if (weighing.busy() || advice.isEmpty()) {
            return Text.of("Working out the odds…", Theme.MUTED);
        }
        Advice known = advice.get();
        return known.odds()
                .map(odds -> summary(odds, known.best()))
                .orElseGet(() -> Text.of(
                                known.analysis() instanceof Analysis.Impossible ? "Impossible: " : "No odds: ",
                                Theme.BAD)
                        .and(OddsChart.whyNone(position(), known) + "."));
    }

    @Override
    public List<String> about() {
        return List.of(
                "Copy a board here to see its odds. Each key fills a cell and goes on to the next. You can also paste a position in .mine form, or only its rows. Leaving prints the position in that form.",
                "Mouse: left chooses a cell, and then counts it up from 0; right sets or clears a flag.",
                "Flags count as mines. ✓ is safe, ✱ a mine, ? the best guess, and ! a number that cannot be met. Odds are in percent, or on small cells in tenths: .3 is 30% to 39%.");
    }

    @Override
    public void bind(KeyMap keys) {
        if (prompt != null) {
            bindPrompt(keys, prompt);
            return;
        }
        keys.onMouse(this::mouse);
        keys.onPaste(text -> edit(() -> draft.paste(text)));
        keys.onWhich(Keys.range("0-8", "012345678"), "an open cell with that number", this::type)
                .footer("number");
        keys.on(Keys.of(Key.SPACE, Key.of('.')), "an open, blank cell", () -> type(0));
        keys.on(Keys.FLAG, "a flag", () -> type(Position.FLAG)).footer("flag");
        keys.on(Keys.of("h"), "a hidden cell", () -> type(Position.HIDDEN)).footer("hidden");
        keys.on(Keys.of(Key.BACKSPACE), "go back a cell, and hide it", () -> {
            step(-1);
            edit(() -> draft.set(cursor.at(), Position.HIDDEN));
        });
        keys.on(
                Keys.of(Key.ENTER),
                "the start of the next row",
                () -> moveTo(new Cell(0, cursor.at().y() + 1)));
        keys.onWhich(Keys.ARROWS, "move", which -> moveTo(cursor.at().step(Direction.CLOCKWISE.get(which))));
        keys.on(Keys.of("s"), "set the size", () -> ask("Size, such as 16x16 or 16x16x40: ", draft::setSize))
                .footer("size");
        keys.on(Keys.of("m"), "set the number of mines", () -> ask("Mines, with the flagged ones: ", draft::setMines))
                .footer("mines");
        keys.on(Keys.UNDO, "undo", () -> edit(draft::undo)).footer("undo");
        keys.on(Keys.NEW, "hide every cell", () -> {
                    edit(draft::clear);
                    moveTo(Cell.ORIGIN);
                })
                .footer("clear");
    }

    @Override
    public Size layOut(Size room) {
        return cursor.view().layOut(room, host.look());
    }

    @Override
    public void draw(Canvas canvas) {
        cursor.keepInView();
        cursor.view()
                .draw(
                        canvas,
                        cell -> cell.equals(cursor.at())
                                ? Tile.of(position(), cell).underCursor(true, host.look())
                                : tile(cell),
                        Optional.of(cursor.at()));
    }

    /** The position is kept nowhere else, so it is printed even after Ctrl-C. */
    @Override
    public Optional<Canvas> scrollback(boolean interrupted) {
        List<String> lines = MineFile.write(position()).lines().toList();
        Canvas canvas = new Canvas(
                new Size(Math.max(lines.get(0).length(), position().size().width()), lines.size()), host.look());
        for (int y = 0; y < lines.size(); y++) {
            canvas.write(0, y, lines.get(y), Style.PLAIN);
        }
        return Optional.of(canvas);
    }

    private Tile tile(Cell cell) {
        Tile plain = Tile.of(position(), cell);
        int index = position().size().index(cell);
        Odds odds = advice.flatMap(Advice::odds).orElse(null);
        if (advice.flatMap(Advice::conflict).equals(Optional.of(cell))) {
            return plain.lit();
        } else if (odds == null || position().at(cell) != Position.HIDDEN) {
            return plain;
        } else if (odds.isSafe(index) || odds.isMine(index)) {
            return odds.isSafe(index) ? Tile.safe(false) : Tile.mine(cell);
        } else if (position().opened() > 0 && advice.flatMap(Advice::best).equals(Optional.of(cell))) {
            return Tile.guess();
        }
        return position().touchesOpen(index) ? Tile.odds(odds.mine(index), cell, host.look()) : plain;
    }

    private Text summary(Odds odds, Optional<Cell> best) {
        Function<Cell, String> chance =
                cell -> Odds.percent(odds.mine(position().size().index(cell)));
        Text advised = best.map(cell -> odds.isSafe(position().size().index(cell))
                        ? Text.of(Notation.name(cell) + " is safe.", Theme.GOOD)
                        : Text.figure("Best guess " + Notation.name(cell) + ", a mine at", chance.apply(cell)))
                .orElse(Text.of("Nothing is left to open.", Theme.GOOD));
        return position().at(cursor.at()) == Position.HIDDEN
                ? Text.figure("A mine at " + Notation.name(cursor.at()), chance.apply(cursor.at()))
                        .and("   ")
                        .and(advised)
                : advised;
    }

    private void ask(String question, Consumer<String> taker) {
        prompt = new Prompt(
                question, taker, new TextField(LONGEST_ANSWER, sign -> "0123456789xX ".indexOf(sign) >= 0, () -> {}));
    }

    private void bindPrompt(KeyMap keys, Prompt asked) {
        asked.typed().bind(keys, "the answer");
        keys.on(Keys.of(Key.ENTER), "set it", () -> {
                    prompt = null;
                    edit(() -> asked.taker().accept(asked.typed().text()));
                })
                .footer("set");
        keys.on(Keys.of(Key.ESCAPE), "leave it as it is", () -> prompt = null).footer("cancel");
    }

    private void mouse(Mouse mouse) {
        Cell cell = cursor.view().cellAt(mouse.at()).orElse(null);
        if (mouse.wheel() != 0) {
            cursor.scroll(mouse.wheel());
        } else if (cell != null && mouse.action() == Mouse.Action.PRESS) {
            int seen = position().at(cell);
            if (mouse.pressed(Mouse.Button.RIGHT)) {
                edit(() -> draft.set(cell, seen == Position.FLAG ? Position.HIDDEN : Position.FLAG));
            } else if (cell.equals(cursor.at())) {
                edit(() -> draft.set(cell, seen == Size.MAX_NEIGHBOURS ? Position.HIDDEN : seen + 1));
            }
            cursor.pointAt(cell);
        }
    }

    private void type(int value) {
        edit(() -> draft.set(cursor.at(), value));
        step(1);
    }

    /** Moves in reading order. */
    private void step(int cells) {
        Size size = position().size();
        moveTo(size.cell(Math.max(0, Math.min(size.area() - 1, size.index(cursor.at()) + cells))));
    }

    private void moveTo(Cell cell) {
        refusal = Optional.empty();
        cursor.moveTo(cell);
    }

    private void edit(Runnable change) {
        Position before = position();
        refusal = Optional.empty();
        try {
            change.run();
        } catch (BadInputException refused) {
            refusal = Optional.ofNullable(refused.getMessage());
        }
        if (!position().size().equals(before.size())) {
            advice = Optional.empty();
            cursor = new Cursor(position().size());
            cursor.moveTo(Cell.ORIGIN);
        }
        if (!position().equals(before)) {
            weigh();
        }
    }

    private void weigh() {
        Position weighed = position();
        weighing.run(stop -> Advice.of(weighed, stop), found -> advice = Optional.of(found));
    }

    private Position position() {
        return draft.position();
    }
}
