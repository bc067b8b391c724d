package parlor.room;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.store.record.ChatLine;
import parlor.ui.ResultPanel;
import parlor.ui.SceneWrapper;
import parlor.ui.draw.CachedPicture;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Graphemes;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** A scene with a conversation beside it. Where there is no room for that, each new line shows as a notice. */
abstract class ChatScene extends SceneWrapper {
    final RoomContext context;

    private final int sharesFrom;
    private @Nullable String typed;
    private Optional<ChatLine> lastSeen = Optional.empty();
    private Size own = new Size(0, 0);
    private int paneWidth;
    private final CachedPicture pane = new CachedPicture();

    /** The result's lines, if they stand above the conversation, so that the board need not move to make room. */
    private List<Text> resultLines = List.of();

    /** From this width of window on, the scene shrinks to make room for the conversation. */
    ChatScene(RoomContext context, int sharesFrom) {
        this.context = context;
        this.sharesFrom = sharesFrom;
    }

    /** The conversation that this player has a part in just now, if any. */
    abstract Optional<Chat> chat();

    abstract String chatHeading();

    abstract void say(String text);

    abstract Text ownMessage();

    abstract Optional<ResultPanel> ownResult();

    /** Not called while a line is being typed. */
    abstract void bindOwn(KeyMap keys);

    @Override
    public final Text message() {
        List<ChatLine> lines = lines();
        Optional<ChatLine> last = lines.isEmpty() ? Optional.empty() : Optional.of(lines.get(lines.size() - 1));
        if (paneWidth == 0 && !last.equals(lastSeen)) {
            last.ifPresent(line -> context.stage().announce(line.from().name() + ": " + line.text()));
        }
        lastSeen = last;
        return typed == null
                ? ownMessage()
                : Text.of("Say: ", Theme.ACCENT).and(typed).and("_", Theme.ACCENT);
    }

    @Override
    public final Optional<ResultPanel> result() {
        return resultLines.isEmpty() ? ownResult() : Optional.empty();
    }

    @Override
    public final void bind(KeyMap keys) {
        if (open().isEmpty()) {
            typed = null;
        }
        String line = typed;
        if (line == null) {
            bindOwn(keys);
            if (context.room().hasChat()) {
                keys.on(Keys.of("t"), "talk", () -> typed = "")
                        .footer("talk")
                        .overriding()
                        .always()
                        .when(open().isPresent());
            }
            return;
        }
        keys.onText("what you say", character -> !Columns.isControl(character), more -> type(line + more));
        keys.on(Keys.of(Key.ENTER), "say it", () -> context.opener().attempt(() -> send(line)))
                .footer("say");
        keys.on(Keys.of(Key.BACKSPACE), "erase", () -> typed = Graphemes.withoutLast(line));
        keys.on(Keys.of(Key.ESCAPE), "stop typing", () -> typed = null).footer("cancel");
    }

    @Override
    public Size layOut(Size room) {
        own = inner().layOut(room);
        paneWidth = 0;
        resultLines = List.of();
        if (open().isEmpty() || !room.holds(own)) {
            return own;
        }
        if (room.width() - own.width() - 2 < ChatPane.NARROWEST && room.width() >= sharesFrom) {
            Size less = new Size(room.width() - 3 - Math.min(ChatPane.WIDEST, room.width() * 3 / 8), room.height());
            own = less.holds(inner().layOut(less)) ? inner().layOut(less) : inner().layOut(room);
        }
        int spare = Math.min(ChatPane.WIDEST, room.width() - own.width() - 3);
        paneWidth = spare >= ChatPane.NARROWEST - 1 && own.height() >= ChatPane.LOWEST ? spare : 0;
        if (paneWidth == 0) {
            return own;
        }
        resultLines = ownResult()
                .map(result -> result.asColumn(paneWidth - 4))
                .filter(lines -> lines.size() + 2 + ChatPane.LOWEST <= own.height())
                .orElse(List.of());
        return new Size(own.width() + 1 + paneWidth, own.height());
    }

    @Override
    public void draw(Canvas canvas) {
        inner().draw(canvas.part(Cell.ORIGIN, own));
        int top = resultLines.isEmpty() ? 0 : resultLines.size() + 2;
        if (top > 0) {
            Canvas panel = canvas.part(new Cell(own.width() + 1, 0), new Size(paneWidth, top));
            IntStream.range(0, resultLines.size()).forEach(row -> panel.write(2, row + 1, resultLines.get(row)));
            panel.box(Theme.MUTED);
        }
        if (paneWidth == 0 && typed != null && !lines().isEmpty()) {
            // With no place of its own, the conversation lies over the board while the player is talking.
            Size size = new Size(Math.min(own.width(), ChatPane.WIDEST), Math.min(own.height(), 2 * ChatPane.LOWEST));
            Canvas over = canvas.part(new Cell(own.width() - size.width(), own.height() - size.height()), size);
            over.fill(Style.PLAIN);
            ChatPane.draw(over, chatHeading(), lines());
        } else if (paneWidth > 0) {
            pane.draw(
                    canvas.part(new Cell(own.width() + 1, top), new Size(paneWidth, own.height() - top)),
                    List.of(chatHeading(), lines()),
                    picture -> ChatPane.draw(picture, chatHeading(), lines()));
        }
    }

    /** Goes on with a line that was being typed, whose next keys would otherwise be taken for moves. */
    final void takeLineFrom(ChatScene covered) {
        typed = covered.typed;
        covered.typed = null;
    }

    private Optional<Chat> open() {
        return context.room().hasChat() ? chat() : Optional.empty();
    }

    private List<ChatLine> lines() {
        List<ChatLine> all = open().map(Chat::lines).orElse(List.of());
        return context.me().muted.isEmpty()
                ? all
                : all.stream()
                        .filter(line -> !context.me().hasMuted(line.from()))
                        .toList();
    }

    private void type(String text) {
        if (Graphemes.count(text) <= Chat.LONGEST_LINE) {
            typed = Columns.harmless(text);
        } else {
            context.stage().announce("A line is at most " + Chat.LONGEST_LINE + " characters.");
        }
    }

    /** A line that is refused stays, to be sent again. */
    private void send(String line) {
        if (Columns.of(line.strip()) > 0) {
            say(line.strip());
        }
        typed = null;
    }
}
