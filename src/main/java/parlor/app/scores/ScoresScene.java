package parlor.app.scores;

import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.play.offer.Measure;
import parlor.store.record.Statistics;
import parlor.ui.ResultPanel;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;

/** The statistics, a page for each game and setting, under a row of tabs for the games. */
final class ScoresScene implements Scene {
    private static final Size LEAST = new Size(48, 19);
    private static final Size MOST = new Size(124, 30);
    private static final int SETTING_ROW = 2;
    private static final int FIGURES_TOP = 4;
    private static final int TABLE_TOP = 8;
    private static final int CURSOR_WIDTH = 2;

    private final List<ScoresPage> pages;
    private final List<String> games;
    private final LongConsumer replay;
    private final Optional<Runnable> showRoom;
    private int shown;
    private int selected;
    private int top;
    private Optional<Measure> charted = Optional.empty();
    private Size size = LEAST;
    private List<Text> table = List.of();

    /** @param pages at least one, with those of each game together
     * @param replay opens the replay of the game with an id
     * @param showRoom opens the leaderboards, for a visitor to a room
     */
    ScoresScene(List<ScoresPage> pages, LongConsumer replay, Optional<Runnable> showRoom) {
        this.pages = pages;
        this.games = pages.stream().map(ScoresPage::title).distinct().toList();
        this.replay = replay;
        this.showRoom = showRoom;
    }

    @Override
    public Text title() {
        return Text.title("Parlor", "scores");
    }

    @Override
    public Text message() {
        if (chosen().isPresent() && !canReplay()) {
            return Text.of("That game was deleted, so it has no replay.", Theme.MUTED);
        }
        return page().hasImports() ? Text.of("* imported from another program", Theme.MUTED) : Text.EMPTY;
    }

    @Override
    public List<String> about() {
        return List.of(
                "Each page is for one game and setting. The figures at the top are your totals, your bests and your medians. A game that you gave up counts as played and not won.",
                "Only games without help are ranked. In the chart each dot is one of them, and the line is the median of the last "
                        + Statistics.TREND_GAMES + ".",
                "Click a game's name to see its pages, an arrow to turn the page, or a row to see its replay.");
    }

    @Override
    public void bind(KeyMap keys) {
        keys.onMouse(this::mouse);
        keys.onMove("left and right turn the page; up and down choose a game", direction -> {
                    turn(direction.dx());
                    select(selected + direction.dy());
                })
                .footer("move");
        keys.on(
                        Keys.of(Key.TAB),
                        "the next game's pages",
                        () -> showGame((games.indexOf(page().title()) + 1) % games.size()))
                .footer("next game")
                .when(games.size() > 1);
        keys.on(Keys.of(Key.ENTER, Key.SPACE), "play the chosen game back", this::replay)
                .footer("replay")
                .when(canReplay());
        keys.on(Keys.of("c"), "chart the next measure", this::chartNext)
                .footer("chart")
                .when(!page().chartable().isEmpty());
        showRoom.ifPresent(
                show -> keys.on(Keys.of("r"), "the best in this room", show).footer("room"));
    }

    @Override
    public Size layOut(Size room) {
        size = new Size(
                Math.max(LEAST.width(), Math.min(MOST.width(), room.width() - 2)),
                Math.max(LEAST.height(), Math.min(MOST.height(), room.height() - 2)));
        List<Text> whole = page().table(size.width() - CURSOR_WIDTH, false);
        int rows = size.height() - TABLE_TOP - 1;
        top = Math.max(Math.min(top, selected), selected - rows + 1);
        table = Stream.concat(
                        Stream.of(whole.get(0)), whole.stream().skip(1L + top).limit(rows))
                .toList();
        return size;
    }

    @Override
    public void draw(Canvas canvas) {
        int x = 0;
        for (String game : games) {
            x = canvas.write(x, 0, tab(game), game.equals(page().title()) ? Theme.ACCENT.reversed() : Theme.MUTED);
        }
        String number = "page " + (shown + 1) + " of " + pages.size();
        canvas.write(
                0,
                SETTING_ROW,
                Text.of("‹ ", Theme.ACCENT)
                        .and(Columns.fit(page().setting(), size.width() - number.length() - 5), Theme.STRONG)
                        .and(" " + number, Theme.MUTED)
                        .and(" ›", Theme.ACCENT));
        Canvas body = canvas.part(new Cell(CURSOR_WIDTH, 0), size);
        drawFigures(body.part(new Cell(0, FIGURES_TOP), size));
        body.write(0, FIGURES_TOP + 2, page().outcomes(body.size().width()));
        page().draw(body.part(new Cell(0, TABLE_TOP), size), table, charted);
        if (chosen().isPresent()) {
            canvas.write(
                    0,
                    TABLE_TOP + 1 + selected - top,
                    "› " + table.get(1 + selected - top).plain() + " ",
                    Theme.CURSOR);
        }
    }

    /** Each value stands under its label. Those that do not fit are left out. */
    private void drawFigures(Canvas canvas) {
        int x = 0;
        for (ResultPanel.Figure figure : page().figures()) {
            int width = Math.max(Columns.of(figure.label()), Columns.of(figure.value()));
            if (x + width > canvas.size().width()) {
                return;
            }
            canvas.write(x, 0, figure.label(), Theme.MUTED);
            canvas.write(x, 1, figure.value(), Theme.STRONG);
            x += width + Math.max(2, size.width() / 32);
        }
    }

    private void mouse(Mouse mouse) {
        select(selected + mouse.wheel());
        Cell at = mouse.at();
        if (!mouse.pressed(Mouse.Button.LEFT) || !size.contains(at)) {
            return;
        }
        int row = at.y() - TABLE_TOP - 1;
        if (at.y() == 0) {
            for (int game = 0, x = 0; game < games.size() && x <= at.x(); game++) {
                x += Columns.of(tab(games.get(game)));
                if (at.x() < x) {
                    showGame(game);
                }
            }
        } else if (at.y() == SETTING_ROW) {
            turn(at.x() < size.width() / 2 ? -1 : 1);
        } else if (row >= 0
                && row < table.size() - 1
                && at.x() <= CURSOR_WIDTH + table.get(0).width()) {
            select(top + row);
            replay();
        }
    }

    /** After the last measure comes the time again. */
    private void chartNext() {
        List<Measure> measures = page().chartable();
        charted = measures.stream()
                .skip(charted.map(measures::indexOf).orElse(-1) + 1L)
                .findFirst();
    }

    private void turn(int by) {
        shown = Math.floorMod(shown + by, pages.size());
        if (by != 0) {
            selected = 0;
        }
    }

    private void showGame(int game) {
        turn(pages.stream().map(ScoresPage::title).toList().indexOf(games.get(game)) - shown);
    }

    private void select(int row) {
        selected = Math.max(0, Math.min(page().games().size() - 1, row));
    }

    private void replay() {
        if (canReplay()) {
            replay.accept(chosen().orElseThrow().id());
        }
    }

    /** A deleted game keeps its result, with 0 for its id. */
    private boolean canReplay() {
        Optional<Statistics.Entry> game = chosen();
        return game.isPresent() && game.get().id() != 0;
    }

    private Optional<Statistics.Entry> chosen() {
        return page().games().stream().skip(selected).findFirst();
    }

    private ScoresPage page() {
        return pages.get(shown);
    }

    private static String tab(String game) {
        return "  " + game + "  ";
    }
}
