package parlor.snake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlor.testing.Player;
import parlor.testing.Run;

class MazeOptionTest {
    @Test
    void playsAMazeFromAFileWhoseWallsKill(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("yard.txt"),
                "My yard\r\n\r\n  #########\r\n  #       #\r\n  #       #\r\n  #########\r\n");
        Player.running("snake --ascii --seed 1 --maze " + file)
                .sees("%%======>")
                .pass(1449)
                .seesNo("Game Over")
                .pass(1)
                .sees("Game Over");
    }

    @Test
    void refusesWithTheReason() {
        Run.of("snake --maze romos").assertRefused("romos", "no such file", "rooms");
        Run.of("snake --maze rooms --width 9").assertRefused("--width");
        Run.withInput("#..#\n#..#\n", "snake --maze -").assertRefused("stdin", "no safe start");
        Run.of("snake --players 2 --width 5 --height 1").assertRefused("no safe start for 2 snakes");
        Run.of("snake --players 3").assertRefused("from 1 to 2");
    }
}
