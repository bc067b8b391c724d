package parlor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlor.game.grid.Size;
import parlor.testing.Pty;

/** The built binary as a server on loopback, with OpenSSH's own client. */
class ServeIT {
    @TempDir
    Path folder;

    private final List<Pty> opened = new ArrayList<>();
    private Pty server;
    private String port;

    @BeforeEach
    void makeKeys() throws Exception {
        assumeTrue(
                Files.isExecutable(Path.of("/usr/bin/ssh")) || System.getenv("CI") != null, "no ssh on this machine");
        for (String key : List.of("ada ed25519", "ben ecdsa", "cy rsa")) {
            String[] parts = key.split(" ", -1);
            assertThat(new ProcessBuilder(
                                    "ssh-keygen",
                                    "-q",
                                    "-t",
                                    parts[1],
                                    "-N",
                                    "",
                                    "-f",
                                    folder.resolve(parts[0]).toString())
                            .start()
                            .waitFor())
                    .isZero();
        }
    }

    @AfterEach
    void closeAll() {
        opened.forEach(Pty::close);
    }

    private Pty open(String command, Size size) throws IOException {
        opened.add(
                new Pty(command + "; echo \"exit $?.\"; read line", size, Map.of("XDG_DATA_HOME", folder.toString())));
        return opened.get(opened.size() - 1);
    }

    private String serve(String options) throws Exception {
        server =
                open("\"$PARLOR\" serve --port 0 " + options, new Size(160, 50)).await("Join with");
        port = Pattern.compile("-p (\\d+)")
                .matcher(server.screen())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        return server.screen()
                .lines()
                .filter(line -> line.startsWith("Host key: SHA256:"))
                .findFirst()
                .orElseThrow();
    }

    /** With no key, as a guest. */
    private String ssh(String key, String name) {
        return "ssh -F none -p " + port + " -o LogLevel=INFO -o StrictHostKeyChecking=no -o UserKnownHostsFile="
                + folder + "/known -o IdentitiesOnly=yes "
                + (key.isEmpty() ? "-o PubkeyAuthentication=no" : "-i " + folder.resolve(key)) + " -l '" + name + "'";
    }

    private Pty join(String key, String name, String command) throws IOException {
        return open(ssh(key, name) + " -t 127.0.0.1 " + command, Pty.USUAL);
    }

    @Test
    void twoPlayAGuestWatchesAndADroppedPlayerComesBack() throws Exception {
        serve("");
        Pty ben = join("ben", "ben", "").await("Welcome, ben").type("@");
        Pty ada = join("ada", "ada", "")
                .await("Here: ben")
                .type("@")
                .await("› ben")
                .type("\r")
                .await("Gomoku")
                .type("jj\r")
                .await("First move")
                .type("\r");
        ben.await("ada challenges you: Tic-tac-toe").type("y");
        Pty guest = join("", "di", "")
                .await("Welcome, ~di")
                .type("@")
                .await("Matches to watch")
                .type("\r")
                .await("watching ada");
        ada.await("your turn").type("1").await("ben (O) to move");
        ben.await("your turn").type("4").await("ada (X) to move").close();
        guest.await("ben has lost the line");
        ben = join("ben", "ben", "").await("ada (X) to move");
        ada.await("your turn").type("2").await("ben (O) to move");
        ben.await("your turn").type("5");
        ada.await("your turn").type("3").await("You win!");
        guest.await("ada wins.");
        ben.await("ada wins.").type("qq").await("exit 0.");
        assertThat(ben.bells()).isPositive();
        assertThat(ben.atRest()).isTrue();
        open(ssh("cy", "cy") + " 127.0.0.1 ratings", Pty.USUAL).await("1662?", "exit 0.");
    }

    @Test
    void aRoomThatStopsOnAFullDiskSaysWhatIsLostAndTheNextHasTheRest() throws Exception {
        serve("");
        Pty ada = join("ada", "ada", "challenge tictactoe").await("Waiting for");
        Pty ben = join("ben", "ben", "accept").await("ada (X) to move");
        ada.await("your turn").type("5");
        ben.await("your turn");
        open("until \"$PARLOR\" serve who | grep -q 'with ada'; do :; done", Pty.USUAL)
                .await("exit 0.");
        server.setDiskFull(true);
        ben.type("1!y").await("Nothing is being saved");
        server.signal("TERM");
        for (Pty told : List.of(server, ada, ben)) {
            assertThat(told.await("Not saved: the match of ada and ben", "exit 1.")
                            .screen())
                    .doesNotContain("are saved");
        }
        serve("");
        join("ada", "ada", "").await("waits for ben");
    }

