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
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;

/** The games side by side, with the chosen one's options below. */
public final class MenuScene implements Scene {
    private static final Size BUTTON = new Size(16, 3);
    /** From the cards to the form: a gap, the blurb and another gap. */
    private static final int BLURB_ROWS = 3;

    private static final int FORM_ROWS = 6;
    /** The form stands so far left of the middle, to leave room for the button. */
    private static final int FORM_SHIFT = 7;

    /** The cards count as the row above the form's first, so Up and Down step onto them. */
    private static final int CARDS = -1;

    private final Opener opener;
    private final List<Entry> games;
    private final BiConsumer<KeyMap, MenuScene> otherScreens;
    private final List<OptionForm> forms = new ArrayList<>();

    private int selected;
    private int row = CARDS;
    private int firstCard;
    private int cardsShown = 1;
    private int width;
    /** In a short window a card is only its title. */
    private Size card = cardAt(1);
    /** The rows above the cards, which a tall window has for the program's name. */
    private int top;

    private String refusal = "";

    /** A game in the menu, with the options that the player's settings give it. */
    public record Entry(String title, MenuCard card, Optional<Invocation> defaults) {}

    public interface Opener {
        /** Checks the options as the game's command would, and shows the game. */
        void open(Invocation chosen);

        /** Whether the player has left that game, and would go back to it. */
        boolean isKept(Invocation chosen);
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
            forms.add(new OptionForm(game.card().modeLabel(), game.card().modes(), rowsOf, game.defaults()));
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
                "Mouse: click a game to choose it, and click it again or Play to start. Click either side of an option, or turn the wheel over it, to change it.");
    }

    @Override
    public void bind(KeyMap keys) {
        keys.onMouse(this::mouse);
        IntPredicate typable = character -> row != CARDS && form().accepts(row, character);
        if (typable.test('0')) {
            keys.onText("fill in the option", typable, text -> form().type(row, text));
            keys.on(Keys.of(Key.BACKSPACE), "erase", () -> form().erase(row)).footer("erase");
        }
        keys.on(Keys.of(Key.ENTER, Key.SPACE), "play", this::play)
                .footer(opener.isKept(form().invocation()) && !hasButton() ? "continue" : "play");
        keys.onMove("choose a game; go down to its options, and change them", this::move)
                .footer(row == CARDS ? "" : "change");
        keys.onPage("change a number by ten", pages -> change(-10 * pages)).when(row != CARDS);
        keys.onWhich(
                Keys.of(Key.TAB, Key.BACK_TAB),
                "next game, previous game",
                which -> select(which == 0 ? selected + 1 : selected - 1));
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
        } else if (mouse.wheel() != 0) {
            select(selected + mouse.wheel());
        } else if (click && new Size(cardsShown * pitch(), card.height()).contains(onCards)) {
            int clicked = firstCard + onCards.x() / pitch();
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
        int below = BLURB_ROWS + Math.max(FORM_ROWS, form().rows());
        boolean large = room.holds(
                new Size(games.size() * (cardAt(2).width() + 1), cardAt(2).height() + BLURB_ROWS + FORM_ROWS + 2));
        if (large) {
            card = cardAt(2);
        } else if (room.height() >= cardAt(1).height() + below) {
            card = cardAt(1);
        } else {
            card = new Size(cardAt(1).width(), 1);
        }
        cardsShown = Math.max(1, Math.min(games.size(), (room.width() + 1) / pitch()));
        firstCard =
                Math.max(selected - cardsShown + 1, Math.min(Math.min(selected, firstCard), games.size() - cardsShown));
        width = Math.max(OptionForm.WIDTH, cardsShown * pitch() - 1);
        boolean named = hasButton() && room.height() >= card.height() + BLURB_ROWS + FORM_ROWS + MenuArt.NAME_ROWS + 6;
        top = named ? MenuArt.NAME_ROWS + 2 : 0;
        return new Size(width, top + card.height() + below);
    }

    /** A picture so many times its usual size, with a border around it and the title under it. */
    private static Size cardAt(int scale) {
        return new Size(scale * MenuCard.PREVIEW.width() + 2, scale * MenuCard.PREVIEW.height() + 3);
    }

    private int pitch() {
        return card.width() + 1;
    }

    @Override
    public void draw(Canvas canvas) {
        if (top > 0) {
            MenuArt.drawName(canvas);
        }
        for (int shown = 0; shown < cardsShown; shown++) {
            drawCard(canvas.part(cardsCorner().plus(shown * pitch(), 0), card), firstCard + shown);
        }
        if (cardsShown < games.size()) {
            canvas.centre(
                    top + card.height(), Text.of("‹ " + (selected + 1) + " of " + games.size() + " ›", Theme.MUTED));
        }
        canvas.centre(
                top + card.height() + 1, Text.of(games.get(selected).card().blurb()));
        form().draw(
                        canvas.part(formCorner(), new Size(OptionForm.WIDTH, form().rows())),
                        row == CARDS ? OptionalInt.empty() : OptionalInt.of(row));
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
            Canvas border = canvas.part(Cell.ORIGIN, new Size(card.width(), card.height() - 1));
            border.box(chosen ? Theme.ACCENT : Theme.MUTED);
            border.write(2, 0, " " + (index + 1) + " ", chosen ? Theme.ACCENT : Theme.MUTED);
            Canvas picture = canvas.part(new Cell(1, 1), new Size(card.width() - 2, card.height() - 3));
            if (game.scales() || card.equals(cardAt(1))) {
                game.preview().accept(picture);
            } else {
                MenuArt.drawDoubled(picture, game.preview());
            }
        }
        String title = games.get(index).title();
        Style chosenStyle = row == CARDS ? Theme.CURSOR : Theme.ACCENT;
        canvas.centre(card.height() - 1, chosen ? Text.of("‹ " + title + " ›", chosenStyle) : Text.of(title));
    }

    private Cell cardsCorner() {
        return new Cell((width - cardsShown * pitch() + 1) / 2, top);
    }

    private Cell formCorner() {
        return new Cell(Math.max(0, (width - OptionForm.WIDTH) / 2 - FORM_SHIFT), top + card.height() + BLURB_ROWS);
    }

    private Cell buttonCorner() {
        return formCorner().plus(OptionForm.WIDTH + 4, 0);
    }

    /** A narrow window has only the footer's key to click. */
    private boolean hasButton() {
        return buttonCorner().x() + BUTTON.width() <= width;
    }

    private void move(Direction direction) {
        if (direction.dy() != 0) {
            row = Math.max(CARDS, Math.min(form().rows() - 1, row + direction.dy()));
        } else if (row == CARDS) {
            select(selected + direction.dx());
        } else {
            change(direction.dx());
        }
    }

    private void select(int index) {
        selected = Math.floorMod(index, games.size());
        row = CARDS;
        refusal = "";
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
        return forms.stream().map(OptionForm::invocation).toList();
    }

    private OptionForm form() {
        return forms.get(selected);
    }

    private String commandLine() {
        return "parlor " + Words.command(form().invocation().words());
    }
}
