package parlor.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.Executor;
import parlor.base.Clock;
import parlor.base.Stop;
import parlor.terminal.Terminal;

/**
 * All that one run of the program is given by the world around it.
 *
 * @param entropy the seed to use when none is given
 * @param workers runs a scene's slow work
 * @param stop is asked now and then by long work. It may block, to pace that work.
 */
public record Shell(
        InputStream in,
        OutputStream out,
        OutputStream err,
        Map<String, String> environment,
        Clock clock,
        long entropy,
        Executor workers,
        Terminal terminal,
        Stop stop) {}
