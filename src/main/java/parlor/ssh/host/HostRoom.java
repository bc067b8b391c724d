package parlor.ssh.host;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import parlor.base.BadInputException;
import parlor.base.Clock;
import parlor.base.Stop;
import parlor.base.Threads;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.option.Option;
import parlor.room.Identity;
import parlor.store.files.UserFolders;
import parlor.store.record.Member;
import parlor.store.tables.Moderation;
import parlor.store.tables.Store;
import parlor.store.write.StoreThread;
import parlor.ui.draw.Columns;

/** A room as its host's commands reach it: through the store, so they work whether or not it is running. */
record HostRoom(StoreThread storeThread, Map<String, String> environment) {
    static final Option<String> NAME = Option.operand("NAME").required().about("Any of the player's names.");

    private static final Duration PATIENCE = Duration.ofSeconds(5);

    Path folder() {
        return UserFolders.data(environment)
                .orElseThrow(() ->
                        new BadInputException("there is no folder for the room's data: set HOME or XDG_DATA_HOME"));
    }

    /** The player who owns a name. */
    Member player(String name) {
        if (name.startsWith(Member.GUEST_MARK)) {
            throw new BadInputException(
                    "a guest has no key to know them by: put them out with 'serve kick', or keep guests out with --no-guests");
        }
        return storeThread
                .readOr(Optional.<Member>empty(), kept -> kept.players().find(Identity.fold(name)))
                .orElseThrow(() -> new BadInputException("no player is called " + BadInputException.quote(name) + " in "
                        + folder() + ": check the name with 'parlor serve players'"));
    }

    boolean isRunning() {
        if (storeThread.isEmpty()) {
            return false;
        }
        Optional<RoomLock> free = RoomLock.tryTake(folder());
        free.ifPresent(RoomLock::close);
        return free.isEmpty();
    }

    /** Makes a change, and has a server that is running act on it. It waits a few seconds at most for that. */
    <T> T change(Function<Store, T> change, Moderation.Order.Kind kind, String subject, Clock clock) {
        T result = storeThread.transaction(store -> {
            T changed = change.apply(store);
            store.moderation().order(kind, subject);
            return changed;
        });
        Stop late = clock.stopAfter(PATIENCE);
        while (isRunning()
                && !late.requested()
                && !storeThread.read(store -> store.moderation().orders()).isEmpty()) {
            Threads.await(() -> Thread.sleep(50));
        }
        return result;
    }

    static int say(Console console, String line) {
        console.out().line(Columns.harmless(line));
        return Exit.DONE;
    }
}
