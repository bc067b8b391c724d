package parlor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import parlor.base.Stop;
import parlor.testing.FakeClock;
import parlor.testing.Player;

class ProgressTest {
    @Test
    void itIsQuietForASecondAndWipesItsLine() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        FakeClock clock = new FakeClock();
        try (Progress progress = new Progress(new Output(err, () -> Optional.of(Player.COLOR)), clock, 4, "game")) {
            progress.advance();
            assertThat(err.size()).isZero();
            clock.advance(Duration.ofSeconds(1));
            progress.advance();
            progress.advance();
        }
        assertThat(err.toString(UTF_8)).isEqualTo("\r2 of 4 games (50%), about 0:01 left\r" + " ".repeat(35) + "\r");
    }

    @Test
    void itShowsTheTimeLeftBeforeAnyPieceIsDone() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        FakeClock clock = new FakeClock();
        try (Progress progress = new Progress(new Output(err, () -> Optional.of(Player.COLOR)), clock, 4, "part")) {
            Stop stop = progress.ticking(Stop.NEVER);
            clock.advance(Duration.ofSeconds(30));
            for (int asked = 0; asked < 1000; asked++) {
                assertThat(stop.requested()).isFalse();
            }
            assertThat(err.toString(UTF_8)).isEqualTo("\r0 of 4 parts (0%), perhaps over 2:00 left");
        }
    }
}
