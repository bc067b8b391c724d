package parlor.snake;

import org.jspecify.annotations.Nullable;
import parlor.cli.Range;
import parlor.game.BadInputException;
import parlor.game.Size;
import parlor.snake.engine.Field;
import parlor.snake.engine.Snake;
import picocli.CommandLine.Option;

/** The options that say what field to play on. */
final class FieldOptions {
    private static final int MAX_SIDE = 100;
    private static final Range WIDTH = new Range("--width", Snake.START_LENGTH, MAX_SIDE);
    private static final Range HEIGHT = new Range("--height", 1, MAX_SIDE);

    @Option(names = "--width", paramLabel = "W", description = "Columns, 4 to 100 (default: 27).")
    private @Nullable String width;

    @Option(names = "--height", paramLabel = "H", description = "Rows, 1 to 100 (default: 16).")
    private @Nullable String height;

    @Option(names = "--walls", description = "The edges are walls, instead of wrapping.")
    private boolean walls;

    boolean sized() {
        return width != null || height != null;
    }

    Field field() {
        Size usual = Field.DEFAULT.size();
        Size size = new Size(WIDTH.read(width, usual.width()), HEIGHT.read(height, usual.height()));
        if (size.area() == Snake.START_LENGTH) {
            throw new BadInputException("the snake fills a 4x1 field: give a --width from 5 to 100, or more rows");
        }
        return new Field(size, walls);
    }
}
