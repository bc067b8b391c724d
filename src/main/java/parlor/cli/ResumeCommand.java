package parlor.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "resume",
        description = "Go on with the last unfinished game, or the one named.",
        footer = {"", "Examples:", "  parlor resume", "  parlor resume 12"})
public final class ResumeCommand extends Subcommand {
    static final Range ID = new Range("ID", 1, Integer.MAX_VALUE);

    @Parameters(paramLabel = "ID", arity = "0..1", description = "A game's id, from 'parlor history'.")
    private @Nullable String id;

    @Override
    protected int run(Invocation invocation) {
        SavedGames saved = new SavedGames(root());
        return invocation.play(id == null ? saved.last() : saved.named(ID.read(id, "")));
    }
}
