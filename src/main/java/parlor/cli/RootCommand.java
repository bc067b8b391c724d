package parlor.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.menu.MenuScene;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The options that every command has, and the menu of the games that are its subcommands. */
public abstract class RootCommand implements Callable<Integer> {
    private static final Range SEED = new Range("--seed", Long.MIN_VALUE, Long.MAX_VALUE);

    private final Shell shell;
    private final Output out;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--seed",
            paramLabel = "N",
            scope = ScopeType.INHERIT,
            order = 100,
            description = "Make chance repeat exactly.")
    private @Nullable String seed;

    @Option(names = "--ascii", scope = ScopeType.INHERIT, order = 101, description = "Draw with ASCII only.")
    private boolean ascii;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 102,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            scope = ScopeType.INHERIT,
            order = 103,
            description = "Show the version.")
    boolean version;

    protected RootCommand(Shell shell) {
        this.shell = shell;
        this.out = new Output(shell.out());
    }

    @Override
    public final Integer call() {
        List<MenuScene.Game> games = new ArrayList<>();
        for (CommandLine subcommand : spec.subcommands().values()) {
            if (subcommand.getCommand() instanceof GameCommand game) {
                games.add(new MenuScene.Game(subcommand.getCommandName(), game.card(), words -> opening(game, words)));
            }
        }
        return invocation().play(host -> new MenuScene(host, games));
    }

    /** The menu's choices are a game's own flags, so that both ways in are checked by the same code. */
    private static Function<Host, Scene> opening(GameCommand game, List<String> words) {
        CommandLine fresh = Runner.parser(game.getClass());
        fresh.parseArgs(words.toArray(String[]::new));
        return fresh.<GameCommand>getCommand().opening();
    }

    final Invocation invocation() {
        return new Invocation(shell, out, seed == null ? shell.entropy() : SEED.read(seed, ""), ascii);
    }

    final Shell shell() {
        return shell;
    }

    final Output out() {
        return out;
    }
}