    @Test
    void aRoomThatStopsWhileItsStoreIsLockedLosesNoNameAndNoChallenge() throws Exception {
        serve("");
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("parlor/parlor.db"));
                Statement statement = other.createStatement()) {
            statement.execute("PRAGMA busy_timeout = 10000");
            statement.execute("BEGIN IMMEDIATE");
            open(ssh("ada", "ada") + " 127.0.0.1 challenge gomoku --days 1", Pty.USUAL)
                    .await("Challenged", "exit 0.");
            server.signal("TERM");
            server.await("Nothing is lost", "exit 0.");
            serve("");
            join("ben", "ada", "").await("belongs to another key");
        }
        open(ssh("ben", "ben") + " 127.0.0.1 accept", Pty.USUAL).await("Accepted from ada", "exit 0.");
    }

    @Test
    void aSignalSavesAndTellsAndTheNextRunKnowsKeysNamesAndGames() throws Exception {
        String hostKey = serve("");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("parlor/host_key"))))
                .isEqualTo("rw-------");
        Pty ada = join("ada", "ada", "snake --seed 1")
                .await("Score")
                .type("\033[B")
                .await("▼");
        server.signal("TERM");
        server.await("exit 0.");
        ada.await("The room is closing", "exit 1.");
        assertThat(ada.atRest()).isTrue();

        assertThat(serve("")).isEqualTo(hostKey);
        join("ben", "ADA", "").await("belongs to another key", "exit 255.");
        join("", "ada", "").await("belongs to another key", "exit 255.");
        open(ssh("ben", "ada") + " -i " + folder.resolve("ada") + " -t 127.0.0.1 resume", Pty.USUAL)
                .await("Paused", "▼");
        join("ben", "ben", "tictactoe").await("X to move").type("5").await("O to move");
        open("until " + ssh("ben", "ben") + " 127.0.0.1 history | grep -q tictactoe; do :; done", Pty.USUAL)
                .await("exit 0.");
        server.signal("KILL");
        server.await("exit 137.");

        serve("");
        join("ben", "ben", "resume").await("O to move");
        server.signal("TERM");
        server.await("exit 0.");
        open("\"$PARLOR\" serve forget ada", Pty.USUAL)
                .await("for good?")
                .type("n\r")
                .await("Nothing was deleted");
        open("\"$PARLOR\" serve forget ada", Pty.USUAL)
                .await("for good?")
                .type("y\r")
                .await("Forgot ada");
        serve("");
        join("cy", "ada", "").await("Welcome, ada");
        join("ada", "again", "resume").await("no unfinished game");
    }

    @Test
    void aPrivateRoomFollowsItsFile() throws Exception {
        Path members = Files.copy(folder.resolve("ada.pub"), folder.resolve("members"));
        serve("--authorized-keys " + members);
        join("ben", "ben", "").await("This room is private", "exit 255.");
        join("ada", "a+b", "").await("A name is 1 to 20", "exit 255.");

        open(ssh("ada", "ada") + " -s 127.0.0.1 sftp", Pty.USUAL).await("subsystem request failed");
        Pty ada = join("ada", "ada", "").await("Welcome");
        Files.write(members, Files.readAllBytes(folder.resolve("ben.pub")));
        ada.await("no longer on this room's list");
        join("ben", "ben", "").await("Welcome, ben");
        Size wide = new Size(250, 24);
        open("XDG_DATA_HOME=$HOME \"$PARLOR\" serve --port " + port, wide).await("cannot listen", "exit 1.");
        open("\"$PARLOR\" serve --port 0", wide)
                .await("another server (process " + server.java().pid(), "port " + port, "exit 1.");
        open(ssh("ben", "ben") + " 127.0.0.1 help", new Size(80, 60)).await("Usage", "exit 0.");
    }

    @Test
    void aMatchOutlivesAKillAndTheHostBansAndForgetsWhileTheRoomRuns() throws Exception {
        Path motd = Files.writeString(folder.resolve("motd"), "\ufeffClub night\r\n\r\nis \033[2JFriday.\r\n");
        serve("");
        Pty ada = join("ada", "ada", "challenge tictactoe --clock 30+0").await("Waiting for anyone");
        join("ben", "ben", "accept ada").await("with ada");
        ada.await("your turn").type("5");
        open("until " + ssh("ben", "ben") + " 127.0.0.1 history | grep -q tictactoe; do :; done", Pty.USUAL)
                .await("exit 0.");
        server.signal("KILL");
        server.await("exit 137.");
        serve("--motd " + motd);
        ada = join("ada", "ada", "").await("waits for ben");
        Pty ben = join("ben", "ben", "")
                .await("ben (O) to move: your turn")
                .type("1")
                .await("ada (X) to move")
                .type("!y");
        ada.await("You win!", "1662");
        Size wide = new Size(200, 24);
        open("until \"$PARLOR\" serve who --json | grep 'name.:.ben.*with ada'; do :; done", wide)
                .await("SHA256:", "exit 0.");

        open("\"$PARLOR\" serve ban BEN", wide).await("Banned BEN", "exit 0.");
        ben.await("The host has banned you", "exit 1.");
        assertThat(ben.atRest()).isTrue();
        join("ben", "other", "").await("The host has banned you", "exit 255.");
        open(
                        "\"$PARLOR\" serve unban ben; until " + ssh("ben", "ben")
                                + " 127.0.0.1 ratings 2>/dev/null; do :; done",
                        wide)
                .await("1338", "exit 0.");

        ben = join("ben", "ben", "").await("Club night is ?[2JFriday.");
        open("\"$PARLOR\" serve forget ben --yes", wide).await("Forgot ben", "exit 0.");
        ben.await("The host has deleted you");
        open(ssh("ada", "ada") + " 127.0.0.1 history", wide).await("ada against (someone)");
        join("cy", "ben", "").await("Welcome, ben");
        open("\"$PARLOR\" serve ban nobody", wide).await("no player is called 'nobody'", "exit 2.");
    }

    @Test
    void aLineThatFallsSilentPausesItsGame() throws Exception {
        serve("--no-guests");
        join("", "di", "").await("takes no guests", "exit 255.");
        Pty ada = join("ada", "ada", "mines").await("Mines").type(" ").await("Time 0:01");
        Pty ben = join("ben", "ben", "")
                .await("Welcome")
                .type("@")
                .await("Minesweeper")
                .type("\r")
                .await("Watch")
                .type("\r")
                .await("watching ada");
        ada.signal("ssh", "STOP");
        ben.await("Paused");
        join("ada", "ada", "resume").await("Paused", "Mines 50");
    }
}
