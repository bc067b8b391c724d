package parlor.ui.menu;

import java.util.List;
import java.util.function.Consumer;
import parlor.game.grid.Size;
import parlor.option.Mode;
import parlor.ui.draw.Canvas;

/**
 * A game's entry in the menu.
 *
 * @param preview draws on a canvas of {@link #PREVIEW} size
 * @param scales whether the preview can also fill a larger canvas; if not, a large window doubles its characters
 */
public record MenuCard(Consumer<Canvas> preview, boolean scales, List<Mode> modes) {
    public static final Size PREVIEW = new Size(14, 6);
}
