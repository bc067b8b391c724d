package parlor.katamino.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Freedom;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceSet;
import parlor.katamino.engine.Shape;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Look;

class BoardViewTest {
    /** U and L are both yellow among sixteen colours. */
    private static String drawn(Look.Depth depth, Glyphs glyphs) {
        BoardView view = new BoardView(Shape.rectangle(3, 2), 2, true);
        Canvas canvas = new Canvas(view.size(), new Look(depth, glyphs));
        view.draw(
                canvas,
                Map.of(
                        new Cube(0, 0, 0),
                        Piece.U,
                        new Cube(1, 0, 0),
                        Piece.L,
                        new Cube(2, 0, 0),
                        Piece.L,
                        new Cube(2, 1, 0),
                        Piece.T),
                piece -> false);
        return canvas.toString();
    }

    @Test
    void piecesOfDifferentColoursTouch() {
        assertThat(drawn(Look.Depth.TRUE_COLOR, Glyphs.UNICODE).lines())
                .containsExactly("   a   b   c", "1  U   L   L", "", "2          T", "");
    }

    @Test
    void piecesThatLookAlikeArePartedByASeam() {
        assertThat(drawn(Look.Depth.BASIC, Glyphs.UNICODE).lines())
                .containsExactly("   a   b   c", "1  U █ L   L", "     █", "2  ·   ·   T", "");
        assertThat(drawn(Look.Depth.NONE, Glyphs.ASCII).lines())
                .containsExactly("   a   b   c", "1  U | L   L", "     |   _____", "2  .   .   T", "");
    }

    @Test
    void neighboursNeverShareAColour() {
        List<Piece> pieces = PieceSet.builtIn("hexominoes").orElseThrow().pieces(Freedom.FLIP);
        assertThat(pieces).map(PieceArt::color).doesNotHaveDuplicates();
        assertThat(PieceArt.colors(Map.of(new Cube(0, 0, 0), pieces.get(0), new Cube(0, 0, 1), pieces.get(12)))
                        .values())
                .hasSize(2)
                .doesNotHaveDuplicates();
    }
}
