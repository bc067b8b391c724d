package parlor.ui.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.option.Invocation;
import parlor.option.MenuRow;
import parlor.option.Mode;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;

/** The games side by side, with the chosen one's modes below, and below them the chosen mode's options. */
public final class MenuScene implements Scene {
    private static final Size BUTTON = new Size(16, 3);
    private static final int LIST_WIDTH = 78;
    // The room that is kept below the cards, so that they stand still from game to game.
    private static final int MODE_ROWS = 7;
    private static final int FORM_ROWS = 8;
    private static final int LEAST_FORM_ROWS = 3;
    /** The form stands so far left of the middle, to leave room for the button. */
    private static final int FORM_SHIFT = 7;
    /** In place of a row of the options, while the keys choose a game and a mode. */
    private static final int MODES = -1;

    private final Opener opener;
    private final List<Entry> games;
    private final BiConsumer<KeyMap, MenuScene> otherScreens;
    private final List<ModeList> lists = new ArrayList<>();

    private int selected;
    private int row = MODES;
    private int firstCard;
    private int cardsShown = 1;
    private int width;
    private int pitch = 1;
    /** In a short window a card is only its title. */
    private Size card = cardAt(1);
    /** The rows above the cards, which a tall window has for the program's name. */
    private int top;

    /** The blank row below the modes, which a tall window has. */
    private int gap;

    private int height;
    private String refusal = "";

    /** A game in the menu, with the options that the player's settings give it. */
    public record Entry(String title, MenuCard card, Optional<Invocation> defaults) {}

    public interface Opener {
        /** Checks the options as the game's command would, and shows the game. */
        void open(Invocation chosen);

        /** Whether the player has left that game, and would go back to it. */
        boolean isKept(Invocation chosen);

        /** How far the player has got in a mode, or "". */
        String progress(Mode mode);
    }

    public MenuScene(
            Opener opener,
            List<Entry> games,
            Function<List<String>, List<MenuRow>> rowsOf,
            BiConsumer<KeyMap, MenuScene> otherScreens) {
        this.otherScreens = otherScreens;
        this.opener = opener;
        this.games = games;
        for (Entry game : games) {
            lists.add(new ModeList(game, rowsOf));
        }
    }

    @Override
    public Text title() {
        return Text.of("Parlor", Theme.ACCENT);
    }

    @Override
    public Text message() {
        return refusal.isEmpty() ? Text.of("$ " + commandLine(), Theme.MUTED) : Text.of(refusal, Theme.BAD);
    }

    @Override
    public List<String> about() {
        return List.of(
                "A game that you leave waits here, paused, until you quit. The line at the bottom is the command that"
                        + " starts the same game without the menu.",
                "Mouse: click a game or a mode to choose it, and click it again or Play to start. Click either side of an option, or turn the wheel over it, to change it.");
    }

    @Override
    public void bind(KeyMap keys) {
        keys.onMouse(this::mouse);
        IntPredicate typable = character -> row != MODES && form().accepts(row, character);
        if (typable.test('0')) {
            keys.onText("fill in the option", typable, text -> form().type(row, text));
            keys.on(Keys.of(Key.BACKSPACE), "erase", () -> form().erase(row)).footer("erase");
        }
        keys.on(Keys.of(Key.ENTER, Key.SPACE), "play", this::play)
                .footer(opener.isKept(form().invocation()) && !hasButton() ? "continue" : "play");
        keys.onMove(
                        "left and right choose a game, and up and down a mode; among the options, they change them",
                        this::move)
                .footer(row == MODES ? "" : "change");
        keys.onPage("change a number by ten", pages -> change(-10 * pages)).when(row != MODES);
        keys.on(
                        Keys.of(Key.TAB, Key.BACK_TAB),
                        "go to the mode's options, or back",
                        () -> row = row == MODES ? 0 : MODES)
                .when(form().rows() > 0);
        keys.on(Keys.of(Key.ESCAPE), "", () -> row = MODES).when(row != MODES);
        if (!typable.test('a')) {
            otherScreens.accept(keys, this);
        }
        String digits = "123456789".substring(0, games.size());
        keys.onWhich(Keys.range("1-" + games.size(), digits), "play that game", index -> {
            select(index);
            play();
        });
    }

