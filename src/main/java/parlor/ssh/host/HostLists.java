package parlor.ssh.host;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.game.Outcome;
import parlor.option.Option;
import parlor.option.Options;
import parlor.store.record.Member;
import parlor.store.tables.MatchResults;
import parlor.store.tables.Moderation;
import parlor.store.tables.PlayerKeys;
import parlor.store.tables.Store;
import parlor.ui.draw.Columns;

/** The host's commands that list what a room holds. */
record HostLists(HostRoom room) {
    private static final int RESULTS_AT_ONCE = 1000;
    private static final Option<Boolean> BANNED = Option.flag("--banned").about("List the banned players instead.");
    private static final Option<Instant> SINCE = Option.of("--since", "TIME", HostLists::time, Instant::toString)
            .orElse(Instant.EPOCH)
            .about("Only from this time on: a date, a date and time, or an age such as 2h or 7d.");

    /** A guest has no key. */
    private record Presence(String name, @Nullable String key, String doing) {}

    private record Player(
            String name, List<String> keys, @Nullable String lastSeen, boolean banned) {}

    private record Result(
            long match,
            String ended,
            String game,
            List<String> options,
            String ending,
            boolean rated,
            boolean voided,
            List<Side> players) {}

    private record Side(
            String name, String outcome, @Nullable Long gain) {}

    Command addTo(Command serve) {
        return serve.withSubcommand(
                        "who",
                        () -> Command.running("List who is in the room, and what they are doing.", this::who)
                                .taking(BANNED, CommonOptions.JSON)
                                .withExamples("parlor serve who", "parlor serve who --banned --json"))
                .withSubcommand(
                        "players",
                        () -> Command.running("List every player, with their keys.", this::players)
                                .taking(CommonOptions.JSON)
                                .withExamples("parlor serve players"))
                .withSubcommand(
                        "results",
                        () -> Command.running("List the results of matches, with their numbers.", this::results)
                                .taking(SINCE, CommonOptions.JSON)
                                .withExamples(
                                        "parlor serve results --since 7d",
                                        "parlor serve results --since 2026-03-01 --json"));
    }

    /** Such as "ada won +162, ben lost -162". */
    static String sides(MatchResults.Row result) {
        return result.sides().stream()
                .map(side -> side.member().name() + " "
                        + (side.outcome() == Outcome.DRAW ? "drew" : Words.of(side.outcome()))
                        + (side.gain().isPresent()
                                ? String.format(
                                        Locale.ROOT,
                                        " %+d",
                                        Math.round(side.gain().getAsDouble()))
                                : ""))
                .collect(Collectors.joining(", "));
    }

    private int who(Options options, Console console) {
        boolean banned = options.get(BANNED);
        boolean running = !banned && room.isRunning();
        List<Presence> people = room.storeThread().readOr(List.of(), store -> {
            List<Moderation.Presence> listed = running ? store.moderation().present() : List.of();
            if (banned) {
                listed = store.moderation().bans().stream()
                        .map(member -> new Moderation.Presence(member, "banned"))
                        .toList();
            }
            return listed.stream()
                    .map(one -> new Presence(one.member().name(), newestKey(store, one.member()), one.doing()))
                    .toList();
        });
        int nameWidth =
                people.stream().mapToInt(one -> Columns.of(one.name())).max().orElse(0);
        int doingWidth =
                people.stream().mapToInt(one -> Columns.of(one.doing())).max().orElse(0);
        for (Presence one : people) {
            String text = Columns.padRight(one.name(), nameWidth + 2)
                    + Columns.padRight(one.doing(), doingWidth + 2)
                    + Objects.requireNonNullElse(one.key(), "guest");
            console.out().line(CommonOptions.jsonOr(options, one, Columns.harmless(text)));
        }
        if (running) {
            return sayIfNone(people.isEmpty(), "Nobody is in the room", options, console);
        }
        return sayIfNone(
                people.isEmpty(),
                (banned ? "Nobody is banned" : "The room is not running") + elsewhere(),
                options,
                console);
    }

    private int players(Options options, Console console) {
        List<Player> players = room.storeThread().readOr(List.of(), HostLists::readPlayers);
        int nameWidth =
                players.stream().mapToInt(one -> Columns.of(one.name())).max().orElse(0);
        for (Player one : players) {
            String seen = one.lastSeen() == null
                    ? ""
                    : LocalDate.ofInstant(Instant.parse(one.lastSeen()), ZoneId.systemDefault())
                            .toString();
            String text = Columns.padRight(one.name(), nameWidth + 2)
                    + Columns.padRight(one.banned() ? "banned" : seen, 12)
                    + String.join(" ", one.keys());
            console.out().line(CommonOptions.jsonOr(options, one, Columns.harmless(text)));
        }
        return sayIfNone(players.isEmpty(), "No player has come to the room" + elsewhere(), options, console);
    }

