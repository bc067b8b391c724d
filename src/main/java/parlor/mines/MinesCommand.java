package parlor.mines;

import java.util.List;
import java.util.function.Function;
import parlor.cli.Choices;
import parlor.cli.GameCommand;
import parlor.cli.Invocation;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Setup;
import parlor.mines.view.MinesPreview;
import parlor.mines.view.MinesScene;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.menu.MenuCard;
import parlor.ui.menu.Setting;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "mines",
        description = "Play Minesweeper.",
        footer = {
            "",
            "Examples:",
            "  parlor mines",
            "  parlor mines --level expert",
            "  parlor mines --width 40 --height 20 --mines 160 --seed 7"
        })
public final class MinesCommand extends GameCommand {
    private static final String CUSTOM = "Custom";

    @Mixin
    private final BoardOptions board = new BoardOptions();

    @Option(
            names = "--first-click",
            paramLabel = "KIND",
            description = "open: the first cell and its neighbours have no mine (default). safe: only the cell itself.")
    private String firstClick = "open";

    @Override
    protected Function<Host, Scene> opening(Invocation invocation) {
        MinesRules rules = new MinesRules(board.setup(), Choices.read("--first-click", firstClick, FirstClick.class));
        return host -> new MinesScene(host, rules);
    }

    @Override
    protected MenuCard card() {
        return new MenuCard(
                "Minesweeper",
                "Clear the field by its numbers.",
                MinesPreview::draw,
                List.of(
                        Setting.of(
                                "Board",
                                Setting.choice("Standard 20x20, 50 mines"),
                                Setting.choice("Beginner 9x9, 10 mines", "--level", "beginner"),
                                Setting.choice("Intermediate 16x16, 40", "--level", "intermediate"),
                                Setting.choice("Expert 30x16, 99 mines", "--level", "expert"),
                                Setting.choice(CUSTOM)),
                        Setting.number("Width", "--width", 2, Setup.MAX_SIDE, 20)
                                .onlyWith(CUSTOM),
                        Setting.number("Height", "--height", 2, Setup.MAX_SIDE, 20)
                                .onlyWith(CUSTOM),
                        Setting.number("Mines", "--mines", 1, Setup.MAX_SIDE * Setup.MAX_SIDE - 1, 50)
                                .onlyWith(CUSTOM),
                        Setting.of(
                                "First click",
                                Setting.choice("Opens an area"),
                                Setting.choice("Is only safe", "--first-click", "safe"))));
    }
}