    private void mouse(Mouse mouse) {
        Cell onCards = mouse.at().minus(cardsCorner());
        boolean click = mouse.pressed(Mouse.Button.LEFT);
        OptionalInt changed = form().handle(mouse, formCorner());
        if (changed.isPresent()) {
            row = changed.getAsInt();
            refusal = "";
        } else if (new Size(listWidth(), modeRows()).contains(mouse.at().minus(modesCorner()))) {
            int under =
                    list().first(modeRows()) + mouse.at().y() - modesCorner().y();
            if (click && under == list().chosen()) {
                play();
            } else if (click || mouse.wheel() != 0) {
                chooseMode(click ? under : list().chosen() + mouse.wheel());
            }
        } else if (mouse.wheel() != 0) {
            select(selected + mouse.wheel());
        } else if (click && new Size(cardsShown * pitch, card.height()).contains(onCards)) {
            int clicked = firstCard + onCards.x() / pitch;
            if (clicked == selected) {
                play();
            } else {
                select(clicked);
            }
        } else if (click && cardsShown < games.size() && onCards.y() == card.height()) {
            select(selected + (mouse.at().x() < width / 2 ? -1 : 1));
        } else if (click && hasButton() && BUTTON.contains(mouse.at().minus(buttonCorner()))) {
            play();
        }
    }

    @Override
    public Size layOut(Size room) {
        int below = MODE_ROWS + 1 + FORM_ROWS;
        if (room.holds(
                new Size(games.size() * (cardAt(2).width() + 1), cardAt(2).height() + below + 2))) {
            card = cardAt(2);
        } else if (room.height() >= cardAt(1).height() + MODE_ROWS + 2 + LEAST_FORM_ROWS) {
            card = cardAt(1);
        } else {
            card = new Size(cardAt(1).width(), 1);
        }
        pitch = card.width() + (room.width() > games.size() * (card.width() + 1) ? 1 : 0);
        cardsShown = Math.max(1, Math.min(games.size(), room.width() / pitch));
        firstCard =
                Math.max(selected - cardsShown + 1, Math.min(Math.min(selected, firstCard), games.size() - cardsShown));
        width = Math.max(Math.max(OptionForm.WIDTH, Math.min(LIST_WIDTH, room.width())), cardsShown * pitch);
        gap = room.height() >= card.height() + below + 2 ? 1 : 0;
        top = hasButton() && room.height() >= card.height() + below + MenuArt.NAME_ROWS + 6 ? MenuArt.NAME_ROWS + 2 : 0;
        int around = top + card.height() + 1 + gap;
        height = Math.max(around + 2 + LEAST_FORM_ROWS, Math.min(room.height(), around + below));
        return new Size(width, height);
    }

    /** A picture so many times its usual size, with a border around it. */
    private static Size cardAt(int scale) {
        return new Size(scale * MenuCard.PREVIEW.width() + 2, scale * MenuCard.PREVIEW.height() + 2);
    }

