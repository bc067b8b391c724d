package parlor.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import parlor.base.Threads;

/** Passes one connection on to a port on loopback, and holds what goes each way for a time. */
public final class DelayingProxy implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private final ScheduledExecutorService later =
            Executors.newSingleThreadScheduledExecutor(work -> Threads.daemon("proxy", work));

    public DelayingProxy(int port, Duration eachWay) throws IOException {
        Threads.startDaemon("proxy", () -> {
            try (Socket client = listener.accept();
                    Socket server = new Socket(InetAddress.getLoopbackAddress(), port)) {
                client.setTcpNoDelay(true);
                server.setTcpNoDelay(true);
                Threads.startDaemon("proxy", () -> pass(server, client, eachWay));
                pass(client, server, eachWay);
            } catch (IOException closed) {
                // The test is over.
            }
        });
    }

    public int port() {
        return listener.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        later.shutdownNow();
    }

    private void pass(Socket from, Socket to, Duration delay) {
        byte[] buffer = new byte[65536];
        try {
            for (int count = from.getInputStream().read(buffer);
                    count > 0;
                    count = from.getInputStream().read(buffer)) {
                byte[] piece = Arrays.copyOf(buffer, count);
                Callable<Integer> write = () -> {
                    to.getOutputStream().write(piece);
                    return piece.length;
                };
                Future<Integer> unused = later.schedule(write, delay.toNanos(), TimeUnit.NANOSECONDS);
            }
        } catch (IOException | RejectedExecutionException closed) {
            // One end has gone.
        }
    }
}
