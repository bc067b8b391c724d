package parlor.cli;

import java.util.List;
import java.util.function.Function;
import parlor.ui.Host;
import parlor.ui.Scene;

/** A command that opens a screen. */
public abstract class ScreenCommand extends Subcommand {
    /** Checks the options, and returns what makes the first scene. No terminal is touched yet. */
    protected abstract Function<Host, Scene> opening(Invocation invocation);

    @Override
    protected int run(Invocation invocation) {
        List<String> words = invocation.settings().withDefaults(invocation.words());
        ScreenCommand command =
                words.equals(invocation.words()) ? this : invocation.catalog().screen(words);
        return invocation.play(invocation.kept(words, command.opening(invocation)));
    }
}
