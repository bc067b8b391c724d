package parlor.ssh;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlor.cli.Console;
import parlor.cli.ConsoleCommand;
import parlor.cli.Exit;
import parlor.cli.JsonOption;
import parlor.store.Member;
import parlor.store.Moderation;
import parlor.ui.Columns;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "who",
        description = "List who is in the room, and what they are doing.",
        footer = {"", "Examples:", "  parlor serve who", "  parlor serve who --banned --json"})
final class WhoCommand implements ConsoleCommand {
    @Option(names = "--banned", description = "List the banned keys instead.")
    private boolean banned;

    @Mixin
    private final JsonOption json = new JsonOption();

    @picocli.CommandLine.ParentCommand
    private @Nullable ServeCommand parent;

    /** A guest has no key. */
    private record Report(String name, @Nullable String key, String doing) {}

    @Override
    public int run(Console console) {
        ServeCommand serve = requireNonNull(parent);
        boolean open = !banned && isOpen(serve);
        List<Moderation.Presence> people = List.of();
        if (banned) {
            people = serve
                    .storeThread()
                    .readOr(List.<Member>of(), store -> store.moderation().bans())
                    .stream()
                    .map(member -> new Moderation.Presence(member, "banned"))
                    .toList();
        } else if (open) {
            people = serve.storeThread().read(store -> store.moderation().present());
        }
        int nameWidth = people.stream()
                .mapToInt(one -> Columns.of(one.member().name()))
                .max()
                .orElse(0);
        int doingWidth =
                people.stream().mapToInt(one -> Columns.of(one.doing())).max().orElse(0);
        for (Moderation.Presence one : people) {
            Member member = one.member();
            String key = member.isGuest() ? null : member.id();
            console.out()
                    .line(json.choose(
                            new Report(member.name(), key, one.doing()),
                            Columns.harmless(Columns.padRight(member.name(), nameWidth + 2)
                                    + Columns.padRight(one.doing(), doingWidth + 2)
                                    + (key == null ? "guest" : key))));
        }
        if (people.isEmpty() && !json.wanted()) {
            console.out().line(Columns.harmless(nobody(open, serve.folder())));
        }
        return Exit.DONE;
    }

    private String nobody(boolean open, Path folder) {
        if (open) {
            return "Nobody is in the room";
        }
        return (banned ? "Nobody is banned in " : "The room is not running in ") + folder
                + ". For another folder, set XDG_DATA_HOME.";
    }

    private static boolean isOpen(ServeCommand serve) {
        if (serve.storeThread().isEmpty()) {
            return false;
        }
        Optional<RoomLock> free = RoomLock.tryTake(serve.folder());
        free.ifPresent(RoomLock::close);
        return free.isEmpty();
    }
}
