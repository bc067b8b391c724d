package parlor.app.history;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.app.launch.GameLibrary;
import parlor.app.launch.OpenGames;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.base.WorkLimit;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.play.Score;
import parlor.store.record.GameListing;
import parlor.store.record.GameQuery;
import parlor.ui.BackgroundJob;
import parlor.ui.Scene;
import parlor.ui.Stage;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;

/** A table of the saved games, to resume, replay or delete, with a picture of the chosen one. */
public final class HistoryScene implements Scene {
    /** The tabs, a gap and the headings. */
    private static final int HEAD_ROWS = 3;
    /** Each is the heading of a column, its width, and the order that a click on it gives. */
    private static final List<Column> COLUMNS = List.of(
            new Column("Played", 11, GameQuery.Order.NEWEST),
            new Column("Game", 12, GameQuery.Order.GAME),
            new Column("Result", 11, GameQuery.Order.RESULT),
            new Column("Time, points or rival", 22, GameQuery.Order.BEST));

    private static final int MARK = 2;
    private static final int TABLE_WIDTH =
            MARK + COLUMNS.stream().mapToInt(Column::width).sum();
    private static final int NARROWEST_PICTURE = 20;
    private static final int WIDEST_PICTURE = 62;
    /** Only so many games are read at first. More are read as the player nears their end. */
    private static final int FIRST_READ = 200;

    /** The name that the store takes to mean every game. */
    private static final String ALL_GAMES = "";

    private final OpenGames games;
    private final GameLibrary saved;
    private final Stage stage;
    private final HistoryPicture picture;
    private final BackgroundJob reading;
    /** {@link #ALL_GAMES}, and then the games' names on the command line. */
    private final List<String> tabs;

    private final Map<String, String> titles = new HashMap<>(Map.of(ALL_GAMES, "All"));

    private List<HistoryRow> listed;
    private GameQuery query;
    private int selected;
    private int top;
    private int rows = 1;
    private int width;

    private record Column(String heading, int width, GameQuery.Order order) {}

    private HistoryScene(OpenGames games, GameLibrary saved, GameQuery query, List<HistoryRow> listed) {
        this.games = games;
        this.saved = saved;
        this.stage = games.stage();
        this.picture = new HistoryPicture(stage, saved);
        this.reading = stage.newJob();
        this.tabs = Stream.concat(Stream.of(ALL_GAMES), saved.catalog().names().stream())
                .toList();
        this.query = query;
        this.listed = listed;
    }

    /** Opens the page, with all games or only those that were left to be resumed. */
    public static void open(OpenGames games, GameLibrary saved, boolean resumable) {
        GameQuery query = new GameQuery(
                ALL_GAMES,
                resumable ? GameQuery.Filter.TO_RESUME : GameQuery.Filter.ALL,
                GameQuery.Order.NEWEST,
                FIRST_READ);
        games.read(
                stop -> rowsOf(saved, query, stop),
                listed -> games.stage().open(new HistoryScene(games, saved, query, listed)));
    }

    private static List<HistoryRow> rowsOf(GameLibrary saved, GameQuery query, Stop stop) {
        List<GameListing> found = saved.list(query);
        Set<List<String>> soundWords = new HashSet<>();
        Map<Long, Score> scores = saved.user()
                .store()
                .readOr(
                        Map.of(),
                        kept -> found.stream()
                                .collect(Collectors.toMap(
                                        GameListing::id, game -> kept.results().score(game.id()), (one, same) -> one)));
        return found.stream()
                .map(game -> HistoryRow.of(
                        saved,
                        game,
                        saved.isDamaged(game, soundWords),
                        scores.getOrDefault(game.id(), Score.NONE),
                        new WorkLimit(stop)))
                .toList();
    }

    @Override
    public Text title() {
        return Text.title(
                "Parlor", query.filter() == GameQuery.Filter.ALL ? "history" : "games " + inWords(query.filter()));
    }

    @Override
    public List<Text> status() {
        String count = Words.number(listed.size()) + (listed.size() >= query.most() ? "+" : "");
        return listed.isEmpty()
                ? List.of()
                : List.of(Text.of(Words.number(selected + 1) + " of " + count, Theme.MUTED));
    }

    @Override
    public Text message() {
        return listed.isEmpty()
                ? Text.EMPTY
                : listed.get(selected).details(stage.window().width() - 2);
    }

