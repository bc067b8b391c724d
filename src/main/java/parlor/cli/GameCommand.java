package parlor.cli;

import java.util.function.Function;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.menu.MenuCard;

/** A command that opens a game. Listing it in the root command also puts it in the menu. */
public abstract class GameCommand extends Subcommand {
    /** Checks the options, and returns what makes the game's first scene. No terminal is touched yet. */
    protected abstract Function<Host, Scene> opening();

    protected abstract MenuCard card();

    @Override
    protected int run(Invocation invocation) {
        return invocation.play(opening());
    }
}
