package parlor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import parlor.testing.Pty;

/** Uses each system's package as a user would, under qemu and Wine where it must. `make test-platforms` builds them, and runs it. */
@Timeout(600)
class PlatformsCheck {
    private static final Path DIST = Path.of("target/dist").toAbsolutePath();
    private static final Path ARM_LIBRARIES = Path.of("target/platforms/arm64").toAbsolutePath();
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    @TempDir
    static Path temp;

    @TempDir
    Path folder;

    enum Platform {
        LINUX("linux/parlor"),
        ARM("arm/parlor"),
        ARM_DEB("deb/usr/bin/parlor"),
        WINDOWS("my gämes/parlor/parlor.exe");

        final String program;

        Platform(String program) {
            this.program = program;
        }
    }

    @BeforeAll
    static void unpack() throws Exception {
        sh(temp, """
                mkdir linux && cp '%1$s/parlor-linux-x86_64' linux/parlor
                unzip -q '%1$s/parlor-windows-x86_64.zip' -d 'my gämes'
                wineboot --init
                dpkg-deb --extract '%1$s'/*_arm64.deb deb
                # It unpacks itself, and then cannot start its Java, since only qemu can.
                XDG_CACHE_HOME=$PWD/unpacked '%1$s/parlor-linux-aarch64' --version || true
                mv unpacked/parlor/app-* arm
                for java in arm/parlor-runtime/bin/java deb/usr/lib/parlor/parlor-runtime/bin/java; do
                  mv $java $java.arm
                  printf '#!/bin/sh\\nexec qemu-aarch64-static -L "%2$s" "$0.arm" "$@"\\n' >$java
                  chmod +x $java
                done
                """.formatted(DIST, ARM_LIBRARIES));
    }

    @AfterEach
    void endWine() throws Exception {
        sh(temp, "wineserver --kill || true");
    }

    private static Map<String, String> environment() {
        return Map.of(
                "WINEPREFIX",
                temp.resolve("wine").toString(),
                "WINEDEBUG",
                "-all",
                "LANG",
                "C.UTF-8",
                "PARLOR_FAST_START",
                "0",
                "XDG_CACHE_HOME",
                temp.resolve("cache").toString());
    }

    private static String sh(Path folder, String command) throws Exception {
        Path output = Files.createTempFile(temp, "", ".txt");
        ProcessBuilder builder = new ProcessBuilder(
                "/bin/sh",
                "-e",
                Files.writeString(Files.createTempFile(temp, "", ".sh"), command)
                        .toString());
        builder.environment().putAll(environment());
        int exit = builder.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start()
                .waitFor();
        String text = new String(Files.readAllBytes(output), UTF_8).replaceAll("\r|(?m)^wine: .*\n", "");
        assertThat(exit).as("%s%n%s", command, text).isZero();
        return text;
    }

    /** The words that start it, with its data in a folder whose name has a blank and letters of two alphabets. */
    private String parlor(Platform platform) {
        String data = folder + "/dätä файлы";
        String program = "'" + temp + "/" + platform.program + "'";
        return platform == Platform.WINDOWS
                ? "env XDG_DATA_HOME='Z:" + data + "' wine " + program
                : "env XDG_DATA_HOME='" + data + "' " + program;
    }

    private Pty terminal(String command) throws IOException {
        return new Pty(command + "; echo \"exit $?.\"; read line", Pty.USUAL, environment()).patient(PATIENCE);
    }

    @Test
    void eachPackageHoldsItsOwnLibrariesAndTheLicences() throws Exception {
        String libraries = "unzip -Z1 %s | grep -E '[.](so|dll|dylib|jnilib)$'";
        assertThat(sh(temp, libraries.formatted("arm/parlor.jar")).lines())
                .hasSize(2)
                .allMatch(name -> name.matches(".*/Linux/(arm64|aarch64)/.*"));
        assertThat(sh(temp, libraries.formatted("my*/parlor/app/parlor.jar")).lines())
                .hasSize(2)
                .allMatch(name -> name.contains("/Windows/x86_64/"));
        for (String app : List.of("arm", "my*/parlor")) {
            assertThat(sh(temp, "cat " + app + "/LICENSES " + app + "/*runtime/legal/java.base/LICENSE"))
                    .contains("name of JLine", "\"CLASSPATH\" EXCEPTION");
        }
    }

    /** Debian 10 has glibc 2.28, with these versions of the C++ library. */
    @Test
    void theLinuxFileAsksForNothingNewerThanGlibc228() throws Exception {
        List<String> versions = sh(folder, """
                XDG_CACHE_HOME=$PWD '%s/linux/parlor' --version >/dev/null
                unzip -q parlor/app-*/parlor.jar '*.so'
                find . -type f \\( -name '*.so' -o -name java -o -name jspawnhelper \\) -exec readelf --wide --version-info {} + |
                  grep -oE '(GLIBC|GLIBCXX|CXXABI)_[0-9][0-9.]*' | sort -u
                """.formatted(temp)).lines().toList();
        Map<String, String> newest = Map.of("GLIBC", "2.28", "GLIBCXX", "3.4.25", "CXXABI", "1.3.11");
        assertThat(versions)
                .contains("GLIBC_2.2.5")
                .allMatch(version -> Arrays.compare(
                                numbers(version.split("_", -1)[1]), numbers(newest.get(version.split("_", -1)[0])))
                        <= 0);
    }

