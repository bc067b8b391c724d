package parlor.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RngTest {
    @Test
    void isSplitMix64() {
        Rng rng = new Rng(0);
        assertThat(List.of(rng.nextLong(), rng.nextLong())).containsExactly(0xE220A8397B1DCDAFL, 0x6E789E6AA1B965F4L);
    }

    @Property(seed = "1", tries = 300)
    void staysBelowItsBound(@ForAll long seed, @ForAll @IntRange(min = 1) int bound) {
        assertThat(new Rng(seed).below(bound)).isBetween(0, bound - 1);
    }
}
