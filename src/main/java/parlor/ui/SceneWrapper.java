package parlor.ui;

import java.util.List;
import java.util.Optional;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;

/** A scene that shows another, and leaves to it whatever a subclass does not change. */
public abstract class SceneWrapper implements Scene {
    protected abstract Scene inner();

    @Override
    public Text title() {
        return inner().title();
    }

    @Override
    public List<Text> status() {
        return inner().status();
    }

    @Override
    public Text message() {
        return inner().message();
    }

    @Override
    public Optional<ResultPanel> result() {
        return inner().result();
    }

    @Override
    public int resultRows() {
        return inner().resultRows();
    }

    @Override
    public List<String> about() {
        return inner().about();
    }

    @Override
    public void bind(KeyMap keys) {
        inner().bind(keys);
    }

    @Override
    public Size layOut(Size room) {
        return inner().layOut(room);
    }

    @Override
    public void draw(Canvas canvas) {
        inner().draw(canvas);
    }

    @Override
    public Optional<Alarm> alarm() {
        return inner().alarm();
    }

    /** The inner scene's name, with a note after it. */
    protected final Text titled(String note) {
        List<Text.Span> spans = inner().title().spans();
        return new Text(spans.subList(0, 1))
                .and(" · " + note, Theme.MUTED)
                .and(new Text(spans.subList(1, spans.size())));
    }
}
