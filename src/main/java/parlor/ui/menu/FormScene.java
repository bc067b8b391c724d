package parlor.ui.menu;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.option.Invocation;
import parlor.option.MenuRow;
import parlor.option.Options;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** A few options to choose. */
public final class FormScene implements Scene {
    private static final Cell FORM_CORNER = new Cell(2, 4);

    private final Text title;
    private final Text heading;
    private final OptionForm form;
    private final String verb;
    private final Function<Options, Text> description;
    private final Consumer<Options> taker;
    private int row;

    /**
     * A form that starts with the choices that stand for the defaults.
     *
     * @param verb what Enter does, for the footer
     * @param description says what the chosen options will lead to
     */
    public FormScene(
            Text title,
            Text heading,
            List<MenuRow> rows,
            Options defaults,
            String verb,
            Function<Options, Text> description,
            Consumer<Options> taker) {
        this.title = title;
        this.heading = heading;
        this.form = new OptionForm(Invocation.of(), rows, defaults);
        this.verb = verb;
        this.description = description;
        this.taker = taker;
    }

    @Override
    public Text title() {
        return title;
    }

    @Override
    public Text message() {
        return description.apply(form.invocation().options());
    }

    @Override
    public void bind(KeyMap keys) {
        keys.onMouse(mouse -> form.handle(mouse, FORM_CORNER).ifPresent(changed -> row = changed));
        keys.on(
                        Keys.of(Key.ENTER, Key.SPACE),
                        verb,
                        () -> taker.accept(form.invocation().options()))
                .footer(verb);
        keys.onMove("choose an option, and change it", direction -> {
                    row = Math.max(0, Math.min(form.rows() - 1, row + direction.dy()));
                    form.change(row, direction.dx());
                })
                .footer("change");
    }

    @Override
    public Size layOut(Size room) {
        return new Size(OptionForm.WIDTH + 3 * FORM_CORNER.x(), FORM_CORNER.y() + form.rows() + 2);
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.box(Theme.MUTED);
        canvas.centre(2, heading);
        form.draw(canvas.part(FORM_CORNER, new Size(OptionForm.WIDTH, form.rows())), OptionalInt.of(row));
    }
}
