package parlor.ssh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.Socket;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.spec.RSAKeyGenParameterSpec;
import java.security.spec.RSAPrivateKeySpec;
import java.security.spec.RSAPublicKeySpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.sshd.client.channel.ChannelExec;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.util.net.SshdSocketAddress;
import org.apache.sshd.core.CoreModuleProperties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.cli.Output;
import parlor.game.grid.Size;
import parlor.ssh.host.ServerLog;
import parlor.terminal.RemoteTerminal;
import parlor.testing.Pty;
import parlor.testing.SshCrowd;

/** The server's limits, and what it does with clients that misbehave. */
class ServerTest extends ServerFixture {
    @Test
    void sessionsAreLimitedButAPlayerCanAlwaysTakeOver() throws Exception {
        start(2, 2);
        SshCrowd.Member first =
                crowd.join("ada", "tictactoe").await("X to move").type("5").await("O to move");
        crowd.join("ben", "parlor").await("Welcome");
        assertThat(crowd.join("cy", "parlor")
                        .await("The room is full, at 2 sessions")
                        .exit())
                .isEqualTo(1);
        crowd.join("ada", "resume").await("O to move");
        assertThat(first.await("You came in again").exit()).isEqualTo(1);
    }

    @Test
    void soIsEachAddress() throws Exception {
        start(9, 1);
        crowd.join("ada", "parlor").await("Welcome");
        crowd.join("ben", "parlor").await("1 session from one address");
    }

    @Test
    void elevenQuietMinutesAreFineAndTwoHoursAreNot() throws Exception {
        start(9, 9);
        SshCrowd.Member ada = crowd.join("ada", "parlor")
                .await("Welcome")
                .type("@")
                .await("Nobody else")
                .await("q back");
        pass(Duration.ofMinutes(11));
        ada.type("q").await("Enter play");
        pass(Duration.ofMinutes(121));
        ada.await("No key was pressed for 120 minutes");
    }

    @Test
    void waitingForARivalIsNoIdleness() throws Exception {
        start(9, 9);
        SshCrowd.Member ada =
                crowd.join("ada", "challenge tictactoe --clock 180+0").await("Waiting for anyone");
        SshCrowd.Member ben = crowd.join("ben", "accept").await("with ada");
        ada.await("your turn").type("5").await("ben (O) to move");
        ben.await("your turn").type("1").await("ada (X) to move");
        ada.await("your turn").type("9").await("ben (O) to move");
        ben.await("your turn");
        pass(Duration.ofMinutes(121));
        ben.await("No key was pressed");
        ada.await("ben has lost the line");
        clock.advance(Duration.ofSeconds(61));
        ada.await("You win!");
    }

    @Test
    void aLoginHasAMinute() throws Exception {
        start(9, 9);
        try (Socket idle = new Socket(InetAddress.getLoopbackAddress(), port)) {
            idle.setSoTimeout(20_000);
            // The later login shows that the server has counted the earlier connection.
            crowd.join("ada", "--version").exit();
            pass(Connection.LOGIN_TIME.plusSeconds(1));
            assertThat(new String(idle.getInputStream().readAllBytes(), ISO_8859_1))
                    .contains("a login may take 60 seconds");
        }
    }

    @Test
    void windowsAreClampedAndResizesAtOnceOrInAFloodAreUsed() throws Exception {
        start(9, 9);
        new SshCrowd.Member(crowd.login("zero"), "mines", new Size(0, 0)).await("q quit");
        SshCrowd.Member huge = new SshCrowd.Member(crowd.login("huge"), "tictactoe", new Size(10_000, 10_000))
                .await("q quit", RemoteTerminal.LARGEST);
        assertThat(huge.screen(new Size(400, 200)).stripTrailing()).hasLineCount(RemoteTerminal.LARGEST.height());
        SshCrowd.Member ada = crowd.join("ada", "mines");
        ada.channel.sendWindowChange(20, 5);
        ada.await("have 20x5");
        for (int resize = 0; resize < 200; resize++) {
            ada.channel.sendWindowChange(40 + resize % 40, 24);
        }
        assertThat(ada.type("q").exit()).isZero();
    }

    @Test
    void aFloodOfInputEndsItsOwnSession() throws Exception {
        start(9, 9);
        SshCrowd.Member ada = crowd.join("ada", "tictactoe").await("X to move");
        assertThatThrownBy(() -> ada.type("\0".repeat(1_000_000))).isInstanceOf(IOException.class);
        ada.await("too much input");
    }

    @Test
    void aFaultEndsOneSessionAndRestoresItsTerminal() throws Exception {
        start(9, 9);
        SshCrowd.Member ben = crowd.join("ben", "tictactoe").await("X to move");
        SshCrowd.Member ada =
                crowd.join("ada", "crash").await("Crash").type("x").await("internal error");
        assertThat(ada.exit()).isEqualTo(1);
        assertThat(ada.screen(Pty.USUAL)).doesNotContain("Crash ");
        awaitLog("ada's visit failed");
        ben.type("5").await("O to move");
    }