    @Override
    public List<String> about() {
        return List.of(
                "A game that you gave up is not among the games to resume, but you can go on with it from the whole history.",
                "Mouse: click a game to choose it, and again to open it. Click a name at the top to see only that game, or a heading to sort by it. The wheel scrolls.");
    }

    @Override
    public void bind(KeyMap keys) {
        boolean any = !listed.isEmpty();
        keys.onMouse(this::mouse);
        keys.on(Keys.of(Key.ENTER, Key.SPACE), "resume an unfinished game, or replay a finished one", this::openChosen)
                .footer(any && listed.get(selected).unfinished() ? "resume" : "replay")
                .when(any);
        keys.on(
                        Keys.REVIEW,
                        "review a finished game",
                        () -> saved.review(games, listed.get(selected).game().id()))
                .footer("review")
                .when(any && !listed.get(selected).unfinished());
        keys.onMove("up and down choose a game; left and right, one kind of game", direction -> {
            if (direction.dx() == 0) {
                select(selected + direction.dy());
            } else {
                showTab(tab() + direction.dx());
            }
        });
        keys.onPage("move by a page", pages -> select(selected + pages * rows));
        keys.on(Keys.of(Key.HOME), "the first", () -> select(0));
        keys.on(Keys.of(Key.TAB), "show one kind of game, or the next kind", () -> showTab(tab() + 1))
                .footer("game");
        keys.on(Keys.of(Key.BACK_TAB), "", () -> showTab(tab() - 1));
        keys.on(
                        Keys.of("f"),
                        "show all games, or only those that were won, were lost or are to resume",
                        () -> show(query.game(), next(query.filter()), query.order()))
                .footer("filter");
        keys.on(
                        Keys.of("o"),
                        "sort by the date, the game, the result, or the best time or score",
                        () -> show(query.game(), query.filter(), next(query.order())))
                .footer("sort");
        keys.on(Keys.of("x"), "delete the game; its result stays in the scores", this::askToDelete)
                .footer("delete")
                .when(any);
    }

    private void mouse(Mouse mouse) {
        select(selected + mouse.wheel());
        if (!mouse.pressed(Mouse.Button.LEFT)) {
            return;
        }
        for (int index = 0; index < tabs.size(); index++) {
            if (new Size(tabLabel(index).width(), 1).contains(mouse.at().minus(tabCorner(index)))) {
                showTab(index);
            }
        }
        int x = MARK;
        for (Column column : COLUMNS) {
            if (new Size(column.width(), 1).contains(mouse.at().minus(new Cell(x, HEAD_ROWS - 1)))) {
                boolean reverses = column.order() == GameQuery.Order.NEWEST && query.order() == column.order();
                show(query.game(), query.filter(), reverses ? GameQuery.Order.OLDEST : column.order());
            }
            x += column.width();
        }
        Cell at = mouse.at().minus(new Cell(0, HEAD_ROWS));
        if (new Size(TABLE_WIDTH, Math.min(rows, listed.size() - top)).contains(at)) {
            if (top + at.y() == selected) {
                openChosen();
            }
            select(top + at.y());
        }
    }

    @Override
    public Size layOut(Size room) {
        rows = Math.max(1, room.height() - HEAD_ROWS);
        width = Math.max(1, Math.min(room.width(), TABLE_WIDTH + 1 + WIDEST_PICTURE));
        top = Math.max(selected - rows + 1, Math.min(top, selected));
        return new Size(width, HEAD_ROWS + rows);
    }

    @Override
    public void draw(Canvas canvas) {
        for (int index = 0; index < tabs.size(); index++) {
            canvas.write(tabCorner(index).x(), 0, tabLabel(index));
        }
        if (listed.isEmpty()) {
            canvas.centre(
                    canvas.size().height() / 2,
                    Text.of(
                            switch (query.filter()) {
                                case ALL -> "No games yet.";
                                case TO_RESUME -> "There is no game to resume.";
                                case WON, LOST -> "No game was " + Words.of(query.filter()) + ".";
                            },
                            Theme.MUTED));
            return;
        }
        drawLine(canvas, HEAD_ROWS - 1, COLUMNS.stream().map(this::heading).toList(), false);
        for (int index = top; index < Math.min(listed.size(), top + rows); index++) {
            HistoryRow row = listed.get(index);
            drawLine(
                    canvas,
                    HEAD_ROWS + index - top,
                    List.of(
                            Text.of(row.played().substring(0, 10), Theme.MUTED),
                            Text.of(row.title()),
                            row.result(),
                            Text.of(row.figure())),
                    index == selected);
        }
        int room = width - TABLE_WIDTH - 1;
        if (room >= NARROWEST_PICTURE && rows > 3) {
            picture.draw(
                    canvas.part(
                            new Cell(TABLE_WIDTH + 1, HEAD_ROWS - 1), new Size(room, Math.min(rows + 1, room / 2 + 1))),
                    listed.get(selected).game());
        }
    }