    private static int[] numbers(String version) {
        return Stream.of(version.split("\\.", -1)).mapToInt(Integer::parseInt).toArray();
    }

    @ParameterizedTest
    @EnumSource(names = "LINUX", mode = EnumSource.Mode.EXCLUDE)
    void aSeedGivesTheSameGamesAsOnX86(Platform platform) throws Exception {
        String games = """
                printf 'open e5\\nlook\\n' | P mines --level expert --no-guess --seed 7 --plain
                printf 'mark h8\\nmark h9\\n' | P gomoku --o 5 --seed 7 --plain
                printf 'look\\nhint\\n' | P katamino play --ladder hard --seed 7 --plain
                P snake autoplay --width 8 --height 6 --games 1 --seed 7 --json | sed 's/"seconds":[0-9.E-]*//'
                """;
        assertThat(sh(folder, games.replace("P ", parlor(platform) + " ")))
                .isEqualTo(sh(folder, games.replace("P ", parlor(Platform.LINUX) + " ")))
                .contains("Opened", "White");
    }

    @ParameterizedTest
    @EnumSource
    void aGameThatWasKilledGoesOnThereAndOnAnotherSystem(Platform platform) throws Exception {
        try (Pty pty = terminal("cat | " + parlor(platform) + " tictactoe --plain --names Zoë,Ben 2>&1 | cat")) {
            pty.await("to move").type("mark b2\n").await("marks b2");

            sh(
                    folder,
                    "for try in $(seq 40); do " + parlor(Platform.LINUX)
                            + " history | grep '1 move' && exit; done; false");
            endWine();
        }
        assertThat(sh(folder, "echo mark a1 | " + parlor(platform) + " resume --plain"))
                .contains("marks a1", "Zoë");
        assertThat(sh(folder, "echo mark c3 | " + parlor(Platform.LINUX) + " resume --plain"))
                .contains("marks c3");
        assertThat(sh(folder, parlor(platform) + " history")).hasLineCount(1).contains("3 moves");
    }

    @ParameterizedTest
    @EnumSource(names = {"LINUX", "ARM"})
    void theFourGamesPlayOnTheFullScreen(Platform platform) throws Exception {
        playEachGame(parlor(platform));
    }

    @ParameterizedTest
    @EnumSource(names = {"LINUX", "ARM", "WINDOWS"})
    void openSshJoinsItsRoomAndPlaysTheFourGames(Platform platform) throws Exception {
        try (Pty server = terminal(parlor(platform) + " serve --port 0 </dev/null 2>&1 | cat")) {
            String port = Pattern.compile("-p (\\d+)")
                    .matcher(server.await("Join with").screen())
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group(1);
            sh(folder, "ssh-keygen -q -t ed25519 -N '' -f key");
            playEachGame(
                    "ssh -t -q -F none -p %s -i '%s/key' -o IdentitiesOnly=yes -o SendEnv=LANG -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null ada@127.0.0.1"
                            .formatted(port, folder));
        }
    }

    private void playEachGame(String command) throws Exception {
        for (List<String> game : List.of(
                List.of("mines", "f", "Mines 49"),
                List.of("tictactoe", "14253", "X wins"),
                List.of("snake", "s", "▼"),
                List.of("katamino play --pieces I --width 5 --height 1", "  ", "Solved"))) {
            try (Pty pty = terminal(command + " " + game.get(0))) {
                pty.await("? help")
                        .type(game.get(1))
                        .await(game.get(2))
                        .type("q")
                        .await("exit 0.");
                assertThat(pty.atRest()).isTrue();
            }
        }
    }

    @Test
    void onWindowsItStartsByNameReadsAnyFileAndHasAnEngine() throws Exception {
        Path programs = Path.of(sh(temp, "ln -sfn my*/parlor programs; pwd").strip(), "programs");
        assertThat(sh(folder, "WINEPATH='Z:" + programs + "' wine cmd /c parlor --version"))
                .startsWith("parlor 0");
        assertThat(sh(
                        folder,
                        "echo '#####' >'my shäpe.txt'; " + parlor(Platform.WINDOWS)
                                + " katamino solve --pieces I --board 'my shäpe.txt'"))
                .contains("IIIII");
        assertThat(sh(
                        folder,
                        "printf 'START 15\\r\\nBEGIN\\r\\nEND\\r\\n' | wine '" + programs + "/pbrain-parlor.exe'"))
                .startsWith("OK")
                .contains("7,7");
    }
}
