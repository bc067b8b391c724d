package parlor.app.launch;

import java.util.Optional;
import parlor.cli.DiskFiles;
import parlor.cli.InputFiles;
import parlor.cli.Shell;
import parlor.room.Visitor;
import parlor.store.files.SettingsFile;
import parlor.store.files.UserFolders;
import parlor.store.write.PlayerStore;

/**
 * Whose run this is: the person at the machine's own keyboard, or a visitor to a room.
 *
 * @param files none, for a visitor
 */
public record User(PlayerStore store, SettingsFile settings, InputFiles files, Optional<Visitor> visitor) {
    public static User atTheKeyboard(Shell shell) {
        return new User(
                new PlayerStore(UserFolders.data(shell.environment())),
                new SettingsFile(UserFolders.settings(shell.environment())),
                new DiskFiles(shell.in()),
                Optional.empty());
    }

    public static User visiting(Visitor visitor) {
        return new User(visitor.playerStore(), visitor.load(), InputFiles.CLOSED, Optional.of(visitor));
    }

    public boolean isVisitor() {
        return visitor.isPresent();
    }

    /** Says what was not saved, if anything. */
    public Optional<String> close() {
        visitor.ifPresent(Visitor::close);
        Optional<String> loss = store.finish();
        if (visitor.isEmpty()) {
            store.storeThread().close();
        }
        return loss;
    }
}
