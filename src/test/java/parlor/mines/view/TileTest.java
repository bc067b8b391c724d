package parlor.mines.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.terminal.output.CanvasPrinter;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Look;

class TileTest {
    private static final Look LOOK = new Look(Look.Depth.NONE, Glyphs.ASCII);

    @ParameterizedTest
    @CsvSource({"0.001, <1%, <1", "0.01, 1%, 01", "0.333, 33%, 33", "0.99, 99%, 99", "0.999, >99%, 99"})
    void oddsNearACertaintyAreShownAsABound(double chance, String large, String small) {
        Tile tile = Tile.odds(chance, new Cell(0, 0), LOOK);
        assertThat(drawn(new TilePainter(new Size(4, 2), TilePainter.Edge.NONE), tile))
                .isEqualTo(large);
        assertThat(drawn(TilePainter.SMALL, tile)).isEqualTo(small);
    }

    private static String drawn(TilePainter painter, Tile tile) {
        Canvas canvas = new Canvas(painter.cell(), LOOK);
        painter.draw(canvas, 0, 0, tile);
        return CanvasPrinter.lines(canvas)
                .get(0)
                .replaceAll("\033\\[[\\d;]*m", "")
                .strip();
    }
}
