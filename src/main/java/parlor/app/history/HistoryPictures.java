package parlor.app.history;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlor.app.launch.GameLibrary;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.base.WorkLimit;
import parlor.game.grid.Size;
import parlor.play.ReplaySession;
import parlor.store.record.GameListing;
import parlor.store.sql.DamagedRowException;
import parlor.store.sql.StoreException;
import parlor.ui.BackgroundJob;
import parlor.ui.Stage;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Look;
import parlor.ui.widget.Thumbnail;

/** The small pictures of saved games. They are made in the background, one at a time, for the games that show. */
final class HistoryPictures {
    private static final int MOST_KEPT = 200;

    private final Stage stage;
    private final GameLibrary saved;
    private final BackgroundJob job;
    private final Map<Order, Picture> made = new HashMap<>();
    private @Nullable Order making;

    /** The two flags come with the picture because they too need the game's log to be read. */
    record Picture(Canvas canvas, boolean endedOnTime, boolean damaged) {}

    private record Order(GameListing game, Size size) {}

    HistoryPictures(Stage stage, GameLibrary saved) {
        this.stage = stage;
        this.saved = saved;
        this.job = stage.newJob();
    }

    Optional<Picture> of(GameListing game, Size size) {
        return Optional.ofNullable(made.get(new Order(game, size)));
    }

    /** Begins the first picture that these games lack, and gives up any other. */
    void prepare(List<GameListing> shown, Size size) {
        List<Order> wanted = shown.stream().map(game -> new Order(game, size)).toList();
        if (made.size() > MOST_KEPT) {
            made.keySet().retainAll(wanted);
        }
        if (making == null || !wanted.contains(making)) {
            job.cancel();
            Order next = wanted.stream()
                    .filter(order -> !made.containsKey(order))
                    .findFirst()
                    .orElse(null);
            making = next;
            if (next != null) {
                Look look = stage.look();
                job.run(stop -> draw(next, look, stop), picture -> {
                    made.put(next, picture);
                    making = null;
                });
            }
        }
    }

    /** The game's own scene shows only what its player saw. A game that is damaged or takes long to read stays blank. */
    private Picture draw(Order order, Look look, Stop stop) {
        try {
            ReplaySession<?, ?> replay = saved.lastPosition(order.game().id(), new WorkLimit(stop));
            Stage offScreen = Stage.unseen(stage.clock(), look, order.size());
            return new Picture(
                    Thumbnail.of(replay.scene(offScreen), order.size(), look),
                    replay.game().endedOnTime(replay.match()),
                    false);
        } catch (BadInputException | StoreException unreadable) {
            return new Picture(new Canvas(order.size(), look), false, unreadable instanceof DamagedRowException);
        }
    }
}
