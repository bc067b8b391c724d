package parlor.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import parlor.game.Clock;
import parlor.game.Size;
import parlor.ui.Canvas;
import parlor.ui.Display;
import parlor.ui.Event;
import parlor.ui.Look;

/** A terminal of a fixed size at the other end of two streams. It draws a frame after every key. */
public record StreamTerminal(Size size) implements Terminal {
    @Override
    public boolean isInput() {
        return true;
    }

    @Override
    public boolean isOutput() {
        return true;
    }

    @Override
    public boolean isError() {
        return false;
    }

    @Override
    public Display open(InputStream in, OutputStream out, Map<String, String> environment, Look look, Clock clock)
            throws IOException {
        Inbox inbox = new Inbox(clock);
        Painter painter = new Painter(out, look);
        inbox.listenTo(in);
        return new Display() {
            private boolean drawn;

            @Override
            public Size size() {
                return size;
            }

            @Override
            public Optional<Event> poll(Duration wait) {
                Optional<Event> event = drawn ? inbox.poll(wait) : Optional.empty();
                drawn = false;
                return event;
            }

            @Override
            public void post(Event event) {
                inbox.post(event);
            }

            @Override
            public void show(Canvas frame) {
                try {
                    painter.show(frame);
                    drawn = true;
                } catch (IOException gone) {
                    inbox.post(Event.Control.CLOSED);
                }
            }

            @Override
            public void followPointer(boolean wanted) {}

            @Override
            public void close() {
                inbox.stopListening();
            }
        };
    }
}
