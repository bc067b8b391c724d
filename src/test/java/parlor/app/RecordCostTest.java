package parlor.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Playback;
import parlor.snake.engine.Field;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.SnakeState;

class RecordCostTest {
    private static final SnakeRules SNAKE = new SnakeRules(Field.DEFAULT);

    @Test
    void everyRecordIsAnsweredOrRefusedInASmallHeap() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process fuzz = new ProcessBuilder(
                        java, "-Xmx256m", "-cp", System.getProperty("java.class.path"), RecordFuzz.class.getName())
                .redirectErrorStream(true)
                .start();
        String printed = new String(fuzz.getInputStream().readAllBytes(), UTF_8);
        assertThat(fuzz.waitFor()).as(printed).isZero();
    }

    @Test
    void oneLongLineCanBeStoppedPartWay() {
        int[] asked = {0};
        assertThatThrownBy(() -> new Playback<>(SNAKE, 0, "0 * food 0 z12\n1 1 on 999999999\n", () -> ++asked[0] == 5))
                .hasMessageContaining("stopped");
    }

    @Test
    void idleTicksArePositionsInAnyOrder() {
        Playback<SnakeState, SnakeMove> playback = new Playback<>(
                SNAKE, 0, "0 * food 0 z12\n3000 1 turn 3000 d\n9 1 turn 3003 r\n1997 1 on 5000\n", Stop.NEVER);
        List<SnakeState> states = new ArrayList<>();
        for (int tick = 0; tick <= 5000; tick++, playback.seek(playback.position() + 1)) {
            assertThat(playback.shown().state().tick()).isEqualTo(tick);
            states.add(playback.shown().state());
        }
        Rng rng = new Rng(1);
        for (int seek = 0; seek < 100; seek++) {
            int tick = rng.below(5001);
            playback.seek(tick + 1);
            assertThat(playback.shown().state()).isEqualTo(states.get(tick));
            assertThat(new Playback<>(SNAKE, 0, playback.log(), Stop.NEVER)
                            .end()
                            .state())
                    .isEqualTo(states.get(tick));
        }
        playback.seek(1501);
        assertThat(playback.shown().elapsed()).hasMillis(1500);
    }
}
