package parlor.store.record;

import static java.util.Objects.requireNonNull;

import com.grack.nanojson.JsonArray;
import com.grack.nanojson.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.TreeMap;
import parlor.game.RoundRobin;

/**
 * All that brings a room's tournament back.
 *
 * @param terms the words of each match's terms
 * @param twice whether each pair meets twice
 * @param players its organiser first
 * @param matches the id of each game's match, by the game's index, once that has begun
 * @param lapses when it is cancelled if it has not started, on the room's own clock
 */
public record SavedTournament(
        long id,
        String name,
        List<String> terms,
        boolean twice,
        Phase phase,
        List<Member> players,
        List<RoundRobin.Pairing> games,
        Map<Integer, Long> matches,
        Duration lapses) {

    /** The names are stored. */
    public enum Phase {
        OPEN,
        RUNNING,
        OVER,
        CANCELLED
    }

    public boolean hasEnded() {
        return phase == Phase.OVER || phase == Phase.CANCELLED;
    }

    public List<RoundRobin.Standing> standings() {
        return RoundRobin.standings(players.size(), games);
    }

    /** Nobody, until it is over, or if nobody has scored. */
    public List<Member> winners() {
        return standings().stream()
                .filter(standing -> phase == Phase.OVER && standing.place() == 1 && standing.points() > 0)
                .map(standing -> players.get(standing.player()))
                .toList();
    }

    public SavedTournament with(Phase changed) {
        return new SavedTournament(id, name, terms, twice, changed, players, games, matches, lapses);
    }

    /** It is cancelled if nobody is left. */
    public SavedTournament withPlayers(List<Member> changed) {
        Phase now = changed.isEmpty() ? Phase.CANCELLED : phase;
        return new SavedTournament(id, name, terms, twice, now, List.copyOf(changed), games, matches, lapses);
    }

    /** It is over once every game has a result. */
    public SavedTournament withGames(List<RoundRobin.Pairing> changed) {
        Phase now = changed.stream().allMatch(RoundRobin.Pairing::isPlayed) ? Phase.OVER : Phase.RUNNING;
        return new SavedTournament(id, name, terms, twice, now, players, List.copyOf(changed), matches, lapses);
    }

    public SavedTournament withResult(int game, RoundRobin.Result result) {
        List<RoundRobin.Pairing> changed = new ArrayList<>(games);
        changed.set(game, games.get(game).with(result));
        return withGames(changed);
    }

    /** With no id, the game has yet to begin. */
    public SavedTournament withMatch(int game, OptionalLong match) {
        Map<Integer, Long> changed = new TreeMap<>(matches);
        changed.remove(game);
        match.ifPresent(begun -> changed.put(game, begun));
        return new SavedTournament(id, name, terms, twice, phase, players, games, changed, lapses);
    }

    /** Once it has started, the results of a player who is forgotten stay, without their name. */
    public SavedTournament without(String player) {
        List<Member> rest = new ArrayList<>();
        for (Member member : players) {
            if (!member.id().equals(player)) {
                rest.add(member);
            } else if (phase != Phase.OPEN) {
                rest.add(new Member(Member.GUEST_MARK + rest.size(), Member.FORGOTTEN));
            }
        }
        return withPlayers(rest);
    }

    public JsonObject toJson() {
        JsonArray played = new JsonArray();
        for (RoundRobin.Pairing game : games) {
            played.add(new JsonObject(Map.of(
                    "first",
                    game.first(),
                    "second",
                    game.second(),
                    "result",
                    game.result().name(),
                    "match",
                    matches.getOrDefault(played.size(), 0L))));
        }
        return JsonObject.builder()
                .value("id", id)
                .value("name", name)
                .value("terms", new JsonArray(terms))
                .value("twice", twice)
                .value("phase", phase.name())
                .value("players", new JsonArray(players.stream().map(Member::id).toList()))
                .value("names", new JsonArray(players.stream().map(Member::name).toList()))
                .value("games", played)
                .value("lapses", lapses.toMillis())
                .done();
    }

    /** An object that lacks a field, or pairs a player that it does not have, throws a RuntimeException. */
    public static SavedTournament of(JsonObject fields) {
        List<Member> players = new ArrayList<>();
        for (Object player : fields.getArray("players")) {
            players.add(new Member(
                    (String) player, requireNonNull(fields.getArray("names").getString(players.size()))));
        }
        List<RoundRobin.Pairing> games = new ArrayList<>();
        Map<Integer, Long> matches = new TreeMap<>();
        for (Object listed : fields.getArray("games")) {
            JsonObject game = (JsonObject) listed;
            if (game.getLong("match") > 0) {
                matches.put(games.size(), game.getLong("match"));
            }
            games.add(new RoundRobin.Pairing(
                    Objects.checkIndex(game.getInt("first"), players.size()),
                    Objects.checkIndex(game.getInt("second"), players.size()),
                    RoundRobin.Result.valueOf(game.getString("result"))));
        }
        return new SavedTournament(
                fields.getLong("id"),
                requireNonNull(fields.getString("name")),
                fields.getArray("terms").stream().map(String::valueOf).toList(),
                fields.getBoolean("twice"),
                Phase.valueOf(fields.getString("phase")),
                players,
                games,
                matches,
                Duration.ofMillis(fields.getLong("lapses")));
    }
}
