package parlor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.function.Consumer;
import parlor.base.BadInputException;
import parlor.base.Clock;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.ui.draw.Columns;

/**
 * The streams, time and chance of a command that prints its result.
 *
 * @param err for progress and warnings; a refusal is thrown instead
 * @param rng seeded by --seed, if that was given
 * @param stop is asked now and then by long work. It may block, to pace that work.
 */
public record Console(InputStream in, InputFiles files, Output out, Output err, Clock clock, Rng rng, Stop stop) {
    /** To the millisecond. */
    public double secondsSince(Duration start) {
        return clock.now().minus(start).toMillis() / 1000.0;
    }

    /** Asks on a terminal. Only "y" or "yes" agrees. */
    public boolean confirm(String question) {
        err.bytes((Columns.harmless(question) + " [y/N] ").getBytes(UTF_8));
        err.flush();
        Scanner typed = new Scanner(in, UTF_8);
        return typed.hasNextLine() && typed.nextLine().strip().matches("(?i)y|yes");
    }

    /** Reports on every file, even after a bad one. The refusals follow the last file, and make the exit code 2. */
    public int reportOnEach(List<String> files, Consumer<String> report) {
        List<String> refusals = new ArrayList<>();
        for (String file : files) {
            try {
                report.accept(file);
            } catch (BadInputException refusal) {
                refusals.add(String.valueOf(refusal.getMessage()));
            }
            out.flush();
        }
        if (!refusals.isEmpty()) {
            throw new RefusalsException(refusals);
        }
        return Exit.DONE;
    }
}
