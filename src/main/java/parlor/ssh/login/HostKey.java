package parlor.ssh.login;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import org.apache.sshd.common.NamedResource;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.writer.openssh.OpenSSHKeyPairResourceWriter;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.common.util.security.SecurityUtils;
import parlor.store.files.UserFolders;

/** The key by which clients know the room. It is made once, and never replaced. */
public final class HostKey {
    private HostKey() {}

    public static KeyPair in(Path folder) {
        Path file = folder.resolve("host_key");
        try {
            if (Files.notExists(file)) {
                make(file);
            }
        } catch (IOException | GeneralSecurityException failure) {
            throw new UncheckedIOException(
                    file + " cannot be written: check its folder's permissions, or set XDG_DATA_HOME",
                    new IOException(failure));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return SecurityUtils.loadKeyPairIdentities(null, NamedResource.ofName("host_key"), in, null)
                    .iterator()
                    .next();
        } catch (IOException | GeneralSecurityException | RuntimeException failure) {
            throw new UncheckedIOException(
                    file + " cannot be read as a key: restore it, or delete it to have a new one made",
                    new IOException(failure));
        }
    }

    /** A temporary file is born with mode 600, and takes its name only when it is whole. */
    private static void make(Path file) throws IOException, GeneralSecurityException {
        Path part = Files.createTempFile(UserFolders.create(requireNonNull(file.getParent())), "host_key", ".part");
        try {
            try (OutputStream out = Files.newOutputStream(part, StandardOpenOption.WRITE, StandardOpenOption.SYNC)) {
                OpenSSHKeyPairResourceWriter.INSTANCE.writePrivateKey(
                        KeyUtils.generateKeyPair(KeyPairProvider.SSH_ED25519, 256), "parlor", null, out);
            }
            Files.move(part, file);
        } finally {
            Files.deleteIfExists(part);
        }
    }
}
