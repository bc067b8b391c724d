package parlor.app.history;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.app.launch.GameLibrary;
import parlor.app.launch.OpenGames;
import parlor.base.Words;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.store.record.GameListing;
import parlor.ui.BackgroundJob;
import parlor.ui.Scene;
import parlor.ui.Stage;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;

/** The saved games as cards, the last played first, to resume, replay or delete. */
public final class HistoryScene implements Scene {
    private static final Size SMALL_CARD = new Size(19, 9);
    private static final Size LARGE_CARD = new Size(30, 14);
    /** The tabs, and a gap under them. */
    private static final int TAB_ROWS = 2;
    /** Only so many games are read at first. More are read as the player nears their end. */
    private static final int FIRST_READ = 200;

    /** The name that the store takes to mean every game. */
    private static final String ALL_GAMES = "";

    private final OpenGames games;
    private final GameLibrary saved;
    private final Stage stage;
    private final HistoryPictures pictures;
    private final BackgroundJob reading;
    /** {@link #ALL_GAMES}, and then the games' names on the command line. */
    private final List<String> tabs;

    private final Map<String, String> titles = new HashMap<>(Map.of(ALL_GAMES, "All"));

    private List<GameListing> listed;
    private int asked = FIRST_READ;
    private boolean resumable;
    private int tab;
    private int selected;
    private int topRow;
    private int width;
    private Size card = SMALL_CARD;
    private Size grid = new Size(1, 1);

    /** @param resumable whether it lists only the games that were left to be resumed */
    private HistoryScene(OpenGames games, GameLibrary saved, boolean resumable, List<GameListing> listed) {
        this.games = games;
        this.saved = saved;
        this.stage = games.stage();
        this.pictures = new HistoryPictures(stage, saved);
        this.reading = stage.newJob();
        this.tabs = Stream.concat(Stream.of(ALL_GAMES), saved.catalog().names().stream())
                .toList();
        this.resumable = resumable;
        this.listed = listed;
    }

    /** Opens the page, with all games or only those that were left to be resumed. */
    public static void open(OpenGames games, GameLibrary saved, boolean resumable) {
        games.read(
                stop -> saved.recent(ALL_GAMES, resumable, FIRST_READ),
                listed -> games.stage().open(new HistoryScene(games, saved, resumable, listed)));
    }

    @Override
    public Text title() {
        return Text.title("Parlor", resumable ? "games to resume" : "history");
    }

    @Override
    public List<Text> status() {
        String count = Words.number(listed.size()) + (listed.size() >= asked ? "+" : "");
        return listed.isEmpty()
                ? List.of()
                : List.of(Text.of(Words.number(selected + 1) + " of " + count, Theme.MUTED));
    }

    @Override
    public Text message() {
        return listed.isEmpty()
                ? Text.EMPTY
                : cardAt(selected).details(stage.window().width() - 2);
    }

    @Override
    public List<String> about() {
        return List.of(
                "The game that you played last comes first. One that you gave up is not among the games to resume, but you can go on with it from the whole history.",
                "Mouse: click a game to choose it, and again to open it. Click a name at the top to see only that game. The wheel scrolls.");
    }

    @Override
    public void bind(KeyMap keys) {
        boolean any = !listed.isEmpty();
        keys.onMouse(this::mouse);
        keys.on(Keys.of(Key.ENTER, Key.SPACE), "resume an unfinished game, or replay a finished one", this::openChosen)
                .footer(any && cardAt(selected).unfinished() ? "resume" : "replay")
                .when(any);
        keys.on(
                        Keys.REVIEW,
                        "review a finished game",
                        () -> saved.review(games, listed.get(selected).id()))
                .footer("review")
                .when(any && !cardAt(selected).unfinished());
        keys.onMove("choose a game", direction -> select(selected + direction.dx() + direction.dy() * grid.width()));
        keys.onPage("move by a page", pages -> select(selected + pages * grid.area()));
        keys.on(Keys.of(Key.HOME), "the last played", () -> select(0));
        keys.on(Keys.of(Key.TAB), "show one kind of game, or the next kind", () -> filter(tab + 1, resumable))
                .footer("filter");
        keys.on(Keys.of(Key.BACK_TAB), "", () -> filter(tab - 1, resumable));
        keys.on(Keys.of("r"), "show only the games to resume, or all again", () -> filter(tab, !resumable))
                .footer(resumable ? "show all" : "to resume");
        keys.on(Keys.of("x"), "delete the game; its result stays in the scores", this::askToDelete)
                .footer("delete")
                .when(any);
    }

