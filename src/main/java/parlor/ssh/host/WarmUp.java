package parlor.ssh.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.sshd.common.cipher.BuiltinCiphers;
import org.apache.sshd.common.cipher.Cipher;
import parlor.base.Clock;
import parlor.base.Stop;
import parlor.cli.Shell;
import parlor.play.offer.MatchType;
import parlor.room.Identity;
import parlor.room.Room;
import parlor.room.Visitor;
import parlor.room.rules.GameSource;
import parlor.ssh.VisitRunner;
import parlor.store.write.StoreThread;
import parlor.terminal.RemoteTerminal;
import parlor.ui.input.Event;

/**
 * Plays in an unseen room before the real one opens. Java would otherwise load and compile the code of a frame during the
 * first visitors' games, and their ticks would be late.
 */
final class WarmUp implements RemoteTerminal.Link {
    private static final Duration LONGEST = Duration.ofSeconds(2);
    private static final int FRAMES_A_VISIT = 1000;
    private static final int ROUNDS = 10;
    private static final Duration FRAME_TIME = Duration.ofMillis(150);

    private final Stop timeUp;
    private final Cipher cipher = BuiltinCiphers.cc20p1305_openssh.create();
    private volatile Duration now = Duration.ZERO;
    private final Clock clock = () -> now;
    private final RemoteTerminal terminal = new RemoteTerminal(clock, this);
    private int frames;

    private WarmUp(Stop timeUp) {
        this.timeUp = timeUp;
    }

    /** Visits the games that move by the clock, since only their frames can be late. */
    static void run(GameSource games, VisitRunner runner, Clock real) {
        Duration deadline = real.now().plus(LONGEST);
        Stop timeUp = () -> real.now().compareTo(deadline) > 0;
        for (int round = 0; round < ROUNDS && !timeUp.requested(); round++) {
            games.matchTypes().forEach((name, type) -> {
                if (type.form() == MatchType.Form.TICKED) {
                    new WarmUp(timeUp).visit(games, runner, List.of(name));
                }
            });
        }
    }

    /** Each frame moves the clock on and turns, so that the loop never waits. */
    @Override
    public boolean isFree(Runnable listener) {
        now = now.plus(FRAME_TIME);
        frames++;
        if (frames > FRAMES_A_VISIT || timeUp.requested()) {
            terminal.hangUp();
        } else if (frames % 16 == 1) {
            terminal.feed((frames % 32 == 1 ? "\033[B" : "\033[C").getBytes(UTF_8), () -> {});
        }
        terminal.post(Event.Task.REDRAW);
        encryptPacket();
        return true;
    }

    private void visit(GameSource games, VisitRunner runner, List<String> words) {
        Room room = new Room(
                new Room.Settings(clock, () -> 0, false, 1, any -> {}),
                new StoreThread(Optional.empty(), any -> {}),
                games);
        Identity identity = new Identity("guest", Optional.empty(), "");
        Visitor guest = new Visitor(room, identity, room.accounts().admit(identity, false), any -> {});
        OutputStream nowhere = OutputStream.nullOutputStream();
        Map<String, String> environment = Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8");
        terminal.resize(80, 24);
        runner.run(
                new Shell(
                        InputStream.nullInputStream(),
                        nowhere,
                        nowhere,
                        environment,
                        clock,
                        0,
                        job -> {},
                        terminal,
                        Stop.NEVER),
                guest,
                words);
    }

    /** With the cipher that OpenSSH prefers, which SSHD has in plain Java. */
    private void encryptPacket() {
        try {
            if (frames == 1) {
                cipher.init(Cipher.Mode.Encrypt, new byte[cipher.getKdfSize()], new byte[cipher.getIVSize()]);
            }
            cipher.updateWithAAD(new byte[4 + 128 + cipher.getAuthenticationTagSize()], 0, 4, 128);
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }
}
