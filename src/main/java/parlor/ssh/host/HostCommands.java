package parlor.ssh.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.base.Threads;
import parlor.base.Words;
import parlor.cli.Action;
import parlor.cli.Command;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.PlayMode;
import parlor.option.Option;
import parlor.option.Options;
import parlor.room.Identity;
import parlor.ssh.login.KeysFile;
import parlor.store.record.Member;
import parlor.store.tables.MatchResults;
import parlor.store.tables.Moderation;
import parlor.store.tables.PlayerKeys;
import parlor.store.tables.Store;
import parlor.store.write.StoreThread;

/** The host's commands that change what a room holds. */
record HostCommands(HostRoom room) {
    private static final Duration FORGETTING_PATIENCE = Duration.ofSeconds(20);
    private static final Option<String> NAME = HostRoom.NAME;
    private static final Option<String> KEY_FILE =
            Option.operand("KEYFILE").required().about("A file with one public key, such as id_ed25519.pub.");
    private static final Option<String> FINGERPRINT =
            Option.operand("FINGERPRINT").required().about("As 'serve players' lists it.");
    private static final Option<Integer> MATCH =
            Option.whole("MATCH", "MATCH", 1, Integer.MAX_VALUE).required().about("Its number, from 'serve results'.");
    private static final Option<Boolean> YES = Option.flag("--yes").about("Do not ask first.");
    private static final Option<String> BACKUP =
            Option.operand("BACKUP").about("A copy of parlor.db, from which only the names, keys and bans are taken.");
    private static final Option<Boolean> NONE =
            Option.flag("--none").about("Go on with those that could be read. Anyone may then take a lost name.");

    Command addTo(Command serve) {
        return serve.withSubcommand(
                        "kick",
                        () -> Command.running(
                                        "End the connection of a guest or a player, who may come again.", this::kick)
                                .taking(NAME.about("As 'serve who' lists it."))
                                .withExamples("parlor serve kick bob"))
                .withSubcommand(
                        "ban",
                        () -> Command.running(
                                        "Keep all of a player's keys out of the room, and end their connections.",
                                        this::ban)
                                .taking(NAME)
                                .withExamples("parlor serve ban ada"))
                .withSubcommand(
                        "unban",
                        () -> Command.running("Let a banned player in again.", this::unban)
                                .taking(NAME.about(
                                        "Any of the player's names, or the fingerprint of any of their keys."))
                                .withExamples("parlor serve unban ada"))
                .withSubcommand(
                        "link",
                        () -> Command.running("Give a player another key, as when they have lost theirs.", this::link)
                                .taking(NAME, KEY_FILE)
                                .withExamples("parlor serve link ada id_ed25519.pub"))
                .withSubcommand(
                        "unlink",
                        () -> Command.running("Take a key from its player, and end its connections.", this::unlink)
                                .taking(FINGERPRINT)
                                .withExamples("parlor serve unlink SHA256:uNiVztksCsDhcc0u9e8BujQXVUpKZIDTMczCvj3tD2s"))
                .withSubcommand(
                        "void",
                        () -> Command.running("Take back what a match did to the ratings.", this::makeVoid)
                                .taking(MATCH)
                                .withExamples("parlor serve void 12"))
                .withSubcommand(
                        "forget",
                        () -> Command.of(
                                        "Delete a player from the room, with their games, ratings and names.",
                                        (options, mode) -> new Action.Run(
                                                console -> forget(options, console, mode.get() == PlayMode.SCREEN)))
                                .taking(NAME, YES)
                                .withExamples("parlor serve forget ada"))
                .withSubcommand(
                        "restore",
                        () -> Command.running(
                                        "Open a room again after damage has cost it names, keys or bans.",
                                        this::restore)
                                .taking(BACKUP, NONE)
                                .withExamples("parlor serve restore parlor-copy.db", "parlor serve restore --none"));
    }

    private int kick(Options options, Console console) {
        String name = Identity.fold(options.get(NAME));
        List<Moderation.Presence> present = room.isRunning()
                ? room.storeThread().read(store -> store.moderation().present())
                : List.of();
        Member member = present.stream()
                .map(Moderation.Presence::member)
                .filter(one -> List.of(name, Member.GUEST_MARK + name).contains(Identity.fold(one.name())))
                .min(Comparator.comparing(Member::isGuest))
                .orElseThrow(() -> new BadInputException("nobody in the room is called "
                        + BadInputException.quote(options.get(NAME)) + ": see 'parlor serve who'"));
        room.change(store -> true, Moderation.Order.Kind.KICK, member.id(), console.clock());
        return HostRoom.say(console, "Put out " + member.name());
    }

    private int ban(Options options, Console console) {
        String name = options.get(NAME);
        Member player = room.player(name);
        boolean fresh =
                room.storeThread().transaction(store -> store.moderation().ban(player));
        List<String> keys = room.storeThread().read(store -> store.keys().of(player.id())).stream()
                .map(PlayerKeys.Row::fingerprint)
                .toList();
        return HostRoom.say(
                console,
                (fresh ? "Banned " + name : name + " was banned already") + " (" + String.join(", ", keys) + ")");
    }

