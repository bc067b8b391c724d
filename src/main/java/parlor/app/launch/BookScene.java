package parlor.app.launch;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import parlor.base.Words;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.play.Score;
import parlor.play.offer.Book;
import parlor.ui.BackgroundJob;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;

/** A book of challenges: a row of tabs for its chapters, a chapter's list, and a picture of the chosen challenge. */
final class BookScene implements Scene {
    private static final Size LEAST = new Size(72, 16);
    private static final Size MOST = new Size(110, 32);
    private static final int LIST_TOP = 2;
    private static final int LIST_WIDTH = 40;
    private static final int NAME_WIDTH = 20;
    private static final int RESULT_WIDTH = 12;

    private final Book book;
    private final List<Book.Page> pages;
    private final List<String> chapters;
    private final Launcher launcher;
    private final OpenGames games;
    private final BackgroundJob reading;
    private Map<String, Score> wins = Map.of();
    private Size size = LEAST;
    private int selected;
    private int top;

    /** The results have not been read since the book was opened, or since a challenge was. */
    private boolean stale = true;

    /** The player has chosen since the results were asked for, so their answer leaves the choice alone. */
    private boolean moved;

    BookScene(Book book, Launcher launcher, OpenGames games) {
        this.book = book;
        this.pages = book.pages();
        this.chapters = pages.stream().map(Book.Page::chapter).distinct().toList();
        this.launcher = launcher;
        this.games = games;
        this.reading = games.stage().newJob();
    }

    @Override
    public Text title() {
        return Text.title(book.game(), book.name());
    }

    @Override
    public List<Text> status() {
        return List.of(Text.figure("Solved", solvedOf(pages)), Text.figure("In this chapter", solvedOf(chapter())));
    }

    @Override
    public List<String> about() {
        return List.of(
                "Every challenge has a solution, and each chapter goes from easy to hard. You may play them in any order, and one that you leave unfinished waits for you.",
                "A challenge that you solved with help has a tick, but no best time.  " + book.about(),
                "Mouse: click a chapter or a challenge to choose it, and the chosen challenge to play it.");
    }

    @Override
    public void bind(KeyMap keys) {
        keys.onMouse(this::mouse);
        keys.onMove("up and down choose a challenge; left and right, a chapter", direction -> {
                    if (direction.dx() == 0) {
                        select(selected + direction.dy());
                    } else {
                        turnTo(chapters.indexOf(chosen().chapter()) + direction.dx());
                    }
                })
                .footer("move");
        keys.onPage("move by a page", pages -> select(selected + pages * rows()))
                .footer("page");
        keys.on(Keys.of(Key.ENTER, Key.SPACE), "play the chosen challenge", this::play)
                .footer("play");
        keys.on(
                        Keys.of(Key.TAB),
                        "the next challenge that you have not solved",
                        () -> select(unsolvedFrom(selected + 1)))
                .footer("next unsolved");
        book.links()
                .forEach(link -> keys.on(
                                Keys.of(link.key()),
                                link.label(),
                                () -> games.attempt(
                                        () -> launcher.scene(link.command()).open(games, games.stage()::open)))
                        .footer(link.label())
                        .always());
    }

    @Override
    public Size layOut(Size room) {
        if (stale) {
            stale = false;
            moved = false;
            readWins();
        }
        size = new Size(
                Math.max(LEAST.width(), Math.min(MOST.width(), room.width() - 2)),
                Math.max(LEAST.height(), Math.min(MOST.height(), room.height() - 1)));
        List<Book.Page> chapter = chapter();
        int first = chapter.get(0).number() - 1;
        top = Math.max(
                selected - rows() + 1,
                Math.max(first, Math.min(Math.min(top, selected), first + chapter.size() - rows())));
        return size;
    }

