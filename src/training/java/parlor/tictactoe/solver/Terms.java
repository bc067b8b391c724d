package parlor.tictactoe.solver;

import java.util.stream.IntStream;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;

/** What the rows of each {@link FactoredTable} have in common. */
final class Terms {
    private static final int KINDS = Patterns.FIVE + 1;

    private Terms() {}

    /** Its patterns that are as good as the least, and each pair of them. */
    static IntStream ofCombination(int combination, int least) {
        if (Rating.mayBeFoul(combination)) {
            return IntStream.of(KINDS * (KINDS + 1));
        }
        int four = Rating.patternsOf(combination);
        IntStream.Builder found = IntStream.builder();
        for (int one = 0; one < 4; one++) {
            int pattern = four >> (4 * one) & 15;
            for (int other = 0; other <= one && pattern >= least; other++) {
                int partner = other == one ? KINDS : four >> (4 * other) & 15;
                if (partner >= Patterns.TWO) {
                    found.add(pattern * (KINDS + 1) + partner);
                }
            }
        }
        return found.build();
    }

    /** Each side's pattern, the pair of them, and what stands at each distance. */
    static IntStream ofShape(int shape) {
        if (shape == 0) {
            return IntStream.empty();
        }
        int own = Shapes.mask(shape, 0);
        int rival = Shapes.mask(shape, 1);
        int both = Patterns.of(TicTacToeRules.GOMOKU_WIN, Rule.FREE).along(own, rival);
        IntStream.Builder found =
                IntStream.builder().add(both).add(256 + (both & 15)).add(272 + (both >> 4));
        for (int place = 0; place <= 2 * Shapes.REACH; place++) {
            int stands = (own >> place & 1) + 2 * (rival >> place & 1);
            if (stands > 0) {
                found.add(288 + 4 * Math.abs(place - Shapes.REACH) + stands);
            }
        }
        return found.build();
    }
}
