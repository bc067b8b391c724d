package parlor.app;

import java.util.Optional;
import parlor.cli.DiskFiles;
import parlor.cli.InputFiles;
import parlor.cli.Shell;
import parlor.room.Visitor;
import parlor.store.PlayerStore;
import parlor.store.SettingsFile;
import parlor.store.UserFolders;

/**
 * Whose run this is: the person at the machine's own keyboard, or a visitor to a room.
 *
 * @param files none, for a visitor
 */
record User(PlayerStore store, SettingsFile settings, InputFiles files, Optional<Visitor> visitor) {
    static User atTheKeyboard(Shell shell) {
        return new User(
                new PlayerStore(UserFolders.data(shell.environment())),
                new SettingsFile(UserFolders.settings(shell.environment())),
                new DiskFiles(shell.in()),
                Optional.empty());
    }

    static User visiting(Visitor visitor) {
        return new User(visitor.playerStore(), visitor.load(), InputFiles.CLOSED, Optional.of(visitor));
    }

    boolean isVisitor() {
        return visitor.isPresent();
    }

    /** Says what was not saved, if anything. */
    Optional<String> close() {
        visitor.ifPresent(Visitor::close);
        Optional<String> loss = store.finish();
        if (visitor.isEmpty()) {
            store.storeThread().close();
        }
        return loss;
    }
}
