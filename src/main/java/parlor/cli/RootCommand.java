package parlor.cli;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlor.game.BadInputException;
import parlor.game.Words;
import parlor.store.Heading;
import parlor.store.Places;
import parlor.ui.Host;
import parlor.ui.Keys;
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
    private final Archive archive;
    private @Nullable Settings settings;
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
        this.archive = new Archive(Places.data(shell.environment()));
        this.out = new Output(shell.out());
    }

    @Override
    public final Integer call() {
        List<MenuScene.Game> games = new ArrayList<>();
        for (CommandLine subcommand : spec.subcommands().values()) {
            if (subcommand.getCommand() instanceof GameCommand game) {
                games.add(new MenuScene.Game(
                        subcommand.getCommandName(),
                        game.card(),
                        settings().defaults(subcommand.getCommandName()),
                        words -> opening(subcommand.getCommandName(), words)));
            }
        }
        return invocation()
                .play(host -> new MenuScene(host, games, (keys, menu) -> {
                    keys.on(Keys.of("r"), "resume a game from an earlier time", () -> new SavedGames(this).offer(host))
                            .footer("resume");
                    keys.on(
                                    Keys.of("b"),
                                    "best results",
                                    () -> SavedGames.announcing(host, () -> host.open(ScoresCommand.scene(archive))))
                            .footer("scores");
                    keys.on(
                                    Keys.of(","),
                                    "settings",
                                    () -> host.open(SettingsScreen.of(host, settings(), menu.choices())))
                            .footer("settings");
                }));
    }

    /** The menu's choices are a game's own flags, so that both ways in are checked by the same code. */
    private Function<Host, Scene> opening(String game, List<String> options) {
        List<String> words = Stream.concat(Stream.of(game), options.stream()).toList();
        Invocation invocation = invocation();
        return kept(invocation, words, command(words).opening(invocation));
    }

    /** A fresh command with its options set, from a command line that begins with a game's name. */
    final ScreenCommand command(List<String> words) {
        Class<? extends Subcommand> game = games().filter(type -> name(type).equals(words.get(0)))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "this Parlor has no game " + BadInputException.quote(words.get(0)) + ": upgrade it"));
        List<CommandLine> path = configured(new CommandLine(game))
                .parseArgs(words.stream().skip(1).toArray(String[]::new))
                .asCommandLineList();
        if (path.get(path.size() - 1).getCommand() instanceof ScreenCommand screen) {
            return screen;
        }
        throw new BadInputException(BadInputException.quote(String.join(" ", words)) + " is no game");
    }

    /** Accepts the game named, or any if none is. */
    final Predicate<String> gameFilter(@Nullable String given) {
        if (given != null && gameNames().stream().noneMatch(given::equalsIgnoreCase)) {
            throw new BadInputException(
                    "GAME must be " + Words.list(gameNames(), "or") + ", not " + BadInputException.quote(given));
        }
        return game -> given == null || game.equalsIgnoreCase(given);
    }

    final List<String> gameNames() {
        return games().map(RootCommand::name).toList();
    }

    /** The same opening, with its matches recorded under this command line. A seed makes a board a known one. */
    final Function<Host, Scene> kept(Invocation invocation, List<String> words, Function<Host, Scene> opening) {
        return stage -> opening.apply(
                new KeepingHost(stage, archive, new Heading(words, "", "", seed != null), invocation.files()));
    }

    final Settings settings() {
        if (settings == null) {
            settings = new Settings(this);
        }
        return settings;
    }

    final Archive archive() {
        return archive;
    }

    private Stream<Class<? extends Subcommand>> games() {
        return subcommands.stream().filter(GameCommand.class::isAssignableFrom);
    }

    private static String name(Class<? extends Subcommand> command) {
        return requireNonNull(command.getAnnotation(Command.class)).name();
    }

    /** Describing a command to picocli takes milliseconds, so where the first word names one, it is the only one. */
    final CommandLine parserFor(String... args) {
        List<Class<? extends Subcommand>> needed = subcommands;
        for (Class<? extends Subcommand> subcommand : subcommands) {
            if (args.length > 0 && args[0].equals(name(subcommand))) {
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
        return new Invocation(
                shell, out, archive, this::settings, seed == null ? shell.entropy() : SEED.read(seed, ""), ascii);
    }

    final Shell shell() {
        return shell;
    }

    final Output out() {
        return out;
    }
}
