package parlor.saves;

import org.jspecify.annotations.Nullable;
import parlor.cli.ForVisitors;
import parlor.cli.Invocation;
import parlor.cli.MenuLink;
import parlor.cli.Range;
import parlor.cli.Subcommand;
import parlor.ui.Host;
import parlor.ui.KeyMap;
import parlor.ui.Keys;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@ForVisitors("ID")
@Command(
        name = "resume",
        description = "Go on with the last unfinished game, or the one named.",
        footer = {"", "Examples:", "  parlor resume", "  parlor resume 12"})
public final class ResumeCommand extends Subcommand implements MenuLink {
    static final Range ID = new Range("ID", 1, Integer.MAX_VALUE);

    @Parameters(paramLabel = "ID", arity = "0..1", description = "A game's id, from 'parlor history'.")
    private @Nullable String id;

    @Override
    protected int run(Invocation invocation) {
        // A visitor's half-open connection may still hold the game, and a seat in a match comes before any other.
        if (invocation.interactive() && invocation.venue().arrive(invocation)) {
            return invocation.play(invocation::menu);
        }
        SavedGames saved = new SavedGames(invocation);
        return invocation.play(id == null ? saved.last() : saved.named(ID.read(id, "")));
    }

    @Override
    public void link(KeyMap keys, Invocation invocation, Host host) {
        keys.on(
                        Keys.of("r"),
                        "resume a game from an earlier time",
                        () -> SavedGames.announcing(host, () -> new SavedGames(invocation).offer(host)))
                .footer("resume");
    }
}
