package parlor.terminal.input;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import parlor.base.Clock;
import parlor.base.Threads;
import parlor.ui.input.Event;

/** One queue for all that can wake the loop: bytes from a blocking reader, and events from signal handlers. */
public final class EventQueue {
    private static final int READ_SIZE = 1024;

    /** With this many reads waiting the reader stops, and the terminal holds the rest. */
    private static final int BACKLOG = 64;

    private final Clock clock;
    private final BlockingQueue<Runnable> arrivals = new LinkedBlockingQueue<>();
    private final Semaphore room = new Semaphore(BACKLOG);
    private final Queue<Event> ready = new ArrayDeque<>();
    private final InputDecoder decoder = new InputDecoder(ready::add);
    private Duration lastFed = Duration.ZERO;
    private volatile @Nullable Thread reader;
    private volatile Duration answerDue = Duration.ZERO;

    public EventQueue(Clock clock) {
        this.clock = clock;
    }

    /** Safe from any thread. */
    public void post(Event event) {
        arrivals.add(() -> ready.add(event));
    }

    /** Safe from any thread. The listener is called when the loop takes the bytes. */
    public void feed(byte[] bytes, Runnable listener) {
        arrivals.add(() -> {
            listener.run();
            lastFed = clock.now();
            decoder.feed(bytes);
        });
    }

    public void listenTo(InputStream in) {
        reader = Threads.startDaemon("parlor-input", () -> read(in));
    }

    public void stopListening() {
        Thread listening = reader;
        if (listening != null) {
            listening.interrupt();
        }
    }

    public Optional<Event> poll(Duration wait) {
        Duration end = clock.now().plus(wait);
        for (int taken = 0; taken < BACKLOG && ready.isEmpty(); taken++) {
            Duration giveUp = decoder.timeout().map(lastFed::plus).orElse(null);
            boolean decoderFirst = giveUp != null && giveUp.compareTo(end) <= 0;
            Runnable arrival = take(giveUp != null && decoderFirst ? giveUp : end);
            if (arrival != null) {
                arrival.run();
            } else if (decoderFirst) {
                decoder.giveUp();
            } else {
                break;
            }
            // Endless input that decodes to nothing must not hold up a tick.
            if (!wait.isZero() && clock.now().compareTo(end) >= 0) {
                break;
            }
        }
        return Optional.ofNullable(ready.poll());
    }

    public void expectAnswer(Duration wait) {
        answerDue = clock.now().plus(wait);
        decoder.expectAnswer();
    }

    /** Reads on until the terminal has answered, or its time is up. Events that come meanwhile are kept. */
    public void takeAnswer() {
        while (decoder.expectsAnswer() && !ready.contains(Event.Control.CLOSED)) {
            Runnable arrival = take(answerDue);
            if (arrival == null) {
                return;
            }
            arrival.run();
            if (clock.now().compareTo(answerDue) >= 0) {
                return;
            }
        }
    }

    /** For another thread than the loop's, which goes on reading meanwhile. */
    public void waitForAnswer(Duration most) {
        Threads.await(() -> decoder.answered.await(
                Math.min(most.toNanos(), answerDue.minus(clock.now()).toNanos()), TimeUnit.NANOSECONDS));
    }

    private @Nullable Runnable take(Duration until) {
        try {
            return arrivals.poll(until.minus(clock.now()).toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return () -> ready.add(Event.Control.CLOSED);
        }
    }

    private void read(InputStream in) {
        byte[] buffer = new byte[READ_SIZE];
        try {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                byte[] bytes = Arrays.copyOf(buffer, count);
                room.acquireUninterruptibly();
                feed(bytes, room::release);
            }
        } catch (IOException hungUp) {
            // A closed terminal reads as an error on some systems, and as the end of input on others.
        }
        post(Event.Control.CLOSED);
    }
}
