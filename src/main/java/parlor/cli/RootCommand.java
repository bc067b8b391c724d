package parlor.cli;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.menu.MenuScene;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The options that every command has, and the menu of the games that are its subcommands. */
public abstract class RootCommand implements Callable<Integer> {
    private static final Range SEED = new Range("--seed", Long.MIN_VALUE, Long.MAX_VALUE);

    private final Shell shell;
    private final Output out;
    private final List<Class<? extends Subcommand>> subcommands;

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

    protected RootCommand(Shell shell, List<Class<? extends Subcommand>> subcommands) {
        this.subcommands = subcommands;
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
    private Function<Host, Scene> opening(GameCommand game, List<String> words) {
        List<CommandLine> path = configured(new CommandLine(game.getClass()))
                .parseArgs(words.toArray(String[]::new))
                .asCommandLineList();
        return path.get(path.size() - 1).<ScreenCommand>getCommand().opening(invocation());
    }

    /** Describing a command to picocli takes milliseconds, so where the first word names one, it is the only one. */
    final CommandLine parserFor(String... args) {
        List<Class<? extends Subcommand>> needed = subcommands;
        for (Class<? extends Subcommand> subcommand : subcommands) {
            if (args.length > 0
                    && args[0].equals(requireNonNull(subcommand.getAnnotation(Command.class))
                            .name())) {
                needed = List.of(subcommand);
                break;
            }
        }
        CommandLine parser = new CommandLine(this);
        for (Class<? extends Subcommand> subcommand : needed) {
            parser.addSubcommand(subcommand);
        }
        return configured(parser);
    }

    private static CommandLine configured(CommandLine parser) {
        return parser.setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setPosixClusteredShortOptionsAllowed(false);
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
