package parlor.ssh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.apache.sshd.common.io.IoOutputStream;
import org.apache.sshd.common.util.buffer.ByteArrayBuffer;
import org.jspecify.annotations.Nullable;
import parlor.base.Clock;
import parlor.base.Threads;

/**
 * Bytes on their way to a client. One piece is in flight, and the rest queue behind it. A writer waits while that queue
 * is long, which a screen never does, since it draws only when the line is free.
 */
final class ChannelOutput extends OutputStream {
    private static final int PIECE_BYTES = 32 * 1024;
    private static final int MOST_QUEUED = 8;

    private final IoOutputStream channel;
    private final Clock clock;
    private final boolean terminal;
    private final BooleanSupplier visitEnded;
    private final Queue<byte[]> queued = new ArrayDeque<>();
    private boolean sending;
    private @Nullable Duration seenSending;
    private @Nullable Runnable whenFree;
    private boolean broken;

    /** A terminal is in raw mode, so it gets a return with each line feed. */
    ChannelOutput(IoOutputStream channel, Clock clock, boolean terminal, BooleanSupplier visitEnded) {
        this.channel = channel;
        this.clock = clock;
        this.terminal = terminal;
        this.visitEnded = visitEnded;
    }

    @Override
    public void write(int single) throws IOException {
        write(new byte[] {(byte) single}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
        for (int at = from; at < from + count; at += PIECE_BYTES) {
            if (enqueue(piece(bytes, at, Math.min(from + count, at + PIECE_BYTES)))) {
                sendNext(true);
            }
        }
    }

    /** If it is not, the listener is called once it is. */
    synchronized boolean isFree(Runnable listener) {
        whenFree = sending ? listener : null;
        return !sending;
    }

    /** How long the client has left a piece untaken, since this was first asked of that piece. */
    synchronized Duration stalledFor() {
        if (sending && seenSending == null) {
            seenSending = clock.now();
        }
        return seenSending == null ? Duration.ZERO : clock.now().minus(seenSending);
    }

    /** A slow client may take all the time it needs, but only so much more once the visit has been ended. */
    void awaitSent(Duration afterTheEnd) {
        awaitWhile(() -> sending && !visitEnded.getAsBoolean());
        Duration deadline = clock.now().plus(afterTheEnd);
        awaitWhile(() -> sending && clock.now().compareTo(deadline) < 0);
    }

    /** The client has gone, so nothing more is kept or waited for. */
    synchronized void abandon() {
        broken = true;
        queued.clear();
        notifyAll();
    }

    private byte[] piece(byte[] bytes, int from, int to) {
        return terminal
                ? new String(bytes, from, to - from, ISO_8859_1)
                        .replace("\n", "\r\n")
                        .getBytes(ISO_8859_1)
                : Arrays.copyOfRange(bytes, from, to);
    }

    /** Returns whether the line was free, so that the caller has to start the sending. */
    private synchronized boolean enqueue(byte[] piece) throws IOException {
        awaitWhile(() -> queued.size() >= MOST_QUEUED && !visitEnded.getAsBoolean());
        // An ended visit waits no more, but has room to give the screen back and say why.
        if (broken || queued.size() >= 2 * MOST_QUEUED) {
            throw new IOException("broken pipe");
        }
        queued.add(piece);
        boolean wasFree = !sending;
        sending = true;
        return wasFree;
    }

    private synchronized void awaitWhile(BooleanSupplier condition) {
        Threads.await(() -> {
            while (!broken && condition.getAsBoolean()) {
                wait(100);
            }
        });
    }

    private void sendNext(boolean lastWentOut) {
        byte[] piece;
        Runnable listener = null;
        synchronized (this) {
            if (!lastWentOut) {
                abandon();
            }
            piece = queued.poll();
            sending = piece != null;
            seenSending = null;
            if (piece == null) {
                listener = whenFree;
                whenFree = null;
            }
            notifyAll();
        }
        if (listener != null) {
            listener.run();
        } else if (piece != null) {
            try {
                channel.writeBuffer(new ByteArrayBuffer(piece)).addListener(done -> sendNext(done.isWritten()));
            } catch (IOException closed) {
                sendNext(false);
            }
        }
    }
}
