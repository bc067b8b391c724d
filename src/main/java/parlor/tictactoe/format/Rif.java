package parlor.tictactoe.format;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlor.game.Outcome;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;

/** The database of renju.net: XML with its rules and players, and each game's moves as a list. */
final class Rif {
    private static final Pattern GAME =
            Pattern.compile("<game(\\s[^<>]*+)?>\\s*+(?:<(?!move|game)[^<]*+)*+<move>([^<]*+)</move>");

    private static final Pattern NUMBERED_CHARACTER = Pattern.compile("&#(x|(?=\\d+;))(\\p{XDigit}{1,5});");

    private Rif() {}

    static List<Supplier<WrittenGame>> games(String text) {
        return GAME.matcher(text)
                .results()
                .<Supplier<WrittenGame>>map(game -> () -> read(text, String.valueOf(game.group(1)), game.group(2)))
                .toList();
    }

    private static WrittenGame read(String text, String game, String moves) {
        List<WrittenGame.Stone> stones = MoveText.read(List.of(moves.replaceAll("\\s+", " ")))
                .map(WrittenGame::stones)
                .orElse(List.of());
        List<String> names = Stream.of("black", "white")
                .map(side -> element(text, "player", attribute(game, side)))
                .map(player -> (attribute(player, "name") + " " + attribute(player, "surname")).strip())
                .toList();
        Outcome result = Map.of("1", Outcome.WON, "0", Outcome.LOST, "0.5", Outcome.DRAW)
                .getOrDefault(attribute(game, "bresult"), Outcome.UNFINISHED);
        // The site's gomoku is played to exactly five. Its rule 1 is renju's own, and a game cut out of it has no list
        // of rules.
        String number = attribute(game, "rule");
        String rule = element(text, "rule", number);
        Optional<Rule> known = Optional.empty();
        if (attribute(rule, "category").equals("2") || attribute(rule, "name").matches("(?i).*gomoku.*")) {
            known = Optional.of(Rule.EXACT);
        } else if (!rule.isEmpty() || number.equals("1")) {
            known = Optional.of(Rule.RENJU);
        }
        return new WrittenGame(TicTacToeRules.GOMOKU_SIZE, known, stones, names, result);
    }

    /** The attributes of the element of that kind and id, or "". */
    private static String element(String text, String kind, String id) {
        return Pattern.compile("<" + kind + "(\\s[^<>]*+)>")
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .filter(found -> attribute(found, "id").equals(id))
                .findFirst()
                .orElse("");
    }

    private static String attribute(String attributes, String name) {
        Matcher value =
                Pattern.compile("\\s" + name + "\\s*+=\\s*+([\"'])(.*?)\\1").matcher(attributes);
        return value.find() ? decoded(value.group(2)) : "";
    }

    private static String decoded(String value) {
        return NUMBERED_CHARACTER
                .matcher(value)
                .replaceAll(found -> Matcher.quoteReplacement(Character.toString(
                        Integer.parseInt(found.group(2), found.group(1).isEmpty() ? 10 : 16))))
                .replace("&apos;", "'")
                .replace("&quot;", "\"")
                .replace("&amp;", "&");
    }
}