    private void mouse(Mouse mouse) {
        select(selected + mouse.wheel() * grid.width());
        if (!mouse.pressed(Mouse.Button.LEFT)) {
            return;
        }
        for (int index = 0; index < tabs.size(); index++) {
            if (new Size(tabLabel(index).width(), 1).contains(mouse.at().minus(tabCorner(index)))) {
                filter(index, resumable);
            }
        }
        for (int index = first(); index < end(); index++) {
            if (card.contains(mouse.at().minus(cardCorner(index)))) {
                if (index == selected) {
                    openChosen();
                }
                select(index);
            }
        }
    }

    @Override
    public Size layOut(Size room) {
        card = gridOf(LARGE_CARD, room).area() >= 8 ? LARGE_CARD : SMALL_CARD;
        grid = gridOf(card, room);
        width = Math.max(grid.width() * (card.width() + 1) - 1, Math.min(room.width(), tabsWidth(tabs.size())));
        int row = selected / grid.width();
        topRow = Math.max(row - grid.height() + 1, Math.min(topRow, row));
        return new Size(width, TAB_ROWS + grid.height() * card.height());
    }

    private static Size gridOf(Size card, Size room) {
        return new Size(
                Math.max(1, (room.width() + 1) / (card.width() + 1)),
                Math.max(1, (room.height() - TAB_ROWS) / card.height()));
    }

    @Override
    public void draw(Canvas canvas) {
        for (int index = 0; index < tabs.size(); index++) {
            canvas.write(tabCorner(index).x(), 0, tabLabel(index));
        }
        Size picture = HistoryCard.pictureSize(card);
        pictures.prepare(listed.subList(first(), end()), picture);
        for (int index = first(); index < end(); index++) {
            cardAt(index)
                    .draw(
                            canvas.part(cardCorner(index), card),
                            index == selected,
                            pictures.of(listed.get(index), picture));
        }
        if (listed.isEmpty()) {
            canvas.centre(
                    canvas.size().height() / 2,
                    Text.of(resumable ? "There is no game to resume." : "No games yet.", Theme.MUTED));
        }
    }

    private int first() {
        return Math.min(listed.size(), topRow * grid.width());
    }

    private int end() {
        return Math.min(listed.size(), first() + grid.area());
    }

    private Cell cardCorner(int index) {
        int left = (width - grid.width() * (card.width() + 1) + 1) / 2;
        Cell place = grid.cell(index - first());
        return new Cell(left + place.x() * (card.width() + 1), TAB_ROWS + place.y() * card.height());
    }

    private Text tabLabel(int index) {
        return Text.of(" " + title(tabs.get(index)) + " ", index == tab ? Theme.ACCENT.reversed() : Theme.MUTED);
    }

    /** Tabs that do not all fit slide left, to keep the chosen one in view. */
    private Cell tabCorner(int index) {
        int left = Math.min(Math.max(0, (width - tabsWidth(tabs.size())) / 2), width - tabsWidth(tab + 1));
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

    private HistoryCard cardAt(int index) {
        return new HistoryCard(
                listed.get(index), title(listed.get(index).summary().game()));
    }

    private void select(int index) {
        selected = Math.max(0, Math.min(listed.size() - 1, index));
        if (listed.size() >= asked && selected + 2 * grid.area() >= listed.size() && !reading.busy()) {
            read(2 * asked, false);
        }
    }

    private void filter(int wantedTab, boolean onlyResumable) {
        tab = Math.floorMod(wantedTab, tabs.size());
        resumable = onlyResumable;
        read(FIRST_READ, true);
    }

    /** The cards that show stay until the answer comes. */
    private void read(int most, boolean fromTheTop) {
        String game = tabs.get(tab);
        boolean onlyResumable = resumable;
        reading.run(
                stop -> OpenGames.ask(any -> saved.recent(game, onlyResumable, most), stop, found -> {
                    listed = found;
                    asked = most;
                    select(fromTheTop ? 0 : selected);
                }),
                games::attempt);
    }

    private void openChosen() {
        long id = listed.get(selected).id();
        if (cardAt(selected).unfinished()) {
            saved.resume(games, id, games.stage()::replace);
        } else {
            saved.replay(games, id);
        }
    }

    private void askToDelete() {
        long id = listed.get(selected).id();
        stage.ask(
                "Delete game " + id + " for good?",
                () -> true,
                () -> games.read(stop -> saved.delete(id), deleted -> {
                    stage.announce(deleted ? "Deleted." : "That game is still open: quit it first, or start another.");
                    read(asked, false);
                }));
    }
}