    private static List<Player> readPlayers(Store store) {
        Set<String> banned = store.moderation().bans().stream().map(Member::id).collect(Collectors.toSet());
        Map<String, List<PlayerKeys.Row>> keys =
                store.keys().all().stream().collect(Collectors.groupingBy(PlayerKeys.Row::player));
        List<Player> players = new ArrayList<>();
        for (Member member : store.players().all()) {
            List<PlayerKeys.Row> own = keys.getOrDefault(member.id(), List.of());
            String seen = own.stream()
                    .flatMap(key -> key.used().stream())
                    .max(Instant::compareTo)
                    .map(Instant::toString)
                    .orElse(null);
            players.add(new Player(
                    member.name(),
                    own.stream().map(PlayerKeys.Row::fingerprint).toList(),
                    seen,
                    banned.contains(member.id())));
        }
        players.sort(Comparator.comparing(Player::name, String.CASE_INSENSITIVE_ORDER));
        return players;
    }

    private int results(Options options, Console console) {
        Instant since = options.get(SINCE);
        long last = 0;
        while (true) {
            long after = last;
            List<MatchResults.Row> page = room.storeThread()
                    .readOr(List.of(), store -> store.matchResults().since(since, after, RESULTS_AT_ONCE));
            if (page.isEmpty()) {
                return sayIfNone(
                        last == 0,
                        "There is no result" + (options.hasAny(SINCE) ? " since then" : elsewhere()),
                        options,
                        console);
            }
            page.forEach(result -> print(result, options, console));
            last = page.get(page.size() - 1).match();
        }
    }

    private static void print(MatchResults.Row result, Options options, Console console) {
        List<Side> sides = result.sides().stream()
                .map(side -> new Side(
                        side.member().name(),
                        Words.of(side.outcome()),
                        side.gain().isPresent()
                                ? Long.valueOf(Math.round(side.gain().getAsDouble()))
                                : null))
                .toList();
        boolean rated = sides.stream().anyMatch(side -> side.gain() != null);
        List<String> terms = result.terms();
        Result report = new Result(
                result.match(),
                result.ended().toString(),
                terms.get(0),
                terms.subList(1, terms.size()),
                Words.of(result.ending()),
                rated,
                result.isVoid(),
                sides);
        String when = result.ended()
                .atZone(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT));
        String text = Columns.padLeft(Long.toString(result.match()), 5) + "  " + when + "  "
                + Columns.padRight(terms.get(0), 11) + sides(result) + (rated ? "" : " (unrated)")
                + (result.isVoid() ? " (void)" : "");
        console.out().line(CommonOptions.jsonOr(options, report, Columns.harmless(text)));
    }

    private static @Nullable String newestKey(Store store, Member member) {
        if (member.isGuest()) {
            return null;
        }
        return store.keys().of(member.id()).stream()
                .map(PlayerKeys.Row::fingerprint)
                .findFirst()
                .orElse(member.id());
    }

    /** A time without a zone is this machine's. */
    private static Instant time(String text) {
        String typed = text.strip().toUpperCase(Locale.ROOT).replace(' ', 'T');
        try {
            if (typed.matches("\\d{1,5}[MHD]")) {
                return Instant.now().minus(Duration.parse((typed.endsWith("D") ? "P" : "PT") + typed));
            } else if (!typed.contains("T")) {
                return LocalDate.parse(typed)
                        .atStartOfDay(ZoneId.systemDefault())
                        .toInstant();
            }
            return DateTimeFormatter.ISO_DATE_TIME
                    .withZone(ZoneId.systemDefault())
                    .parse(typed, Instant::from);
        } catch (DateTimeException wrong) {
            throw new BadInputException("--since must be like 2026-03-01, 2026-03-01T18:30, 30m, 2h or 7d, not "
                    + BadInputException.quote(text));
        }
    }

    private String elsewhere() {
        return " in " + room.folder() + ". For another folder, set XDG_DATA_HOME.";
    }

    private static int sayIfNone(boolean none, String line, Options options, Console console) {
        return none && !options.get(CommonOptions.JSON) ? HostRoom.say(console, line) : Exit.DONE;
    }
}
