package parlor.base;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/** Small pieces of English that several games need. */
public final class Words {
    private Words() {}

    /** "1 mine", "1,200 mines". */
    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    public static String number(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** A choice as it is typed and written, such as "high-contrast". */
    public static String of(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The choice that {@link #of} writes as this word, in any case. */
    public static <E extends Enum<E>> Optional<E> parse(String word, Class<E> type) {
        for (E choice : type.getEnumConstants()) {
            if (of(choice).equalsIgnoreCase(word)) {
                return Optional.of(choice);
            }
        }
        return Optional.empty();
    }

    /** As {@link #parse}, but it refuses any other word in the name of an option or a setting. */
    public static <E extends Enum<E>> E choose(String name, String text, Class<E> type) {
        return parse(text.strip(), type)
                .orElseThrow(() -> new BadInputException(
                        name + " must be " + list(allOf(type), "or") + ", not " + BadInputException.quote(text)));
    }

    public static List<String> allOf(Class<? extends Enum<?>> type) {
        List<String> words = new ArrayList<>();
        for (Enum<?> choice : type.getEnumConstants()) {
            words.add(of(choice));
        }
        return words;
    }

    public static String decimal(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }

    /** "a", "a or b", "a, b or c". */
    public static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last == 0
                ? items.get(0)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    /** Words as they are typed in a shell. */
    public static String command(List<String> words) {
        StringJoiner line = new StringJoiner(" ");
        for (String word : words) {
            line.add(word.contains(" ") ? "'" + word + "'" : word);
        }
        return line.toString();
    }

    /** The words of a command line. Quotes keep a word with spaces together. */
    public static List<String> split(String line) {
        return Pattern.compile("(['\"])(.*?)\\1|(\\S+)")
                .matcher(line)
                .results()
                .map(word -> word.group(word.group(2) != null ? 2 : 3))
                .toList();
    }

    /** Splits a line at white space. Unlike {@link #split}, it gives quotes no meaning. */
    public static List<String> between(String line) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(line); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return words;
    }

    /** "0:07", "16:40", "1:02:03". */
    public static String clock(Duration time) {
        String minutes = time.toHours() > 0
                ? time.toHours() + ":" + twoDigits(time.toMinutesPart())
                : Integer.toString(time.toMinutesPart());
        return minutes + ":" + twoDigits(time.toSecondsPart());
    }

    /** A long time, roughly and rounded up: "3d", "2d 23h", "5h", "12 min". */
    public static String roughly(Duration time) {
        long minutes = time.plusSeconds(59).toMinutes();
        long hours = (minutes + 59) / 60;
        if (hours < 24) {
            return minutes < 60 ? minutes + " min" : hours + "h";
        }
        return hours / 24 + "d" + (hours % 24 == 0 ? "" : " " + hours % 24 + "h");
    }

    private static String twoDigits(int value) {
        return (value < 10 ? "0" : "") + value;
    }
}
