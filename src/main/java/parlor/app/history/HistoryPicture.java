package parlor.app.history;

import org.jspecify.annotations.Nullable;
import parlor.app.launch.GameLibrary;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.base.WorkLimit;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.play.ReplaySession;
import parlor.store.record.GameListing;
import parlor.store.sql.DamagedRowException;
import parlor.store.sql.StoreException;
import parlor.ui.BackgroundJob;
import parlor.ui.Stage;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Look;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.widget.Thumbnail;

/** The picture of the saved game that is chosen. It is made in the background. */
final class HistoryPicture {
    private final Stage stage;
    private final GameLibrary saved;
    private final BackgroundJob job;

    private @Nullable Order ordered;
    private @Nullable Picture made;

    /** The remark comes with the picture because it too needs the game's log to be read. */
    private record Picture(Canvas canvas, Text remark) {}

    private record Order(GameListing game, Size size, Look look) {}

    HistoryPicture(Stage stage, GameLibrary saved) {
        this.stage = stage;
        this.saved = saved;
        this.job = stage.newJob();
    }

    void draw(Canvas canvas, GameListing game) {
        Order order = new Order(
                game, new Size(canvas.size().width() - 2, canvas.size().height() - 2), stage.look());
        if (!order.equals(ordered)) {
            ordered = order;
            made = null;
            job.run(stop -> make(order, stop), picture -> made = picture);
        }
        canvas.box(Theme.MUTED);
        if (made != null) {
            canvas.part(new Cell(1, 1), order.size()).copy(made.canvas());
            canvas.centre(canvas.size().height() - 1, made.remark());
        }
    }

    /** The game's own scene shows only what its player saw. A game that is damaged or takes long to read stays blank. */
    private Picture make(Order order, Stop stop) {
        try {
            ReplaySession<?, ?> replay = saved.lastPosition(order.game().id(), new WorkLimit(stop));
            Stage offScreen = Stage.unseen(stage.clock(), order.look(), order.size());
            return new Picture(
                    Thumbnail.of(replay.scene(offScreen), order.size(), order.look()),
                    Text.of(replay.game().endedOnTime(replay.match()) ? " on time " : ""));
        } catch (BadInputException | StoreException unreadable) {
            return new Picture(
                    new Canvas(order.size(), order.look()),
                    Text.of(unreadable instanceof DamagedRowException ? " damaged " : "", Theme.BAD));
        }
    }
}
