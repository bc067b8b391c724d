package parlor.katamino.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PieceTest {
    @Test
    void thereAre63Spins() {
        assertThat(Piece.ALL.stream().flatMap(piece -> piece.spins().stream()))
                .hasSize(63)
                .doesNotHaveDuplicates()
                .allMatch(spin -> spin.area() == 5);
    }

    @Test
    void spinsTurnClockwiseAndThenMirror() {
        assertThat(Piece.L.spins())
                .map(Shape::toString)
                .startsWith("####/#...", "##/.#/.#/.#", "...#/####", "#./#./#./##", "####/...#");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2,9,5,10", "l,Y,t,5,w", "LYTPW", " 1, 2, 9, 5, 10 "})
    void idsAndLettersNameTheSamePieces(String list) {
        assertThat(PieceList.parse(list)).containsExactly(Piece.L, Piece.Y, Piece.T, Piece.P, Piece.W);
    }
}
