package parlor.store.write;

import com.grack.nanojson.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import parlor.game.Outcome;
import parlor.play.GameKey;
import parlor.play.Score;
import parlor.store.record.Ending;
import parlor.store.record.GameSummary;
import parlor.store.record.Member;
import parlor.store.record.SavedGame;
import parlor.store.record.SavedMatch;

/** Games and matches as JSON, for {@link ChangeJson}. */
final class SavedJson {
    private SavedJson() {}

    static JsonObject of(SavedGame game) {
        GameSummary summary = game.summary();
        return JsonObject.builder()
                .value("words", summary.words())
                .value("setting", summary.key().setting())
                .value("day", summary.key().day())
                .value("known", summary.key().known())
                .value("seat", summary.seat())
                .value("outcome", summary.outcome().name())
                .value("moves", summary.moves())
                .value("elapsed", summary.elapsed().toMillis())
                .value("helped", summary.helped())
                .value("matchup", summary.matchup())
                .value("givenUp", summary.givenUp())
                .value("millis", summary.score().millis())
                .value("points", summary.score().points())
                .value("measures", summary.score().measures())
                .value("seed", Long.toString(game.seed()))
                .value("files", game.files())
                .value("log", game.log().toString())
                .value("pending", game.pending())
                .done();
    }

    static SavedGame game(JsonObject line) {
        GameKey key = new GameKey(
                strings(line, "words"), line.getString("setting"), line.getString("day"), line.getBoolean("known"));
        Map<String, Double> measures = new TreeMap<>();
        line.getObject("measures").forEach((name, value) -> measures.put(name, ((Number) value).doubleValue()));
        Map<String, String> files = new HashMap<>();
        line.getObject("files").forEach((name, content) -> files.put(name, String.valueOf(content)));
        GameSummary summary = new GameSummary(
                key,
                line.getInt("seat"),
                Outcome.valueOf(line.getString("outcome")),
                line.getInt("moves"),
                Duration.ofMillis(line.getLong("elapsed")),
                line.getBoolean("helped"),
                new Score(line.getLong("millis"), line.getLong("points"), measures),
                line.getString("matchup", ""),
                line.getBoolean("givenUp", false));
        return new SavedGame(
                summary,
                Long.parseLong(line.getString("seed")),
                files,
                line.getString("log"),
                line.getString("pending"));
    }

    static JsonObject of(SavedMatch match) {
        List<JsonObject> sides = new ArrayList<>();
        for (SavedMatch.Side side : match.sides()) {
            JsonObject fields = JsonObject.builder()
                    .value("player", side.member().id())
                    .value("name", side.member().name())
                    .value("outcome", side.outcome().name())
                    .value("left", side.left())
                    .value("seen", side.seen())
                    .value("offersDraw", side.offer() == SavedMatch.Offer.DRAW)
                    .value("asksTakeback", side.offer() == SavedMatch.Offer.TAKEBACK)
                    .value("cameBack", side.cameBack())
                    .done();
            Optional.ofNullable(match.games().get(sides.size())).ifPresent(game -> fields.put("game", of(game)));
            sides.add(fields);
        }
        return JsonObject.builder()
                .value("match", match.id())
                .value("terms", match.terms())
                .value("words", match.words())
                .value("seed", Long.toString(match.seed()))
                .value("saved", match.savedAt().toMillis())
                .value("due", match.due().toMillis())
                .value("turn", match.turn().orElse(-1))
                .value("rated", match.rated())
                .value("ending", match.ending().name())
                .value("chat", match.chatText())
                .value("sides", sides)
                .done();
    }

    static SavedMatch match(JsonObject line) {
        List<SavedMatch.Side> sides = new ArrayList<>();
        Map<Integer, SavedGame> games = new HashMap<>();
        for (int seat = 0; seat < line.getArray("sides").size(); seat++) {
            JsonObject side = line.getArray("sides").getObject(seat);
            sides.add(new SavedMatch.Side(
                    new Member(side.getString("player"), side.getString("name")),
                    Outcome.valueOf(side.getString("outcome")),
                    side.getBoolean("left"),
                    side.getBoolean("seen"),
                    offer(side),
                    side.getBoolean("cameBack"),
                    Optional.empty()));
            if (side.has("game")) {
                games.put(seat, game(side.getObject("game")));
            }
        }
        return new SavedMatch(
                        line.getLong("match"),
                        strings(line, "terms"),
                        strings(line, "words"),
                        Long.parseLong(line.getString("seed")),
                        Duration.ofMillis(line.getLong("saved")),
                        Duration.ofMillis(line.getLong("due")),
                        line.getInt("turn") < 0 ? OptionalInt.empty() : OptionalInt.of(line.getInt("turn")),
                        Ending.valueOf(line.getString("ending")),
                        line.getBoolean("rated", true),
                        sides,
                        Map.of(),
                        List.of())
                .with(games, line.getString("chat"));
    }

    static List<String> strings(JsonObject object, String name) {
        return object.getArray(name).stream().map(String::valueOf).toList();
    }

    private static SavedMatch.Offer offer(JsonObject side) {
        if (side.getBoolean("offersDraw")) {
            return SavedMatch.Offer.DRAW;
        }
        return side.getBoolean("asksTakeback") ? SavedMatch.Offer.TAKEBACK : SavedMatch.Offer.NONE;
    }
}
