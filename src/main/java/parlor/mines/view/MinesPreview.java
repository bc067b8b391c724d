package parlor.mines.view;

import java.util.List;
import java.util.Optional;
import parlor.mines.engine.MineFile;
import parlor.mines.engine.Position;
import parlor.ui.draw.Canvas;

/** A small game in progress, for the menu. */
public final class MinesPreview {
    private static final String SAMPLE = "7x6x7/0001FHH/00012HH/00002HH/00112HH/111FHHH/HHHHHHH";

    private MinesPreview() {}

    public static void draw(Canvas canvas) {
        Position position = MineFile.read(List.of(SAMPLE.split("/", -1)));
        new Viewport(position.size()).draw(canvas, cell -> Tile.of(position, cell), Optional.empty());
    }
}
