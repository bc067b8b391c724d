package parlor.ui.draw;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A part of a screen that is painted again only when what it shows has changed, and not for each second of a clock. */
public final class CachedPicture {
    private @Nullable Canvas picture;
    private @Nullable Object shown;

    /** The subject must be immutable, and must hold all that the painter draws from. */
    public void draw(Canvas canvas, Object subject, Consumer<Canvas> painter) {
        Canvas kept = picture;
        if (kept == null || !kept.size().equals(canvas.size()) || !kept.look().equals(canvas.look())) {
            kept = new Canvas(canvas.size(), canvas.look());
            shown = null;
        }
        if (!subject.equals(shown)) {
            kept.clear();
            painter.accept(kept);
        }
        picture = kept;
        shown = subject;
        canvas.copy(kept);
    }
}
