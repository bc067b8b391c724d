package parlor.ssh;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuthorizedKeysTest {
    private static final String KEY =
            "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJ8f2rnTqJjg9ycPW8tVrwD7fow6aW1ObRqurxDhx2Va";
    private static final String FINGERPRINT = "SHA256:7ZnhrMvCWmpngI7QhIOu9AzpcxI5Pck1McASPBM8ZvQ";

    @ParameterizedTest
    @ValueSource(
            strings = {"KEY", "\ufeffKEY ada@home\r\n", "Our club\n\n# members\n  KEY\n", "no-pty,command=\"a b\" KEY"})
    void readsAFileAsPeopleSaveIt(String text) {
        for (Charset charset : List.of(UTF_8, UTF_16LE)) {
            assertThat(AuthorizedKeys.parse(text.replace("KEY", KEY).getBytes(charset)))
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
        """)
    void namesWhatItCannotUse(String text, String message) {
        assertThatThrownBy(() -> AuthorizedKeys.parse(
                        text.replace('/', '\n').replace("KEY", KEY).getBytes(UTF_8)))
                .hasMessageContaining(message);
    }
}
