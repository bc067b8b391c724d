package parlor;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.app.Program;
import parlor.base.Stop;
import parlor.cli.Action;
import parlor.cli.Command;
import parlor.cli.GameType;
import parlor.cli.Shell;
import parlor.game.grid.Size;
import parlor.terminal.LocalTerminal;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** The program with a scene that fails at a key, to show what any bug does to the terminal. */
public final class CrashCommand {
    private CrashCommand() {}

    public static void main(String[] args) {
        Shell shell = new Shell(
                System.in,
                System.out,
                System.err,
                System.getenv(),
                () -> Duration.ofNanos(System.nanoTime()),
                0,
                Runnable::run,
                new LocalTerminal(false, Optional.empty()),
                Stop.NEVER);
        System.exit(Program.run(Map.of("crash", CrashCommand::type), shell, List.of("crash")));
    }

    public static GameType type() {
        return GameType.of(
                        "Crash",
                        Command.of("Fail at a key.", (options, mode) -> new Action.Show(files -> host -> scene())))
                .build();
    }

    private static Scene scene() {
        return new Scene() {
            @Override
            public Text title() {
                return Text.of("Crash");
            }

            @Override
            public void bind(KeyMap keys) {
                keys.on(Keys.of("x"), "fail", () -> {
                    throw new IllegalStateException("on purpose");
                });
            }

            @Override
            public Size layOut(Size room) {
                return room;
            }

            @Override
            public void draw(Canvas canvas) {}
        };
    }
}
