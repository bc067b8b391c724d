package parlor.ui;

import java.time.Duration;
import java.util.Optional;
import parlor.ui.input.Event;

/** Waits for a key or a deadline, whichever comes first; then updates and draws. It never spins. */
public final class Loop {
    /** Waiting input is handled before the next frame, but a flood of it must not hold up ticks or frames. */
    private static final int EVENTS_PER_FRAME = 512;

    private static final Duration NO_DEADLINE = Duration.ofHours(1);

    private Loop() {}

    /** Runs until the player leaves the last scene, or returns what cut play short. */
    public static Optional<Event.Control> run(Stage stage, Display display) {
        while (true) {
            display.show(stage.draw());
            display.trackMouse(stage.mouseTracking());
            if (stage.followsBackground()) {
                display.askForBackground();
            }
            stage.alerts().sendTo(display);
            stage.frameShown();
            Optional<Duration> due = stage.alarm().map(Alarm::due);
            Duration wait = due.isPresent() ? due.get().minus(stage.clock().now()) : NO_DEADLINE;
            for (int handled = 0; handled < EVENTS_PER_FRAME; handled++) {
                Event event = display.poll(handled > 0 || wait.isNegative() ? Duration.ZERO : wait)
                        .orElse(null);
                if (event == null) {
                    break;
                }
                if (event instanceof Event.Control control && control != Event.Control.AWAY) {
                    return Optional.of(control);
                }
                stage.handle(event);
                if (stage.finished()) {
                    return Optional.empty();
                }
            }
            Alarm alarm = stage.alarm().orElse(null);
            if (alarm != null && alarm.due().compareTo(stage.clock().now()) <= 0) {
                alarm.action().run();
            }
        }
    }
}
