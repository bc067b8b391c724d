package parlor.store.write;

import static java.util.Objects.requireNonNull;

import com.grack.nanojson.JsonObject;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import parlor.store.record.Member;
import parlor.store.record.SavedGame;
import parlor.store.record.SavedTournament;
import parlor.store.tables.Players;
import parlor.store.tables.StoredChallenges;

/** A change as a line of JSON, for the files of {@link UnsavedFiles}. */
final class ChangeJson {
    private ChangeJson() {}

    static JsonObject of(Change change) {
        if (change instanceof Change.OfGame game) {
            JsonObject fields = line("game", new Member(game.player(), ""));
            fields.putAll(SavedJson.of(game.game()));
            fields.putAll(Map.of("writer", game.writer(), "id", game.id().orElse(0)));
            return fields;
        } else if (change instanceof Change.GameDropped dropped) {
            return with(line("dropped", new Member(dropped.player(), "")), Map.of("writer", dropped.writer()));
        } else if (change instanceof Change.OfMatch match) {
            return with(SavedJson.of(match.match()), Map.of("kind", "match"));
        } else if (change instanceof Change.MatchSetAside aside) {
            return new JsonObject(Map.of("kind", "set aside", "id", aside.id()));
        } else if (change instanceof Change.Uptime uptime) {
            return new JsonObject(
                    Map.of("kind", "uptime", "millis", uptime.now().toMillis()));
        } else if (change instanceof Change.OfChallenge stored) {
            StoredChallenges.Row row = stored.challenge();
            return with(
                    line("challenge", row.challenger()),
                    Map.of(
                            "id", row.id(),
                            "rival", row.rival().map(Member::id).orElse(""),
                            "terms", row.terms(),
                            "due", row.due().toMillis(),
                            "waiting", stored.waiting()));
        } else if (change instanceof Change.OfTournament held) {
            return with(held.tournament().toJson(), Map.of("kind", "tournament"));
        } else if (change instanceof Change.OfLogin login) {
            return with(
                    line("login", new Member(login.player(), "")),
                    Map.of("key", login.fingerprint(), "time", login.time().getEpochSecond(), "first", login.first()));
        } else if (change instanceof Change.OfName name) {
            return with(line("name", name.member()), Map.of("folded", name.folded()));
        } else if (change instanceof Change.OfProfile own) {
            return with(
                    line("profile", own.member()),
                    Map.of(
                            "settings",
                            own.profile().settings(),
                            "hidden",
                            own.profile().hidden()));
        }
        Change.OfMute mute = (Change.OfMute) change;
        return with(line("mute", mute.member()), Map.of("other", mute.other(), "muted", mute.muted()));
    }

    /** A line that lacks a field throws a RuntimeException. */
    static Change read(JsonObject line) {
        return switch (line.getString("kind")) {
            case "game" -> game(line, text(line, "writer"), SavedJson.game(line));
            case "dropped" -> new Change.GameDropped(text(line, "player"), text(line, "writer"));
            case "match" -> new Change.OfMatch(SavedJson.match(line));
            case "set aside" -> new Change.MatchSetAside(line.getLong("id"));
            case "uptime" -> new Change.Uptime(Duration.ofMillis(line.getLong("millis")));
            case "challenge" ->
                new Change.OfChallenge(
                        new StoredChallenges.Row(
                                line.getLong("id"),
                                member(line),
                                Optional.of(text(line, "rival"))
                                        .filter(rival -> !rival.isEmpty())
                                        .map(rival -> new Member(rival, "")),
                                SavedJson.strings(line, "terms"),
                                Duration.ofMillis(line.getLong("due"))),
                        line.getBoolean("waiting"));
            case "tournament" -> new Change.OfTournament(SavedTournament.of(line));
            case "login" ->
                new Change.OfLogin(
                        text(line, "player"),
                        text(line, "key"),
                        Instant.ofEpochSecond(line.getLong("time")),
                        line.getBoolean("first"));
            case "name" -> new Change.OfName(member(line), text(line, "folded"));
            case "profile" ->
                new Change.OfProfile(
                        member(line), new Players.Profile(text(line, "settings"), line.getBoolean("hidden")));
            case "mute" -> new Change.OfMute(member(line), text(line, "other"), line.getBoolean("muted"));
            default -> throw new IllegalArgumentException("no such kind of change");
        };
    }

    /** In version 1 a line is a whole match, or a game with only the lines that its log has gained since its last line. */
    static Change readVersion1(JsonObject line, Map<String, String> logsSoFar) {
        if (line.has("match")) {
            return new Change.OfMatch(SavedJson.match(line));
        }
        SavedGame part = SavedJson.game(line);
        String writer = line.getLong("begun") + " " + line.getInt("number") + " " + part.seed();
        return game(
                line, writer, part.withLog(logsSoFar.merge(writer, part.log().toString(), String::concat)));
    }

    /** Whoever played it has gone, so it is the last of its sitting. */
    private static Change game(JsonObject line, String writer, SavedGame game) {
        long id = line.getLong("id");
        return new Change.OfGame(
                text(line, "player"), writer, id == 0 ? OptionalLong.empty() : OptionalLong.of(id), game, true);
    }

    private static JsonObject line(String kind, Member member) {
        return new JsonObject(Map.of("kind", kind, "player", member.id(), "name", member.name()));
    }

    private static JsonObject with(JsonObject line, Map<String, Object> more) {
        line.putAll(more);
        return line;
    }

    private static Member member(JsonObject line) {
        return new Member(text(line, "player"), text(line, "name"));
    }

    private static String text(JsonObject line, String name) {
        return requireNonNull(line.getString(name));
    }
}
