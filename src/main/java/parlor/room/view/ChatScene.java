package parlor.room.view;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.room.rules.Chat;
import parlor.room.rules.PersonView;
import parlor.room.rules.RoomEvent;
import parlor.store.record.ChatLine;
import parlor.ui.ResultPanel;
import parlor.ui.SceneWrapper;
import parlor.ui.draw.CachedPicture;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.widget.TextField;

/** A scene with a conversation beside it. Where there is no room for that, each new line shows as a notice. */
abstract class ChatScene extends SceneWrapper {
    final RoomContext context;

    private final int sharesFrom;
    private @Nullable TextField typed;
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
    abstract Optional<Conversation> chat();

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
        return typed == null ? ownMessage() : Text.of("Say: ", Theme.ACCENT).and(typed.shown());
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
        TextField line = typed;
        if (line == null) {
            bindOwn(keys);
            if (context.room().hasChat()) {
                keys.on(Keys.of("t"), "talk", this::beginLine)
                        .footer("talk")
                        .overriding()
                        .always()
                        .when(open().isPresent());
            }
            return;
        }
        line.bind(keys, "what you say");
        keys.on(
                        Keys.of(Key.ENTER),
                        "say it",
                        () -> context.opener().attempt(() -> send(line.text().strip())))
                .footer("say");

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

    private Optional<Conversation> open() {
        return context.room().hasChat() ? chat() : Optional.empty();
    }

    private List<ChatLine> lines() {
        PersonView view = context.view();
        List<ChatLine> all = open().map(Conversation::lines).orElse(List.of());
        return view.muted().isEmpty()
                ? all
                : all.stream().filter(line -> !view.hasMuted(line.from())).toList();
    }

    private String chatHeading() {
        return open().map(Conversation::heading).orElse("");
    }

    private void beginLine() {
        typed = new TextField(
                Chat.LONGEST_LINE,
                any -> true,
                () -> context.stage().announce("A line is at most " + Chat.LONGEST_LINE + " characters."));
    }

    /** A line that is refused stays, to be sent again. */
    private void send(String line) {
        if (Columns.of(line) > 0) {
            open().ifPresent(chat ->
                    context.room().send(new RoomEvent.Say(context.visit(), chat.match(), line, Instant.now())));
        }
        typed = null;
    }
}
