package parlor.ui.widget;

import java.util.function.Consumer;
import parlor.game.grid.Size;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** Asks for one line of text. */
public final class PromptScene implements Scene {
    private static final Size SIZE = new Size(44, 7);

    private final Text title;
    private final String question;
    private final Text note;
    private final TextField field;
    private final Consumer<String> taker;
    private final Runnable leave;

    /** The taker leaves the scene, if it accepts the answer. */
    public PromptScene(Text title, String question, String note, int longest, Consumer<String> taker, Runnable leave) {
        this.title = title;
        this.question = question;
        this.note = Text.of(note, Theme.MUTED);
        this.field = new TextField(longest, any -> true, () -> {});
        this.taker = taker;
        this.leave = leave;
    }

    @Override
    public Text title() {
        return title;
    }

    @Override
    public Text message() {
        return note;
    }

    @Override
    public void bind(KeyMap keys) {
        field.bind(keys, "the answer");
        keys.on(Keys.of(Key.ENTER), "go on", () -> taker.accept(field.text().strip()))
                .footer("go on");
        keys.on(Keys.of(Key.ESCAPE), "go back", leave).footer("cancel");
    }

    @Override
    public Size layOut(Size room) {
        return SIZE;
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.box(Theme.MUTED);
        canvas.centre(2, Text.of(question, Theme.STRONG));
        canvas.centre(4, field.shown());
    }
}
