package parlor;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlor.cli.ForVisitors;
import parlor.cli.Invocation;
import parlor.cli.Runner;
import parlor.cli.Shell;
import parlor.cli.Subcommand;
import parlor.game.Size;
import parlor.terminal.LocalTerminal;
import parlor.ui.Canvas;
import parlor.ui.KeyMap;
import parlor.ui.Keys;
import parlor.ui.Scene;
import parlor.ui.Text;
import picocli.CommandLine.Command;

/** The program with a scene that fails at a key, to show what any bug does to the terminal. */
@ForVisitors
@Command(name = "crash")
public final class CrashCommand extends Subcommand {

    public static void main(String[] args) {
        Shell shell = new Shell(
                System.in,
                System.out,
                System.err,
                System.getenv(),
                () -> Duration.ofNanos(System.nanoTime()),
                0,
                Runnable::run,
                new LocalTerminal(false, Optional.empty()));
        System.exit(Runner.run(List.of(CrashCommand.class), shell, "crash"));
    }

    @Override
    protected int run(Invocation invocation) {
        return invocation.play(host -> new Scene() {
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
        });
    }
}
