package parlor.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlor.base.Rng;

class Glicko2Test {
    private static Glicko2.Against against(double rating, double deviation, double score) {
        return new Glicko2.Against(new Glicko2(rating, deviation, 0.06), score);
    }

    /** The paper rounds at each step, so its last digits differ from the exact ones. */
    @Test
    void theWorkedExampleInGlickmansPaper() {
        Glicko2 after = new Glicko2(1500, 200, 0.06)
                .after(List.of(against(1400, 30, 1), against(1550, 100, 0), against(1700, 300, 0)));
        assertThat(after.rating()).isCloseTo(1464.06, within(0.01));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
        assertThat(after.volatility()).isBetween(0.05999, 0.059999);
    }

    @Test
    void aWinRaisesALossLowersAndNoRunOfUpsetsBreaksIt() {
        Rng rng = new Rng(1);
        Glicko2 player = Glicko2.NEW;
        for (int game = 0; game < 2000; game++) {
            int score = rng.below(2);
            Glicko2 after = player.after(List.of(against(500 + rng.below(2000), 30 + rng.below(320), score)));
            assertThat(Math.signum(after.rating() - player.rating())).isEqualTo(2 * score - 1);
            assertThat(after.deviation()).isBetween(20.0, 350.0);
            player = after;
        }
        assertThat(player.rating()).isBetween(500.0, 2500.0);
    }
}