    @Override
    public void draw(Canvas canvas) {
        if (top > 0) {
            MenuArt.drawName(canvas);
        }
        for (int shown = 0; shown < cardsShown; shown++) {
            drawCard(canvas.part(cardsCorner().plus(shown * pitch, 0), card), firstCard + shown);
        }
        if (cardsShown < games.size()) {
            canvas.centre(
                    top + card.height(), Text.of("‹ " + (selected + 1) + " of " + games.size() + " ›", Theme.MUTED));
        }
        list().draw(canvas.part(modesCorner(), new Size(listWidth(), modeRows())), row == MODES, opener::progress);
        Canvas rule = canvas.part(new Cell(modesCorner().x(), formCorner().y() - 1), new Size(listWidth(), 1));
        rule.fill('─', Theme.MUTED);
        if (form().rows() > 0) {
            rule.centre(
                    0,
                    Text.of(" Tab", Theme.ACCENT)
                            .and(row == MODES ? " changes the options " : " goes back to the modes ", Theme.MUTED));
        }
        form().draw(
                        canvas.part(
                                formCorner(),
                                new Size(OptionForm.WIDTH, height - formCorner().y())),
                        row == MODES ? OptionalInt.empty() : OptionalInt.of(row));
        if (hasButton()) {
            Canvas button = canvas.part(buttonCorner(), BUTTON);
            button.box(Theme.GOOD);
            button.centre(1, Text.of(opener.isKept(form().invocation()) ? "▶ Continue" : "▶ Play", Theme.GOOD));
        }
    }

    private void drawCard(Canvas canvas, int index) {
        MenuCard game = games.get(index).card();
        boolean chosen = index == selected;
        if (card.height() > 1) {

            canvas.box(chosen ? Theme.ACCENT : Theme.MUTED);
            canvas.write(2, 0, " " + (index + 1) + " ", chosen ? Theme.ACCENT : Theme.MUTED);
            Canvas picture = canvas.part(new Cell(1, 1), new Size(card.width() - 2, card.height() - 2));
            if (game.scales() || card.equals(cardAt(1))) {
                game.preview().accept(picture);
            } else {
                MenuArt.drawDoubled(picture, game.preview());
            }
        }
        String title = games.get(index).title();
        Style chosenStyle = row == MODES ? Theme.CURSOR : Theme.ACCENT;
        canvas.centre(card.height() - 1, chosen ? Text.of("‹" + title + "›", chosenStyle) : Text.of(" " + title + " "));
    }

    private Cell cardsCorner() {
        return new Cell((width - cardsShown * pitch + pitch - card.width()) / 2, top);
    }

    private Cell formCorner() {
        return new Cell(
                Math.max(0, (width - OptionForm.WIDTH) / 2 - FORM_SHIFT),
                modesCorner().y() + modeRows() + gap + 1);
    }

    private Cell modesCorner() {
        return new Cell((width - listWidth()) / 2, top + card.height() + 1);
    }

    private int listWidth() {
        return Math.min(LIST_WIDTH, width);
    }

    private int modeRows() {
        return Math.max(
                1, Math.min(list().modes().size(), height - modesCorner().y() - gap - 1 - LEAST_FORM_ROWS));
    }

    private Cell buttonCorner() {
        return formCorner().plus(OptionForm.WIDTH + 4, 0);
    }

    /** A narrow window has only the footer's key to click. */
    private boolean hasButton() {
        return buttonCorner().x() + BUTTON.width() <= width;
    }

    private void move(Direction direction) {
        if (direction.dy() != 0 && row == MODES) {
            chooseMode(list().chosen() + direction.dy());
        } else if (direction.dy() != 0) {
            row = Math.max(MODES, Math.min(form().rows() - 1, row + direction.dy()));
        } else if (row == MODES) {
            select(selected + direction.dx());
        } else {
            change(direction.dx());
        }
    }

    private void select(int index) {
        selected = Math.floorMod(index, games.size());
        row = MODES;
        refusal = "";
    }

    private void chooseMode(int index) {
        list().choose(index);
        select(selected);
    }

    private void change(int steps) {
        form().change(row, steps);
        refusal = "";
    }

    private void play() {
        try {
            opener.open(form().invocation());
        } catch (BadInputException refused) {
            refusal = String.valueOf(refused.getMessage());
        }
    }

    /** What each card stands for now. */
    public List<Invocation> chosen() {
        return lists.stream().map(list -> list.form().invocation()).toList();
    }

    private OptionForm form() {
        return list().form();
    }

    private ModeList list() {
        return lists.get(selected);
    }

    private String commandLine() {
        return "parlor " + Words.command(form().invocation().words());
    }
}
