package parlor.app;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import parlor.play.Score;
import parlor.play.Shelf;
import parlor.ui.BackgroundJob;

/** One game's results and settings, for the screen of a {@link BookCommand}. */
record GameShelf(String game, Launcher launcher, OpenGames games, BackgroundJob reading) implements Shelf {
    @Override
    public void readWins(Consumer<Map<String, Score>> taker) {
        // The store answers a read only after the writes before it, so a game that was just won is among them.
        games.save();
        reading.run(
                stop -> games.store()
                        .tryRead(Map.<String, Score>of(), kept -> kept.tallies().wins(game)),
                taker);
    }

    @Override
    public void play(List<String> options) {
        games.attempt(
                () -> launcher.scene(GameCatalog.join(List.of(game), options)).open(games, games.stage()::open));
    }
}
