package parlor.tictactoe.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;

/** PlayOK's text: lines of facts in brackets, and then numbered pairs of moves. The site plays to exactly five, with a swap. */
final class PlayOk {
    private static final Pattern FACT = Pattern.compile("\\[(\\w++)\\s++\"(.*)\"\\]");
    private static final Pattern SWAP = Pattern.compile("(?i).*\\d\\.\\s*+([a-z]\\d{1,2}\\s++)?(white|black)\\b.*");
    private static final Map<String, Outcome> RESULTS =
            Map.of("1-0", Outcome.WON, "0-1", Outcome.LOST, "1/2-1/2", Outcome.DRAW, "*", Outcome.UNFINISHED);

    /** Twice what the moves of a full board need. */
    private static final int LONGEST_LINE = 4000;

    private PlayOk() {}

    static List<Supplier<WrittenGame>> games(String text) {
        if (text.lines()
                .noneMatch(line -> line.strip().startsWith("[Black \"")
                        || (line.length() < LONGEST_LINE && SWAP.matcher(line).matches() && MoveText.begins(line)))) {
            return List.of();
        }
        List<Supplier<WrittenGame>> games = new ArrayList<>();
        Map<String, String> facts = new HashMap<>();
        List<String> words = new ArrayList<>();
        Iterator<String> lines = (text + "\n[End \"\"]").lines().iterator();
        while (lines.hasNext()) {
            String line = lines.next().strip();
            Matcher fact = FACT.matcher(line);
            if (fact.matches()) {
                if (!words.isEmpty()) {
                    Map<String, String> known = Map.copyOf(facts);
                    List<String> moves = List.copyOf(words);
                    games.add(() -> read(known, moves));
                    facts.clear();
                    words.clear();
                }
                facts.put(fact.group(1), fact.group(2));
            } else if (line.startsWith("1.")
                    || (!words.isEmpty() && !line.isEmpty() && !RESULTS.containsKey(words.get(words.size() - 1)))) {
                words.addAll(Words.between(line.toLowerCase(Locale.ROOT)
                        .replaceAll("\\d++\\.", " ")
                        .strip()));
            }
        }
        return games;
    }

    /** Its two columns, its names and its result are the players', who may have changed colours. */
    private static WrittenGame read(Map<String, String> facts, List<String> words) {
        List<Cell> cells = new ArrayList<>();
        Outcome result = RESULTS.getOrDefault(facts.getOrDefault("Result", ""), Outcome.UNFINISHED);
        boolean swapped = false;
        for (int index = 0; index < words.size(); index++) {
            String word = words.get(index);
            if (word.equals("black") || word.equals("white")) {
                swapped = (index % 2 == 0) != word.equals("black");
            } else if (RESULTS.containsKey(word)) {
                result = RESULTS.get(word);
            } else if (!word.equals("--") && !word.isEmpty()) {
                cells.add(Notation.cell(word));
            }
        }
        List<String> names = List.of(
                facts.getOrDefault(swapped ? "White" : "Black", ""),
                facts.getOrDefault(swapped ? "Black" : "White", ""));
        return new WrittenGame(
                TicTacToeRules.GOMOKU_SIZE,
                Optional.of(Rule.EXACT),
                WrittenGame.untimed(cells),
                names,
                swapped ? forTheRival(result) : result);
    }

    private static Outcome forTheRival(Outcome result) {
        return switch (result) {
            case WON -> Outcome.LOST;
            case LOST -> Outcome.WON;
            default -> result;
        };
    }
}
