package parlor.play;

import java.util.List;
import parlor.option.Invocation;
import parlor.option.Options;

/**
 * Which game was played.
 *
 * @param words its command line, from the game's name on
 * @param setting what its results are compared under, such as "9x9, 10 mines"
 * @param day the date whose daily game it is, or ""
 * @param known whether the player could have seen its board before
 */
public record GameKey(List<String> words, String setting, String day, boolean known) {
    /** How the setting of a match in a room ends, which is all that marks it in a player's history. */
    public static final String MATCH_SETTING_END = " matches";

    /** How the setting ends of a game in which no person played, which keeps it out of the statistics. */
    public static final String COMPUTERS_ONLY = ", computers only";

    /** For a match in a room. All those of one title are compared together. */
    public static GameKey ofMatch(List<String> words, String title) {
        return new GameKey(words, title + MATCH_SETTING_END, "", false);
    }

    public String game() {
        return words.get(0);
    }

    public boolean isDaily() {
        return !day.isEmpty();
    }

    /** The same game, played for practice and not as a day's. */
    public GameKey withoutDay() {
        return new GameKey(words, setting, "", known);
    }

    public GameKey withSetting(String changed) {
        return new GameKey(words, changed, day, known);
    }

    /** The same command, with these options. */
    public GameKey withOptions(Options options) {
        List<String> path =
                words.stream().takeWhile(word -> !word.startsWith("--")).toList();
        return new GameKey(new Invocation(path, options).words(), setting, day, known);
    }
}
