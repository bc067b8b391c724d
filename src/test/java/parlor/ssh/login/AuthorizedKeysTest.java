package parlor.ssh.login;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuthorizedKeysTest {
    private static final String KEY =
            "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJ8f2rnTqJjg9ycPW8tVrwD7fow6aW1ObRqurxDhx2Va";
    private static final String FINGERPRINT = "SHA256:7ZnhrMvCWmpngI7QhIOu9AzpcxI5Pck1McASPBM8ZvQ";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "KEY",
                "\ufeffKEY ada@home\r\n",
                "Our club\n\n# members\n  KEY\n",
                "no-pty,command=\"a b\" KEY",
                "restrict,pty KEY",
                "KEY ada's \"laptop",
                "KEY from=home",
                "command=\"a,from=\\\"b\\\"\"\tKEY"
            })
    void readsAFileAsPeopleSaveIt(String text) {
        for (Charset charset : List.of(UTF_8, UTF_16)) {
            assertThat(KeysFile.parse(text.replace("KEY", KEY).getBytes(charset))
                            .requireSound()
                            .fingerprints())
                    .containsExactly(FINGERPRINT);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        KEY/ssh-ed25519 AAAAC3Nza | line 2 is no public key
        KEY/and then some | line 2 is no public key
        from="192.0.2.1" KEY | cannot enforce
        cert-authority KEY | cannot enforce
        a list of names | there is no key
            restrict from="192.0.2.1" KEY | cannot enforce
            restrict,FROM="192.0.2.1" KEY | cannot enforce
            expiry-time="20200101" KEY | cannot enforce
            @cert-authority KEY | cannot enforce
            restrict no-pty KEY | join them with commas
            junk KEY | which is no option
            no-pty,junk KEY | which is no option
            !restrict KEY | which is no option
            command="a KEY | which is no option
            ssh-rsa AAAAC3NzaC1lZDI1NTE5AAAAIJ8f2rnTqJjg9ycPW8tVrwD7fow6aW1ObRqurxDhx2Va | is no public key
            ---- BEGIN SSH2 PUBLIC key ----/AAAAC3NzaC1lZDI1NTE5 | ssh-keygen -i
            -----BEGIN OPENSSH PRIVATE key-----/b3BlbnNz | give the .pub file
        """)
    void namesWhatItCannotUse(String text, String message) {
        assertThatThrownBy(() -> parse(text).requireSound()).hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@revoked KEY",
                "KEY/@revoked KEY",
                "@revoked * KEY/KEY",
                "junk KEY",
                "restrict from=\"192.0.2.1\" KEY",
                "# KEY",
                "#KEY"
            })
    void aChangedFileShutsOutAKeyEvenIfItsLineIsWrong(String changed) {
        AtomicReference<String> text = new AtomicReference<>("KEY");
        AuthorizedKeys keys = new AuthorizedKeys(() -> parse(text.get()), new WatchedFile(text::get));
        assertThat(keys.has(FINGERPRINT)).isTrue();
        text.set(changed);
        keys.refresh(line -> {});
        keys.refresh(line -> {});
        assertThat(keys.has(FINGERPRINT)).isFalse();
    }

    private static KeysFile parse(String text) {
        return KeysFile.parse(text.replace('/', '\n')
                .replace("KEY", KEY)
                .replace(" key", " KEY")
                .getBytes(UTF_8));
    }
}
