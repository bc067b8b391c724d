package parlor.cli;

import java.util.Map;
import parlor.keeping.Archive;
import parlor.store.Places;
import parlor.store.SettingsFile;

/** The player's own machine. */
record OwnMachine(Map<String, String> environment, Archive archive) implements Venue {
    OwnMachine(Map<String, String> environment) {
        this(environment, new Archive(Places.data(environment)));
    }

    @Override
    public SettingsFile settingsFile() {
        return new SettingsFile(Places.settings(environment));
    }

    @Override
    public boolean visiting() {
        return false;
    }

    @Override
    public void close() {
        archive.clerk().close();
    }
}
