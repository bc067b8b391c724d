package parlor.ssh.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.base.Threads;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.option.Option;
import parlor.option.Options;
import parlor.room.Identity;
import parlor.store.files.UserFolders;
import parlor.store.record.Member;
import parlor.store.tables.Moderation;
import parlor.store.write.StoreThread;
import parlor.ui.draw.Columns;

/** The commands of a room's host. They pass through the store, so they work whether or not the room is running. */
record HostCommands(StoreThread storeThread, Map<String, String> environment) {
    private static final Duration FORGETTING_PATIENCE = Duration.ofSeconds(20);

    private static final Option<String> NAME = Option.operand("NAME").required().about("Any of the player's names.");
    private static final Option<Boolean> BANNED = Option.flag("--banned").about("List the banned keys instead.");
    private static final Option<String> BACKUP =
            Option.operand("BACKUP").about("A copy of parlor.db, from which only the names and bans are taken.");
    private static final Option<Boolean> NONE =
            Option.flag("--none").about("Go on with those that could be read. Anyone may then take a lost name.");

    /** A guest has no key. */
    private record Report(String name, @Nullable String key, String doing) {}

    Command addTo(Command serve) {
        return serve.withSubcommand(
                        "who",
                        () -> Command.running("List who is in the room, and what they are doing.", this::who)
                                .taking(BANNED, CommonOptions.JSON)
                                .withExamples("parlor serve who", "parlor serve who --banned --json"))
                .withSubcommand(
                        "ban",
                        () -> Command.running(
                                        "Keep a player's key out of the room, and end their connection.", this::ban)
                                .taking(NAME)
                                .withExamples("parlor serve ban ada"))
                .withSubcommand(
                        "unban",
                        () -> Command.running("Let a banned player in again.", this::unban)
                                .taking(NAME.about("Any of the player's names, or their key's fingerprint."))
                                .withExamples("parlor serve unban ada"))
                .withSubcommand(
                        "forget",
                        () -> Command.running(
                                        "Delete a player from the room, with their games, ratings and names.",
                                        this::forget)
                                .taking(NAME)
                                .withExamples("parlor serve forget ada"))
                .withSubcommand(
                        "restore",
                        () -> Command.running(
                                        "Open a room again after damage has cost it names or bans.", this::restore)
                                .taking(BACKUP, NONE)
                                .withExamples("parlor serve restore parlor-copy.db", "parlor serve restore --none"));
    }

    Path folder() {
        return UserFolders.data(environment)
                .orElseThrow(() ->
                        new BadInputException("there is no folder for the room's data: set HOME or XDG_DATA_HOME"));
    }

    private int who(Options options, Console console) {
        List<Moderation.Presence> people = List.of();
        String elsewhere = " in " + folder() + ". For another folder, set XDG_DATA_HOME.";
        String nobody = "The room is not running" + elsewhere;
        if (options.get(BANNED)) {
            nobody = "Nobody is banned" + elsewhere;
            people = storeThread
                    .readOr(List.<Member>of(), store -> store.moderation().bans())
                    .stream()
                    .map(member -> new Moderation.Presence(member, "banned"))
                    .toList();
        } else if (isRunning()) {
            nobody = "Nobody is in the room";
            people = storeThread.read(store -> store.moderation().present());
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
            String text = Columns.padRight(member.name(), nameWidth + 2)
                    + Columns.padRight(one.doing(), doingWidth + 2)
                    + (key == null ? "guest" : key);
            console.out()
                    .line(CommonOptions.jsonOr(
                            options, new Report(member.name(), key, one.doing()), Columns.harmless(text)));
        }
        return people.isEmpty() && !options.get(CommonOptions.JSON) ? say(console, nobody) : Exit.DONE;
    }

    private int ban(Options options, Console console) {
        String name = options.get(NAME);
        Member player = player(name);
        boolean fresh = storeThread.transaction(store -> store.moderation().ban(player));
        return say(console, (fresh ? "Banned " + name : name + " was banned already") + " (" + player.id() + ")");
    }

    private int unban(Options options, Console console) {
        String name = options.get(NAME);
        String key = name.startsWith("SHA256:") ? name : player(name).id();
        boolean wasBanned = storeThread.transaction(store -> store.moderation().unban(key));
        return say(console, wasBanned ? "Unbanned " + name : name + " was not banned");
    }

    /** A running server has to do it itself, or it would keep the names and write the player back. */
    private int forget(Options options, Console console) {
        String key = player(options.get(NAME)).id();
        storeThread.transaction(store -> store.moderation().orderForgetting(key));
        Stop late = console.clock().stopAfter(FORGETTING_PATIENCE);
        while (storeThread.read(store -> store.moderation().toForget()).contains(key)) {
            Optional<RoomLock> free = RoomLock.tryTake(folder());
            if (free.isPresent()) {
                try (RoomLock lock = free.get()) {
                    lock.describe("forgetting a player");
                    storeThread.transaction(store -> store.forget(key, Identity::fold));
                }
            } else if (late.requested()) {
                throw new UncheckedIOException(
                        "the server does not answer: it forgets the player when it does, or at its next start",
                        new IOException("late"));
            } else {
                Threads.await(() -> Thread.sleep(100));
            }
        }
        return say(console, "Forgot " + options.get(NAME));
    }

    private int restore(Options options, Console console) {
        Optional<String> backup = options.find(BACKUP);
        if (options.get(NONE) == backup.isPresent()) {
            throw new BadInputException("name a backup of parlor.db, or give --none, but not both");
        } else if (storeThread.readOr(true, store -> store.lostTables().isEmpty())) {
            throw new BadInputException("no name or ban is missing in " + folder() + ": start the room as usual");
        }
        // A running server would not learn of the names, and could give one away.
        try (RoomLock lock = RoomLock.take(folder())) {
            lock.describe("restoring names and bans");
            String held = storeThread.transaction(store -> {
                if (backup.isPresent()) {
                    store.lostTables().restoreFrom(Path.of(backup.get()));
                } else {
                    store.lostTables().giveUp();
                }
                return Words.count(store.players().owners().size(), "name") + " and "
                        + Words.count(store.moderation().bans().size(), "ban");
            });
            return say(console, "The room can open again, with " + held + ".");
        }
    }

    /** The player who owns a name. */
    private Member player(String name) {
        if (name.startsWith(Member.GUEST_MARK)) {
            throw new BadInputException("a guest has no key to know them by: keep guests out with --no-guests");
        }
        return storeThread
                .readOr(Optional.<Member>empty(), kept -> kept.players().find(Identity.fold(name)))
                .orElseThrow(() -> new BadInputException("no player is called " + BadInputException.quote(name) + " in "
                        + folder() + ": check the name with 'parlor serve who', or in the server's log"));
    }

    private boolean isRunning() {
        if (storeThread.isEmpty()) {
            return false;
        }
        Optional<RoomLock> free = RoomLock.tryTake(folder());
        free.ifPresent(RoomLock::close);
        return free.isEmpty();
    }

    private static int say(Console console, String line) {
        console.out().line(Columns.harmless(line));
        return Exit.DONE;
    }
}