    @Override
    public void draw(Canvas canvas) {
        int x = 0;
        for (String chapter : chapters) {
            x = canvas.write(
                    x, 0, tab(chapter), chapter.equals(chosen().chapter()) ? Theme.ACCENT.reversed() : Theme.MUTED);
        }
        for (int row = 0; row < rows() && top + row < pages.size(); row++) {
            canvas.write(0, LIST_TOP + row, line(pages.get(top + row)));
        }
        chosen().picture().accept(canvas.part(new Cell(LIST_WIDTH + 1, LIST_TOP), size));
    }

    private void readWins() {
        // The store answers a read only after the writes before it, so a game that was just won is among them.
        games.save();
        String game = chosen().play().path().get(0);
        reading.run(
                stop -> games.store()
                        .tryRead(Map.<String, Score>of(), kept -> kept.tallies().wins(game)),
                read -> {
                    wins = read;
                    if (!moved) {
                        selected = unsolvedFrom(selected);
                    }
                });
    }

    private Text line(Book.Page challenge) {
        Score best = wins.get(challenge.setting());
        String result = challenge.note();
        if (best != null) {
            result = (best.millis() == 0 ? "helped" : Words.clock(Duration.ofMillis(best.millis()))) + " ✓";
        }
        boolean pointed = challenge.equals(chosen());
        Text line = Text.of(pointed ? "› " : "  ")
                .and(Columns.padLeft(Integer.toString(challenge.number()), 3) + "  ", Theme.MUTED)
                .and(Columns.padRight(challenge.name(), NAME_WIDTH))
                .and(Columns.padLeft(result, RESULT_WIDTH) + " ", best == null ? Theme.MUTED : Theme.GOOD);
        return pointed ? Text.of(line.plain(), Theme.CURSOR) : line;
    }

    private void mouse(Mouse mouse) {
        Cell at = mouse.at();
        if (mouse.wheel() != 0) {
            select(selected + mouse.wheel());
        } else if (mouse.pressed(Mouse.Button.LEFT) && size.contains(at)) {
            click(at);
        }
    }

    private void click(Cell at) {
        int index = top + at.y() - LIST_TOP;
        if (at.y() >= LIST_TOP && (at.x() >= LIST_WIDTH || index == selected)) {
            play();
        } else if (at.y() >= LIST_TOP) {
            select(index);
        }
        for (int chapter = 0, x = 0; at.y() == 0 && chapter < chapters.size() && x <= at.x(); chapter++) {
            x += tab(chapters.get(chapter)).length();
            if (at.x() < x) {
                turnTo(chapter);
            }
        }
    }

    private void play() {
        stale = true;
        games.attempt(() -> launcher.scene(chosen().play()).open(games, games.stage()::open));
    }

    private void turnTo(int chapter) {
        List<Book.Page> listed = chapter(chapters.get(Math.floorMod(chapter, chapters.size())));
        select(listed.stream()
                        .filter(challenge -> !isSolved(challenge))
                        .findFirst()
                        .orElse(listed.get(0))
                        .number()
                - 1);
    }

    private void select(int index) {
        selected = Math.max(0, Math.min(pages.size() - 1, index));
        moved = true;
    }

    /** It goes on from the start after the end. With all solved, it stays where it is. */
    private int unsolvedFrom(int index) {
        return IntStream.range(index, index + pages.size())
                .map(later -> later % pages.size())
                .filter(later -> !isSolved(pages.get(later)))
                .findFirst()
                .orElse(selected);
    }

    private boolean isSolved(Book.Page challenge) {
        return wins.containsKey(challenge.setting());
    }

    private String solvedOf(List<Book.Page> challenges) {
        return challenges.stream().filter(this::isSolved).count() + " of " + challenges.size();
    }

    private List<Book.Page> chapter() {
        return chapter(chosen().chapter());
    }

    private List<Book.Page> chapter(String name) {
        return pages.stream()
                .filter(challenge -> challenge.chapter().equals(name))
                .toList();
    }

    private Book.Page chosen() {
        return pages.get(selected);
    }

    private int rows() {
        return size.height() - LIST_TOP;
    }

    private static String tab(String chapter) {
        return " " + chapter + " ";
    }
}
