package parlor.ui;

import java.util.List;
import parlor.game.Size;

/** A scene that shows another, with words and keys of its own. */
public abstract class SceneAround implements Scene {
    protected abstract Scene inner();

    @Override
    public List<Text> status() {
        return inner().status();
    }

    @Override
    public Size layOut(Size room) {
        return inner().layOut(room);
    }

    @Override
    public void draw(Canvas canvas) {
        inner().draw(canvas);
    }

    /** The inner scene's name, with a note after it. */
    protected final Text titled(String note) {
        return new Text(inner().title().spans().subList(0, 1)).and(" · " + note, Theme.MUTED);
    }
}
