package parlor.ssh;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.*;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlor.testing.DelayingProxy;
import parlor.testing.Pty;
import parlor.testing.SshCrowd;

/** Matches over real connections, with real threads. */
class LiveMatchesTest extends ServerFixture {
    @Test
    void theHostKicksAGuestAndVoidsAMatch() throws Exception {
        start(9, 9);
        SshCrowd.Member guest = new SshCrowd.Member(crowd.login("di", List.of()), "parlor", Pty.USUAL).await("Welcome");
        SshCrowd.Member ada = crowd.join("ada", "challenge tictactoe").await("Waiting for anyone");
        SshCrowd.Member ben = crowd.join("ben", "accept");
        ada.await("your turn").type("5");
        ben.await("your turn").type("1!y");
        ada.await("1662");
        assertThat(host("results --since 1h").out()).hasLineCount(1).contains("ada won +162, ben lost -162");
        assertThat(host("results --json --since 2999-01-01").out()).isEmpty();
        assertThat(host("void 1").out()).startsWith("Match 1 is void");
        host("void 1").assertRefused("void already");
        assertThat(run("cy", "cy", "ratings --json").out()).isEmpty();

        while (!host("who").out().contains("~di")) {
            Thread.onSpinWait();
        }
        assertThat(host("kick di").out()).isEqualTo("Put out ~di\n");
        guest.await("The host has put you out");
    }

    @Test
    void theLagOfASlowLineIsMeasuredAndMarked() throws Exception {
        start(9, 9);
        Duration eachWay = Duration.ofMillis(150);
        try (DelayingProxy proxy = new DelayingProxy(port, eachWay);
                SshCrowd far = new SshCrowd(proxy.port())) {
            SshCrowd.Member ada =
                    crowd.join("ada", "challenge tictactoe --clock 1+0").await("Waiting for anyone");
            SshCrowd.Member ben = far.join("ben", "accept");
            ada.await("[ben 1:00] slow line").type("5");
            long asked = System.nanoTime();
            ben.await("your turn").type("1");
            ada.await("your turn").type("!y").await("ben wins");
            Duration waited = Duration.ofNanos(System.nanoTime() - asked);

            // Each line of a record begins with the time that it took, and lag that is given back never reaches the
            // log.
            List<Duration> times = run("ada", "ada", "export 1")
                    .out()
                    .lines()
                    .filter(line -> line.contains(" mark "))
                    .map(line -> Duration.ofMillis(Long.parseLong(line.split(" ", -1)[0])))
                    .toList();
            assertThat(times.get(1))
                    .isLessThan(waited.minus(eachWay.multipliedBy(2)).plusMillis(20));
        }
    }

    @Test
    void aCrowdAcceptsResignsDropsAndReturnsAtOnce() throws Exception {
        int pairs = 8;
        start(99, 99);
        ExecutorService threads = Executors.newFixedThreadPool(pairs);
        CyclicBarrier together = new CyclicBarrier(pairs);
        List<Callable<String>> evenings = IntStream.range(0, pairs)
                .<Callable<String>>mapToObj(pair ->
                        () -> playWithDrops("first" + "xy".repeat(pair), "second" + "xy".repeat(pair), together))
                .toList();
        List<String> winners = new ArrayList<>();
        for (Future<String> evening : threads.invokeAll(evenings)) {
            winners.add(evening.get());
        }
        threads.shutdown();

        List<JsonObject> ladder = run("cy", "cy", "ratings --json").json();
        assertThat(ladder).hasSize(2 * pairs).allSatisfy(line -> {
            assertThat(line.getInt("won")).isEqualTo(winners.contains(line.getString("name")) ? 1 : 0);
            assertThat(line.getInt("won") + line.getInt("lost")).isEqualTo(1);
        });
        assertThat(host("results --json").json()).hasSize(pairs);
        assertThat(log).noneMatch(line -> line.contains("fault") || line.contains("failed"));
    }

    /** Both lose their lines, come back and resign at the same moment. Returns who is shown as the winner on both screens. */
    private String playWithDrops(String firstName, String secondName, CyclicBarrier together) throws Exception {
        run(secondName, secondName, "history");
        SshCrowd.Member first = crowd.join(firstName, "challenge tictactoe --clock 30+0 --against " + secondName)
                .await("Waiting for");
        together.await(60, TimeUnit.SECONDS);
        SshCrowd.Member second = crowd.join(secondName, "accept " + firstName);
        first.await("your turn").type("5");
        second.await("your turn").type("1").await("(X) to move");
        together.await(60, TimeUnit.SECONDS);
        first.session.getIoSession().close(true);
        second.session.getIoSession().close(true);
        first = crowd.join(firstName, "resume");
        second = crowd.join(secondName, "parlor");
        first.await("your turn").type("!").await("Resign this match?");
        second.await("(X) to move").type("!").await("Resign this match?");
        together.await(60, TimeUnit.SECONDS);
        first.type("y");
        second.type("y");
        boolean firstWon = first.await("Rating").screen(Pty.USUAL).contains("You win");
        second.await(firstWon ? firstName + " wins" : "You win");
        return firstWon ? firstName : secondName;
    }
}
