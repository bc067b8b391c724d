package parlor.app;

import java.util.HashMap;
import java.util.Map;
import parlor.app.catalog.GameCatalog;
import parlor.app.launch.OpenGames;
import parlor.option.Mode;
import parlor.play.PastMatches;
import parlor.ui.BackgroundJob;
import parlor.ui.Stage;
import parlor.ui.menu.MenuScene;

/** How far the player has got in the modes of the card that shows. It is read in the background, after the frame. */
final class ModeProgress implements Stage.Listener {
    private final OpenGames games;
    private final GameCatalog catalog;
    private final BackgroundJob reading;
    private final Map<Mode, String> known = new HashMap<>();

    /** The game whose figures are up to date, or being read. */
    private String fresh = "";

    ModeProgress(OpenGames games, GameCatalog catalog) {
        this.games = games;
        this.catalog = catalog;
        this.reading = games.stage().newJob();
    }

    String of(Mode mode) {
        String game = mode.start().path().get(0);
        if (!game.equals(fresh)) {
            fresh = game;
            games.stage().post(() -> read(game));
        }
        return known.getOrDefault(mode, "");
    }

    /** While another screen shows, the figures may change. */
    @Override
    public void frameShown() {
        if (!(games.stage().top() instanceof MenuScene)) {
            fresh = "";
        }
    }

    @Override
    public void closed() {}

    private void read(String game) {
        if (!games.keepsGames()) {
            return;
        }
        games.save();
        reading.run(
                stop -> {
                    PastMatches past = games.past().matches(game, stop);
                    Map<Mode, String> read = new HashMap<>();
                    for (Map.Entry<Mode, PastMatches.Reader<String>> mode :
                            catalog.type(game).progress().entrySet()) {
                        read.put(mode.getKey(), mode.getValue().apply(past, stop));
                    }
                    return read;
                },
                known::putAll);
    }
}
