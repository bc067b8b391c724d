package parlor.ssh;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import parlor.cli.Console;
import parlor.cli.ConsoleCommand;
import parlor.cli.Exit;
import parlor.game.BadInputException;
import parlor.game.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "restore",
        description = "Open a room again after damage has cost it names or bans.",
        footer = {"", "Examples:", "  parlor serve restore parlor-copy.db", "  parlor serve restore --none"})
final class RestoreCommand implements ConsoleCommand {
    @Parameters(
            paramLabel = "BACKUP",
            arity = "0..1",
            description = "A copy of parlor.db, from which only the names and bans are taken.")
    private @Nullable String backup;

    @Option(names = "--none", description = "Go on with those that could be read. Anyone may then take a lost name.")
    private boolean none;

    @ParentCommand
    private @Nullable ServeCommand parent;

    @Override
    public int run(Console console) {
        ServeCommand serve = requireNonNull(parent);
        String from = backup;
        if (none == (from != null)) {
            throw new BadInputException("name a backup of parlor.db, or give --none, but not both");
        } else if (serve.storeThread().readOr(true, store -> store.lostTables().isEmpty())) {
            throw new BadInputException("no name or ban is missing in " + serve.folder() + ": start the room as usual");
        }
        // A running server would not learn of the names, and could give one away.
        try (RoomLock lock = RoomLock.take(serve.folder())) {
            lock.describe("restoring names and bans");
            String held = serve.storeThread().transaction(store -> {
                if (from == null) {
                    store.lostTables().giveUp();
                } else {
                    store.lostTables().restoreFrom(Path.of(from));
                }
                return Words.count(store.players().owners().size(), "name") + " and "
                        + Words.count(store.moderation().bans().size(), "ban");
            });
            console.out().line("The room can open again, with " + held + ".");
        }
        return Exit.DONE;
    }
}