    @Test
    void aWatcherWhoStopsReadingHoldsUpNobodyAndIsDropped() throws Exception {
        start(9, 9);
        SshCrowd.Member ada = crowd.join("ada", "tictactoe").await("X to move");
        ClientSession session = crowd.login("stuck");
        CoreModuleProperties.WINDOW_SIZE.set(session, 16L);
        ChannelExec stuck = session.createExecChannel("parlor");
        stuck.setUsePty(true);
        stuck.open().verify(20_000);
        stuck.getInvertedIn().write("@\r\r".getBytes(UTF_8));
        stuck.getInvertedIn().flush();
        ada.type("@").await("watching ada").type("q14253").await("X wins");
        pass(Duration.ZERO);
        ada.type("n").await("X to move");
        pass(Duration.ofSeconds(46));
        awaitLog("stuck left");
        ada.type("5").await("O to move");
    }

    @Test
    void thereIsNoForwardingSubsystemOrBatchWorkWithoutATerminal() throws Exception {
        start(9, 9);
        ClientSession session = crowd.login("ada");
        SshdSocketAddress own = new SshdSocketAddress("127.0.0.1", port);
        assertThatThrownBy(
                        () -> session.createDirectTcpipChannel(own, own).open().verify(20_000))
                .isInstanceOf(IOException.class);
        assertThatThrownBy(() -> session.startRemotePortForwarding(new SshdSocketAddress("127.0.0.1", 0), own))
                .isInstanceOf(IOException.class);
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThatThrownBy(() -> session.executeRemoteCommand("katamino --pieces all", err, UTF_8))
                .isInstanceOf(IOException.class);
        assertThat(err.toString(UTF_8)).contains("add -t");
    }

    @Test
    void aClientThatVanishesLeavesNoThread() throws Exception {
        start(9, 9);
        SshCrowd.Member ada = crowd.join("ada", "snake").await("Score");
        List<Thread> visits = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("parlor-visit"))
                .toList();
        ada.session.getIoSession().close(true);
        for (Thread visit : visits) {
            visit.join(20_000);
        }
        assertThat(visits).isNotEmpty().noneMatch(Thread::isAlive);
    }

    @Test
    void anEscapeSequenceInANameIsRefusedAndLoggedAsText() throws Exception {
        start(9, 9);
        assertThatThrownBy(() -> crowd.login("a\033[2J\nb")).isInstanceOf(IOException.class);
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        try (ServerLog host = new ServerLog(new Output(written))) {
            log.forEach(host);
        }
        assertThat(written.toString(UTF_8)).hasLineCount(1).contains("refused 'a?[2J?b'");
    }

    @ParameterizedTest
    @CsvSource({
        "work, true, true",
        "work, false, true",
        "work, false, false",
        "output, false, true",
        "output, true, false"
    })
    void whatAVisitorStartsEndsWithTheirChannelOrTheirLine(String kind, boolean terminal, boolean wholeLine)
            throws Exception {
        start(9, 9);
        ClientSession session = crowd.login("ada");
        ChannelExec channel = session.createExecChannel("endless " + kind);
        channel.setUsePty(terminal);
        channel.open().verify(20_000);
        awaitLog("endless work began");
        if (wholeLine) {
            session.getIoSession().close(true);
        } else {
            channel.close(false);
        }
        awaitLog("ada left");
    }

    @Test
    void aNameThatLooksLikeAnothersIsRefused() throws Exception {
        start(9, 9);
        crowd.join("ada", "parlor").await("Welcome");
        assertThatThrownBy(() -> crowd.login("аda")).isInstanceOf(IOException.class);
        awaitLog("looks like another player's");
        new SshCrowd.Member(crowd.login("аda", List.of(crowd.key("ada"))), "parlor", Pty.USUAL).await("Welcome");
        new SshCrowd.Member(crowd.login("bob", List.of()), "parlor", Pty.USUAL).await("Welcome, ~bob");
        new SshCrowd.Member(crowd.login("b0b", List.of()), "parlor", Pty.USUAL).await("looks like another");
    }

    @Test
    void theKeyThatOwnsANameMayComeAfterManyOthers() throws Exception {
        start(9, 9);
        crowd.join("ada", "--version").exit();
        List<KeyPair> keys = new ArrayList<>();
        for (int other = 0; other < 25; other++) {
            keys.add(crowd.key("other" + other));
        }
        keys.add(crowd.key("ada"));
        new SshCrowd.Member(crowd.login("ada", keys), "parlor", Pty.USUAL).await("Welcome, ada");
        assertThat(log).noneMatch(line -> line.contains("refused"));
    }

    @Test
    void aHugeRsaKeyIsRefusedWithTheLimit() throws Exception {
        start(9, 9);
        // The refusal comes before any signature, so the number need not be a product of two primes.
        BigInteger modulus = BigInteger.ONE.shiftLeft(KeyLogin.MOST_RSA_BITS).add(BigInteger.ONE);
        KeyFactory rsa = KeyFactory.getInstance("RSA");
        KeyPair huge = new KeyPair(
                rsa.generatePublic(new RSAPublicKeySpec(modulus, RSAKeyGenParameterSpec.F4)),
                rsa.generatePrivate(new RSAPrivateKeySpec(modulus, BigInteger.TWO)));
        new SshCrowd.Member(crowd.login("ada", List.of(huge)), "parlor", Pty.USUAL).await("Welcome, ~ada");
        awaitLog("at most 8192 bits");
    }
}
