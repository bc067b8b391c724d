package parlor.ssh;

import java.io.IOException;
import java.util.Set;
import org.apache.sshd.common.channel.RequestHandler;
import org.apache.sshd.server.channel.ChannelSession;

/** A channel that keeps, of the client's environment, only what describes its terminal. */
final class GamesChannel extends ChannelSession {
    static final Set<String> VARIABLES = Set.of("TERM", "COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE");

    @Override
    protected RequestHandler.Result handleEnvParsed(String name, String value) throws IOException {
        return VARIABLES.contains(name) ? super.handleEnvParsed(name, value) : RequestHandler.Result.ReplyFailure;
    }
}
