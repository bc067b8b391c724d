package parlor.ui;

import java.time.Duration;
import java.util.Optional;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.input.Event;
import parlor.ui.input.Mouse;

/** A player's terminal, as the loop sees it. */
public interface Display extends AutoCloseable {
    Size size();

    /** The next event, or nothing if none comes in time. With a zero wait it does not block. */
    Optional<Event> poll(Duration wait);

    /** Adds an event. Safe from any thread. */
    void post(Event event);

    void show(Canvas frame);

    void trackMouse(Mouse.Tracking wanted);

    /** Sets the window's title, or with "" puts back the one that it had. */
    void setTitle(String title);

    void ringBell();

    /** Asks the terminal for its background, the first time only. An answer comes as an event. */
    default void askForBackground() {}

    /** Takes an answer that is still on its way, which the shell would otherwise get as typing. */
    default void awaitAnswer() {}

    /** Leaves the terminal as it was found. */
    @Override
    void close();
}
