package parlor.mines.solver.proof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Match;
import parlor.game.grid.Cell;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Level;
import parlor.mines.engine.MineFile;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Position;
import parlor.testing.FakeClock;

class HintTest {
    private static Position position(int mines, String rows) {
        String[] lines = rows.split("/", -1);
        return MineFile.read((lines[0].length() + "x" + lines.length + "x" + mines + "\n" + String.join("\n", lines))
                .getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | 1F1H/111H/001H/001H | ONE_NUMBER  | The 1 has its mine flagged
            2 | HHHH/11HH           | TWO_NUMBERS | The left 1 puts 1 mine beside the right 1
            2 | 1H1H1H1F            | CHAIN       | A chain
            1 | H1H/HHH/HHH         | MINE_COUNT  | Count the mines
            """)
    void givesTheSimplestProof(int mines, String rows, Proof.Kind kind, String reason) {
        Proof proof = (Proof) Hint.of(position(mines, rows), Cell.ORIGIN, Stop.NEVER);
        assertThat(proof.kind()).isEqualTo(kind);
        assertThat(proof.reason()).startsWith(reason);
    }

    @Test
    void doesNotTrustAFlagAndPointsOutAWrongOneFirst() {
        assertThat(Hint.of(position(1, "FH/11"), Cell.ORIGIN, Stop.NEVER))
                .isInstanceOfSatisfying(
                        Hint.Guess.class, guess -> assertThat(guess.mine()).isEqualTo(0.5));
        assertThat(((Proof) Hint.of(position(2, "HHHH/11FH"), new Cell(2, 0), Stop.NEVER)).cell())
                .isEqualTo(6);
    }

    /** Each proof is checked on the position with all other numbers hidden, and room for any mine count. */
    @Property(seed = "1", tries = 40)
    void theLitNumbersAloneProveTheCell(@ForAll long seed) {
        Match<Minefield, MinesMove> match =
                new Match<>(new MinesRules(Level.BEGINNER.setup(), FirstClick.SAFE), new Rng(seed), new FakeClock());
        for (Cell next = Cell.ORIGIN;
                match.play(0, new MinesMove.Open(next)).refusal().isEmpty() && !match.over(); ) {
            Position position = match.state().position();
            Hint hint = Hint.of(position, next, Stop.NEVER);
            next = position.size().cell(hint instanceof Proof proof ? proof.cell() : ((Hint.Guess) hint).cell());
            if (hint instanceof Proof proof) {
                assertThat(match.state().layout().isMine(proof.cell())).isFalse();
                assertThat(proof.kind() == Proof.Kind.MINE_COUNT || !canBeMine(position, proof))
                        .isTrue();
            }
        }
        assertThat(match.over()).isTrue();
    }

    private static boolean canBeMine(Position position, Proof proof) {
        List<Integer> cells = proof.numbers().stream()
                .flatMap(number ->
                        Arrays.stream(position.around(number, Position.HIDDEN)).boxed())
                .distinct()
                .toList();
        return IntStream.range(0, 1 << cells.size())
                .anyMatch(mines -> (mines >> cells.indexOf(proof.cell()) & 1) == 1
                        && proof.numbers().stream()
                                .allMatch(number -> Arrays.stream(position.around(number, Position.HIDDEN))
                                                .map(cell -> mines >> cells.indexOf(cell) & 1)
                                                .sum()
                                        == position.at(number)));
    }
}
