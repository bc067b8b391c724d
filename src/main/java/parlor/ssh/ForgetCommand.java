package parlor.ssh;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlor.cli.Console;
import parlor.cli.ConsoleCommand;
import parlor.cli.Exit;
import parlor.game.Stop;
import parlor.room.Identity;
import parlor.terminal.Threads;
import parlor.ui.Columns;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "forget",
        description = "Delete a player from the room, with their games, ratings and names.",
        footer = {"", "Examples:", "  parlor serve forget ada"})
final class ForgetCommand implements ConsoleCommand {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    @Parameters(paramLabel = "NAME", description = "Any of the player's names.")
    private String name = "";

    @picocli.CommandLine.ParentCommand
    private @Nullable ServeCommand parent;

    /** A running server has to do it itself, or it would keep the names and write the player back. */
    @Override
    public int run(Console console) {
        ServeCommand serve = requireNonNull(parent);
        String key = serve.player(name).id();
        serve.moderate(moderation -> moderation.orderForgetting(key));
        Stop late = console.clock().stopAfter(PATIENCE);
        while (serve.storeThread().read(store -> store.moderation().toForget()).contains(key)) {
            Optional<RoomLock> free = RoomLock.tryTake(serve.folder());
            if (free.isPresent()) {
                try (RoomLock lock = free.get()) {
                    lock.describe("forgetting a player");
                    serve.storeThread().transaction(store -> store.forget(key, Identity::fold));
                }
            } else if (late.requested()) {
                throw new UncheckedIOException(
                        "the server does not answer: it forgets the player when it does, or at its next start",
                        new IOException("late"));
            } else {
                Threads.await(() -> Thread.sleep(100));
            }
        }
        console.out().line("Forgot " + Columns.harmless(name));
        return Exit.DONE;
    }
}
