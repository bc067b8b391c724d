package parlor.terminal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import parlor.bench.Samples;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.snake.engine.Field;
import parlor.snake.engine.Snake;
import parlor.terminal.output.ScreenRenderer;
import parlor.testing.Player;

/** What the terminal is sent for each tick of a game that fills the field. */
public final class TickBytesBench {
    private static final Size FIELD = Field.DEFAULT.size();

    private TickBytesBench() {}

    public static void run() throws IOException {
        for (Size window : List.of(new Size(80, 24), new Size(200, 60))) {
            Player player = Player.running(
                    "snake --seed 1", Map.of("TERM", "xterm", "COLORTERM", "truecolor", "LANG", "C.UTF-8"));
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            ScreenRenderer renderer = new ScreenRenderer(out, Player.COLOR);
            renderer.show(
                    player.resize(window.width(), window.height()).pass(1000).frame());
            Samples plain = new Samples();
            Samples eating = new Samples();
            Cell head = new Cell(Snake.START_LENGTH, 0);
            for (String status = status(player); ; status = status(player)) {
                Direction next = alongACycle(head);
                head = head.step(next);
                out.reset();
                renderer.show(player.press(String.valueOf(
                                "wdsa".charAt(List.of(Direction.values()).indexOf(next))))
                        .pass(150)
                        .frame());
                if (player.screen().contains("Victory")) {
                    break;
                }
                (status.equals(status(player)) ? plain : eating).add(out.size());
            }
            Samples.report(
                    "bytes a tick, lengths 4 to " + FIELD.area() + ", " + window,
                    "mean %.0f, most %.0f; when it eats, mean %.0f, most %.0f",
                    plain.mean(),
                    plain.quantile(1),
                    eating.mean(),
                    eating.quantile(1));
        }
    }

    private static String status(Player player) {
        return player.screen().lines().findFirst().orElseThrow();
    }

    /** To and fro along the rows, and back up the first column. */
    private static Direction alongACycle(Cell head) {
        if (head.x() == 0) {
            return head.y() == 0 ? Direction.RIGHT : Direction.UP;
        } else if (head.y() % 2 == 0) {
            return head.x() == FIELD.width() - 1 ? Direction.DOWN : Direction.RIGHT;
        }
        return head.x() == 1 && head.y() < FIELD.height() - 1 ? Direction.DOWN : Direction.LEFT;
    }
}