    private int unban(Options options, Console console) {
        String name = options.get(NAME);
        String player = name.startsWith("SHA256:")
                ? ownerOf(name).orElse(name)
                : room.player(name).id();
        boolean wasBanned = changeKeysOrRatings(store -> store.moderation().unban(player), console);
        return HostRoom.say(console, wasBanned ? "Unbanned " + name : name + " was not banned");
    }

    private int link(Options options, Console console) {
        Member player = room.player(options.get(NAME));
        KeysFile file = console.files().read(options.get(KEY_FILE), KeysFile.MAX_BYTES, KeysFile::parse);
        if (file.problem().isPresent() || file.fingerprints().size() != 1) {
            throw new BadInputException(BadInputException.quote(options.get(KEY_FILE)) + ": "
                    + file.problem()
                            .orElse("it has " + Words.count(file.fingerprints().size(), "key")
                                    + ": give a file with the one public key"));
        }
        String key = file.fingerprints().iterator().next();
        changeKeysOrRatings(store -> store.keys().link(player.id(), key, Instant.now()), console);
        return HostRoom.say(console, "Linked " + key + " to " + player.name());
    }

    private int unlink(Options options, Console console) {
        String key = options.get(FINGERPRINT);
        String player = ownerOf(key)
                .orElseThrow(() -> new BadInputException("no player has the key " + BadInputException.quote(key)
                        + ": copy one from 'parlor serve players'"));
        changeKeysOrRatings(store -> store.keys().unlink(player, key), console);
        return HostRoom.say(console, "Unlinked " + key);
    }

    private int makeVoid(Options options, Console console) {
        int match = options.get(MATCH);
        if (room.storeThread().isEmpty()) {
            throw new BadInputException(
                    "there is no room in " + room.folder() + ": for another folder, set XDG_DATA_HOME");
        }
        MatchResults.Row result =
                changeKeysOrRatings(store -> store.matchResults().makeVoid(match), console);
        return HostRoom.say(console, "Match " + match + " is void. Taken back: " + HostLists.sides(result));
    }

    /** A running server has to do it itself, or it would keep the names and write the player back. */
    private int forget(Options options, Console console, boolean onTerminal) {
        Member member = room.player(options.get(NAME));
        if (onTerminal
                && !options.get(YES)
                && !console.confirm("Delete " + member.name() + " with all of their games and ratings, for good?")) {
            HostRoom.say(console, "Nothing was deleted");
            return Exit.FAILURE;
        }
        String player = member.id();
        StoreThread storeThread = room.storeThread();
        storeThread.transaction(store -> store.moderation().orderForgetting(player));
        Stop late = console.clock().stopAfter(FORGETTING_PATIENCE);
        while (storeThread.read(store -> store.moderation().toForget()).contains(player)) {
            Optional<RoomLock> free = RoomLock.tryTake(room.folder());
            if (free.isPresent()) {
                try (RoomLock lock = free.get()) {
                    lock.describe("forgetting a player");
                    storeThread.transaction(store -> store.forget(player, Identity::fold));
                }
            } else if (late.requested()) {
                throw new UncheckedIOException(
                        "the server does not answer: it forgets the player when it does, or at its next start",
                        new IOException("late"));
            } else {
                Threads.await(() -> Thread.sleep(100));
            }
        }
        return HostRoom.say(console, "Forgot " + options.get(NAME));
    }

    private int restore(Options options, Console console) {
        Optional<String> backup = options.find(BACKUP);
        if (options.get(NONE) == backup.isPresent()) {
            throw new BadInputException("name a backup of parlor.db, or give --none, but not both");
        } else if (room.storeThread().readOr(true, store -> store.lostTables().isEmpty())) {
            throw new BadInputException("no name or ban is missing in " + room.folder() + ": start the room as usual");
        }
        // A running server would not learn of the names, and could give one away.
        try (RoomLock lock = RoomLock.take(room.folder())) {
            lock.describe("restoring names and bans");
            String held = room.storeThread().transaction(store -> {
                if (backup.isPresent()) {
                    store.lostTables().restoreFrom(Path.of(backup.get()));
                } else {
                    store.lostTables().giveUp();
                }
                return Words.count(store.players().owners().size(), "name") + " and "
                        + Words.count(store.moderation().bans().size(), "ban");
            });
            return HostRoom.say(console, "The room can open again, with " + held + ".");
        }
    }

    private Optional<String> ownerOf(String key) {
        return room.storeThread().readOr(Optional.empty(), store -> store.keys().ownerOf(key));
    }

    private <T> T changeKeysOrRatings(Function<Store, T> change, Console console) {
        return room.change(change, Moderation.Order.Kind.READ_AGAIN, "", console.clock());
    }
}
