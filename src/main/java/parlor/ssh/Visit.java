package parlor.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.sshd.common.io.IoInputStream;
import org.apache.sshd.common.io.IoOutputStream;
import org.apache.sshd.server.Environment;
import org.apache.sshd.server.ExitCallback;
import org.apache.sshd.server.Signal;
import org.apache.sshd.server.channel.ChannelDataReceiver;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.channel.ChannelSessionAware;
import org.apache.sshd.server.command.AsyncCommand;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Clock;
import parlor.base.Threads;
import parlor.base.Words;
import parlor.cli.Exit;
import parlor.cli.Shell;
import parlor.room.Visitor;
import parlor.ssh.limits.CpuThrottle;
import parlor.ssh.limits.SocketThreads;
import parlor.terminal.RemoteTerminal;
import parlor.ui.draw.Columns;
import parlor.ui.input.Event;

/** One command line from one client, run on a thread of its own, so that its waits and its faults are its alone. */
final class Visit implements AsyncCommand, ChannelSessionAware, ChannelDataReceiver, RemoteTerminal.Link {
    private static final int LONGEST_LINE = 1000;
    private static final Duration FLUSH_TIMEOUT = Duration.ofSeconds(5);

    private final Server server;
    private final Connection connection;
    private final String commandLine;
    private final Clock clock;
    private final RemoteTerminal terminal;

    private final CpuThrottle throttle;
    private final AtomicReference<@Nullable String> farewell = new AtomicReference<>();
    private volatile Duration lastKey;

    /** Null until they have been let in. */
    private volatile @Nullable Visitor visitor;

    /** The output, and then the errors. */
    private volatile List<ChannelOutput> lines = List.of();

    private @Nullable IoOutputStream output;
    private @Nullable IoOutputStream errors;
    private @Nullable ExitCallback exit;

    Visit(Server server, Connection connection, String commandLine) {
        this.server = server;
        this.connection = connection;
        this.commandLine = commandLine;
        this.clock = server.clock();
        this.terminal = new RemoteTerminal(clock, this);

        this.throttle = new CpuThrottle(clock, server.shares(), connection.identity());
        this.lastKey = clock.now();
    }

    /** Closes the screen, which saves its games, and then says why. Safe from any thread. */
    void end(String reason) {
        if (farewell.compareAndSet(null, reason)) {
            hangUp();
        }
    }

    Optional<Visitor> visitor() {
        return Optional.ofNullable(visitor);
    }

    /** A line that stops answering pauses its game, long before it is known to be dead. */
    synchronized void noteLine(boolean silent, Duration lag) {
        visitor().ifPresent(known -> {
            if (silent && !known.isSilent()) {
                terminal.post(Event.Control.AWAY);
            }
            known.noteLine(silent, lag);
        });
    }

    /** It counts from the last key, or from when they last had to wait for a rival. */
    Duration idleFor() {
        if (visitor().filter(Visitor::isWaiting).isPresent()) {
            lastKey = clock.now();
        }
        return clock.now().minus(lastKey);
    }

    Duration stalledFor() {
        return lines.stream()
                .map(ChannelOutput::stalledFor)
                .max(Duration::compareTo)
                .orElse(Duration.ZERO);
    }

    @Override
    public void start(ChannelSession channel, Environment given) {
        boolean hasPty = given.getEnv().containsKey(Environment.ENV_COLUMNS);
        if (hasPty) {
            given.addSignalListener((from, signal) -> resize(given), Signal.WINCH);
            resize(given);
        }
        ChannelOutput line = new ChannelOutput(requireNonNull(output), clock, hasPty, throttle::hasEnded);
        // On a terminal the two share a line, so that a message comes after the screen has been given back.
        ChannelOutput err = hasPty ? line : new ChannelOutput(requireNonNull(errors), clock, false, throttle::hasEnded);
        lines = List.of(line, err);
        InputStream in = InputStream.nullInputStream();
        Map<String, String> environment = environment(given.getEnv());
        Executor jobs = throttle.jobsOn(server.pool());
        Shell shell =
                new Shell(in, line, err, environment, clock, server.entropy(), jobs, terminal, throttle::paceWork);
        Optional<String> refusal = admit();
        Threads.startDaemon(SocketThreads.VISIT_THREAD, () -> {
            int code = Exit.FAILURE;
            try {
                refusal.ifPresent(this::end);
                if (refusal.isEmpty() && throttle.begin(hasPty)) {
                    if (hasPty) {
                        connection.ping();
                    }
                    code = server.run(shell, requireNonNull(visitor), connection, commandLine);
                }
            } finally {
                finish(line, err, code);
            }
        });
    }