    private Text heading(Column column) {
        if (column.order() == GameQuery.Order.NEWEST && query.order() == GameQuery.Order.OLDEST) {
            return Text.of(column.heading() + "▲", Theme.ACCENT);
        }
        return query.order() == column.order()
                ? Text.of(column.heading() + "▼", Theme.ACCENT)
                : Text.of(column.heading(), Theme.MUTED);
    }

    private static void drawLine(Canvas canvas, int y, List<Text> cells, boolean chosen) {
        if (chosen) {
            canvas.write(0, y, Columns.padRight("›", TABLE_WIDTH), Theme.CURSOR);
        }
        int x = MARK;
        for (int index = 0; index < cells.size(); index++) {
            Text.Span cell = cells.get(index).spans().get(0);
            int room = COLUMNS.get(index).width();
            canvas.write(
                    x,
                    y,
                    Columns.of(cell.text()) > room
                            ? Columns.fit(cell.text(), room - 1).stripTrailing() + "…"
                            : cell.text(),
                    chosen ? Theme.CURSOR : cell.style());
            x += room;
        }
    }

    private Text tabLabel(int index) {
        return Text.of(" " + title(tabs.get(index)) + " ", index == tab() ? Theme.ACCENT.reversed() : Theme.MUTED);
    }

    /** Tabs that do not all fit slide left, to keep the chosen one in view. */
    private Cell tabCorner(int index) {
        int left = Math.min(Math.max(0, (width - tabsWidth(tabs.size())) / 2), width - tabsWidth(tab() + 1));
        return new Cell(left + tabsWidth(index), 0);
    }

    private int tabsWidth(int count) {
        return IntStream.range(0, count)
                .map(index -> tabLabel(index).width() + 1)
                .sum();
    }

    private String title(String game) {
        return titles.computeIfAbsent(game, saved.catalog()::title);
    }

    private int tab() {
        return tabs.indexOf(query.game());
    }

    private void select(int index) {
        selected = Math.max(0, Math.min(listed.size() - 1, index));
        if (listed.size() >= query.most() && selected + 2 * rows >= listed.size() && !reading.busy()) {
            read(new GameQuery(query.game(), query.filter(), query.order(), 2 * query.most()), false);
        }
    }

    private void showTab(int index) {
        show(tabs.get(Math.floorMod(index, tabs.size())), query.filter(), query.order());
    }

    private void show(String game, GameQuery.Filter filter, GameQuery.Order order) {
        read(new GameQuery(game, filter, order, FIRST_READ), true);
    }

    private static <E extends Enum<E>> E next(E value) {
        List<E> all = List.of(value.getDeclaringClass().getEnumConstants());
        return all.get((all.indexOf(value) + 1) % all.size());
    }

    /** The rows that show stay until the answer comes. */
    private void read(GameQuery wanted, boolean fromTheTop) {
        query = wanted;
        reading.run(
                stop -> OpenGames.ask(any -> rowsOf(saved, wanted, stop), stop, found -> {
                    listed = found;
                    select(fromTheTop ? 0 : selected);
                }),
                games::attempt);
    }

    private void openChosen() {
        long id = listed.get(selected).game().id();
        if (listed.get(selected).unfinished()) {
            saved.resume(games, id, games.stage()::replace);
        } else {
            saved.replay(games, id);
        }
    }

    private void askToDelete() {
        long id = listed.get(selected).game().id();
        stage.ask(
                "Delete game " + id + " for good?",
                () -> true,
                () -> games.read(stop -> saved.delete(id), deleted -> {
                    stage.announce(deleted ? "Deleted." : "That game is still open: quit it first, or start another.");
                    read(query, false);
                }));
    }

    /** A game for points is stored as lost, and shown as ended. */
    private static String inWords(GameQuery.Filter filter) {
        return filter == GameQuery.Filter.LOST
                ? "lost or ended"
                : Words.of(filter).replace('-', ' ');
    }
}
