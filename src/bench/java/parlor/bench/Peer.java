package parlor.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlor.testing.Pty;

/** Another program to measure beside ours. It is built elsewhere, and an environment variable gives its path. */
final class Peer {
    private Peer() {}

    static Optional<String> path(String variable) {
        Optional<String> path = Optional.ofNullable(System.getenv(variable)).filter(value -> !value.isEmpty());
        if (path.isEmpty()) {
            System.out.println("(set " + variable + " to measure that peer too)");
        }
        return path;
    }

    static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** All that the command prints. It must succeed. */
    static String run(String... command) {
        try {
            ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
            builder.environment().put("XDG_CACHE_HOME", Pty.CACHE.toString());
            Process process = builder.start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new IllegalStateException(String.join(" ", command) + " failed: " + output);
            }
            return output;
        } catch (IOException | InterruptedException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** The first group of the pattern in the text, as a number. */
    static double figure(String text, String pattern) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        if (!matcher.find()) {
            throw new IllegalStateException("no " + pattern + " in " + text);
        }
        return Double.parseDouble(matcher.group(1));
    }

    /** All that the command prints, and then what GNU time measured of it. */
    static String timed(String... command) {
        return run(Stream.concat(Stream.of("time", "-f", "peak %M user %U system %S"), Stream.of(command))
                .toArray(String[]::new));
    }

    static double cpuSeconds(String timed) {
        return figure(timed, "user ([\\d.]+)") + figure(timed, "system ([\\d.]+)");
    }

    /** A command's peak resident memory. */
    static double megabytes(String... command) {
        return figure(timed(command), "peak (\\d+)") / 1024;
    }
}