    @Override
    public void destroy(ChannelSession channel) {
        hangUp();
        lines.forEach(ChannelOutput::abandon);
    }

    @Override
    public int data(ChannelSession channel, byte[] bytes, int from, int count) {
        lastKey = clock.now();
        // The client may send more only as the loop takes it.
        terminal.feed(Arrays.copyOfRange(bytes, from, from + count), () -> {
            try {
                channel.getLocalWindow().release(count);
            } catch (IOException gone) {
                close();
            }
        });
        return 0;
    }

    /** The end of the client's input. */
    @Override
    public void close() {
        terminal.post(Event.Control.CLOSED);
    }

    @Override
    public boolean isFree(Runnable listener) {
        return lines.get(0).isFree(listener);
    }

    @Override
    public void pace() {
        throttle.paceScreen();
    }

    @Override
    public void setChannelSession(ChannelSession channel) {
        channel.setDataReceiver(this);
    }

    @Override
    public void setIoOutputStream(IoOutputStream stream) {
        output = stream;
    }

    @Override
    public void setIoErrorStream(IoOutputStream stream) {
        errors = stream;
    }

    @Override
    public void setExitCallback(ExitCallback callback) {
        exit = callback;
    }

    // SSHD calls none of these on a command that takes its own input and writes without waiting.
    @Override
    public void setIoInputStream(IoInputStream unused) {}

    @Override
    public void setInputStream(InputStream unused) {}

    @Override
    public void setOutputStream(OutputStream unused) {}

    @Override
    public void setErrorStream(OutputStream unused) {}

    /** Returns why not, if the visit may not begin. */
    private Optional<String> admit() {
        if (commandLine.length() > LONGEST_LINE) {
            return Optional.of("A command is at most " + Words.count(LONGEST_LINE, "character") + " long.");
        }
        try {
            visitor = new Visitor(
                    server.room(), connection.identity(), server.admit(connection, this, commandLine), this::end);
            return Optional.empty();
        } catch (BadInputException refusal) {
            return Optional.of(String.valueOf(refusal.getMessage()));
        }
    }

    private void hangUp() {
        terminal.hangUp();
        throttle.end();
    }

    private void finish(ChannelOutput line, ChannelOutput err, int code) {
        throttle.finish();
        String reason = farewell.get();
        // The command has already named what it could not save.
        if (Server.CLOSING.equals(reason)
                && visitor()
                        .filter(known -> known.playerStore().secure().isEmpty())
                        .isPresent()) {
            reason += " Matches will go on, and games are saved for 'resume', but not a guest's.";
        }
        try {
            if (reason != null) {
                err.write(("parlor: " + Columns.harmless(reason) + "\n").getBytes(UTF_8));
            }
        } catch (IOException gone) {
            // The log still has the reason.
        }
        line.awaitSent(FLUSH_TIMEOUT);
        err.awaitSent(FLUSH_TIMEOUT);
        server.dismiss(connection, this, reason);
        requireNonNull(exit).onExit(reason == null ? code : Exit.FAILURE);
    }

    private void resize(Environment given) {
        terminal.resize(number(given, Environment.ENV_COLUMNS), number(given, Environment.ENV_LINES));
    }

    private static int number(Environment given, String name) {
        String value = given.getEnv().getOrDefault(name, "");
        return value.matches("\\d{1,9}") ? Integer.parseInt(value) : 0;
    }

    /** Only what describes the terminal. Many clients send no locale, and nearly all of those show UTF-8. */
    private static Map<String, String> environment(Map<String, String> given) {
        Map<String, String> kept = new HashMap<>(given);
        kept.keySet().retainAll(GamesChannel.VARIABLES);
        kept.putIfAbsent("LANG", "C.UTF-8");
        return kept;
    }
}
