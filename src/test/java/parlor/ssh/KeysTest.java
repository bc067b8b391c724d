package parlor.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.PublicKeyEntry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlor.room.Accounts;
import parlor.testing.Pty;
import parlor.testing.SshCrowd;

/** A player's name and keys, through real logins. */
class KeysTest extends ServerFixture {
    @BeforeEach
    void adaComes() throws Exception {
        start(9, 9);
        run("ada", "ada", "history");
    }

    private String code() throws Exception {
        return run("ada", "ada", "link --json").json().get(0).getString("code");
    }

    private String fingerprint(String key) throws Exception {
        return KeyUtils.getFingerPrint(crowd.key(key).getPublic());
    }

    private SshCrowd.Member screen(String login, String key) throws Exception {
        return new SshCrowd.Member(crowd.login(login, List.of(crowd.key(key))), "parlor", Pty.USUAL);
    }

    @Test
    void aSecondComputerIsToldHowToLinkAndItsCodeWorksOnce() throws Exception {
        assertThatThrownBy(() -> screen("ada", "laptop")).isInstanceOf(IOException.class);
        awaitLog("ssh ada@HOST link CODE");
        String code = code();
        assertThat(screen("ada", "laptop").await("belongs to another key").exit())
                .isNotZero();
        assertThat(run("ada", "laptop", "link " + code.toLowerCase(Locale.ROOT)).out())
                .isEqualTo("This key is now ada's.\n");
        run("someone", "third", "link " + code).assertRefused("wrong, used or too old");
        screen("ada", "laptop").await("Welcome, ada");
        assertThat(run("ada", "ada", "keys --json").json())
                .map(line -> line.getString("fingerprint"))
                .containsExactlyInAnyOrder(fingerprint("ada"), fingerprint("laptop"));
    }

    @Test
    void aCodeLapsesAndTriesAreLimited() throws Exception {
        String old = code();
        pass(Accounts.CODE_LIFETIME);
        for (int tries = 0; tries < 5; tries++) {
            run("someone", "laptop", "link " + old).assertRefused("too old");
        }
        run("someone", "laptop", "link " + code()).assertRefused("too many codes");
    }

    @Test
    void unlinkingEndsAKeysConnectionsButNeverTakesTheLast() throws Exception {
        run("ada", "laptop", "link " + code());
        SshCrowd.Member laptop = screen("ada", "laptop").await("Welcome");
        assertThat(run("ada", "ada", "unlink " + fingerprint("laptop")).exit()).isZero();
        laptop.await("has been unlinked from ada");
        assertThatThrownBy(() -> screen("ada", "laptop")).isInstanceOf(IOException.class);
        run("ada", "ada", "unlink " + fingerprint("ada")).assertRefused("last key");
    }

    @Test
    void onlyRenameRenamesAndTheOldNameStaysTheirs() throws Exception {
        for (String login : List.of("root", "a", "b", "c", "d", "e")) {
            screen(login, "ada").await("Welcome, ada");
        }
        screen("root", "ben").await("Welcome, root");
        run("ada", "ada", "rename root").assertRefused("belongs to another key");
        assertThat(run("ada", "ada", "rename lovelace").out()).isEqualTo("You are now lovelace\n");
        screen("ada", "ada").await("Welcome, lovelace");
        assertThatThrownBy(() -> screen("ada", "cy")).isInstanceOf(IOException.class);
    }

    @Test
    void theHostLinksALostKeyAndABanHoldsForEveryKey() throws Exception {
        Path file = Files.writeString(
                folder.resolve("new.pub"),
                PublicKeyEntry.toString(crowd.key("new").getPublic()) + " ada@laptop\r\n");
        assertThat(host("link ada " + file).out()).startsWith("Linked " + fingerprint("new"));
        SshCrowd.Member ada = screen("ada", "new").await("Welcome, ada");
        assertThat(host("players --json").json())
                .singleElement()
                .satisfies(line -> assertThat(line.getArray("keys")).hasSize(2));
        host("ban ada");
        ada.await("banned");
        for (String key : List.of("ada", "new")) {
            assertThatThrownBy(() -> screen("other", key)).isInstanceOf(IOException.class);
        }
    }
}
