package parlor.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import parlor.ui.Keys;
import parlor.ui.Scene;
import parlor.ui.Stage;
import parlor.ui.menu.MenuScene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that every command has, and the menu. */
@ForVisitors({"--seed", "--ascii", "--help", "--version"})
@Command(
        name = "parlor",
        description = "Games for the terminal. With no command, shows a menu.",
        footer = {
            "",
            "Examples:",
            "  parlor                         choose from the menu",
            "  parlor mines --level expert    go straight to a game",
            "  parlor snake --help            see a game's options"
        })
final class RootCommand extends Subcommand {
    private static final Range SEED = new Range("--seed", Long.MIN_VALUE, Long.MAX_VALUE);

    @Option(
            names = "--seed",
            paramLabel = "N",
            scope = ScopeType.INHERIT,
            order = 100,
            description = "Make chance repeat exactly.")
    private @Nullable String seed;

    @Option(names = "--ascii", scope = ScopeType.INHERIT, order = 101, description = "Draw with ASCII only.")
    boolean ascii;

    @Option(
            names = "--plain",
            scope = ScopeType.INHERIT,
            order = 101,
            description = "Play by lines of text, for a screen reader or a script.")
    boolean plain;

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

    OptionalLong seed() {
        return seed == null ? OptionalLong.empty() : OptionalLong.of(SEED.read(seed, ""));
    }

    @Override
    protected int run(Invocation invocation) {
        return invocation.play(stage -> menu(invocation, stage));
    }

    /** The menu's choices are a game's own flags, so that both ways in are checked by the same code. */
    static Scene menu(Invocation invocation, Stage stage) {
        List<MenuScene.Game> games = new ArrayList<>();
        for (GameCommand game : invocation.catalog().every(GameCommand.class)) {
            String name = Catalog.name(game.getClass());
            games.add(new MenuScene.Game(
                    name,
                    game.card(),
                    invocation.settings().defaults(name),
                    options -> invocation.keptOpening(Catalog.line(name, options))));
        }
        List<MenuLink> links = invocation.catalog().every(MenuLink.class);
        return new MenuScene(stage, games, (keys, menu) -> {
            for (MenuLink link : links) {
                link.link(keys, invocation, stage);
            }
            keys.on(
                            Keys.of(","),
                            "settings",
                            () -> stage.open(SettingsScreen.of(stage, invocation.settings(), menu.choices())))
                    .footer("settings");
        });
    }
}
