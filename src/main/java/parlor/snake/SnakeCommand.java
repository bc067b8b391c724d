package parlor.snake;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.cli.GameCommand;
import parlor.cli.Invocation;
import parlor.cli.Range;
import parlor.snake.engine.SnakeRules;
import parlor.snake.view.FieldView;
import parlor.snake.view.SnakeScene;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.menu.MenuCard;
import parlor.ui.menu.Setting;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "snake",
        description = "Play Snake.",
        footer = {
            "",
            "Examples:",
            "  parlor snake",
            "  parlor snake --walls --tick 100",
            "  parlor snake --width 12 --height 8"
        })
public final class SnakeCommand extends GameCommand {
    private static final Range TICK = new Range("--tick", 5, 10_000);
    private static final int USUAL_TICK = 150;

    @Mixin
    private final FieldOptions field = new FieldOptions();

    @Option(names = "--tick", paramLabel = "MS", description = "Milliseconds a step, 5 to 10000 (default: 150).")
    private @Nullable String tick;

    @Override
    protected Function<Host, Scene> opening(Invocation invocation) {
        SnakeRules rules = new SnakeRules(field.field());
        Duration interval = Duration.ofMillis(TICK.read(tick, USUAL_TICK));
        return host -> new SnakeScene(host, rules, interval);
    }

    @Override
    protected MenuCard card() {
        return new MenuCard(
                "Snake",
                "Eat, grow, and keep out of your own way.",
                FieldView::preview,
                List.of(
                        Setting.of(
                                "Field",
                                Setting.choice("Standard 27x16"),
                                Setting.choice("Large 39x18", "--width", "39", "--height", "18"),
                                Setting.choice("Small 14x9", "--width", "14", "--height", "9")),
                        Setting.of(
                                "Speed",
                                Setting.choice("Normal"),
                                Setting.choice("Fast", "--tick", "100"),
                                Setting.choice("Furious", "--tick", "60"),
                                Setting.choice("Gentle", "--tick", "220")),
                        Setting.of("Edges", Setting.choice("Wrap around"), Setting.choice("Walls", "--walls"))));
    }
}
