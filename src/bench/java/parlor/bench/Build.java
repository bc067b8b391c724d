package parlor.bench;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import parlor.game.grid.Size;
import parlor.testing.Pty;

/** A build of Parlor to measure: this one, and before it the one whose path is in BASELINE, if that is set. */
record Build(String label, String path) {
    interface Measurement {
        void of(Build build) throws Exception;
    }

    static List<Build> all() {
        Build own = new Build("", Pty.BINARY.toString());
        String baseline = System.getenv().getOrDefault("BASELINE", "");
        return baseline.isEmpty() ? List.of(own) : List.of(new Build("baseline: ", baseline), own);
    }

    static void each(Measurement measurement) throws Exception {
        for (Build build : all()) {
            measurement.of(build);
        }
    }

    /** A shell command in which "$PARLOR" is this build. */
    Pty run(String command, Size size) throws IOException {
        return new Pty(command, size, Map.of("PARLOR", path));
    }
}
