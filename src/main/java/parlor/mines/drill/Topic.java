package parlor.mines.drill;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.mines.solver.proof.NumberPattern;

/** What a drill trains. */
public enum Topic {
    ONE_ONE("1-1", "1-1"),
    ONE_TWO("1-2", "1-2"),
    ONE_TWO_ONE("1-2-1", "1-2-1"),
    ONE_TWO_TWO_ONE("1-2-2-1", "1-2-2-1"),
    HOLES("holes", "Holes"),
    CORNERS("corners", "Corners"),
    TRIANGLES("triangles", "Triangles"),
    REDUCED("reduced", "Patterns beside known mines"),
    COUNTING("counting", "Counting the last mines"),
    CLICKS("clicks", "The fewest clicks"),
    OWN("own", "Where you were slow or wrong");

    private final String word;
    private final String title;

    Topic(String word, String title) {
        this.word = word;
        this.title = title;
    }

    /** What a drill's results are kept under. With no topic, it mixes the four patterns. */
    public static String setting(Optional<Topic> only) {
        return only.map(Topic::word).orElse("mixed") + " drill";
    }

    public static Topic read(String text) {
        return Stream.of(values())
                .filter(topic -> topic.word.equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "PATTERN must be " + Words.list(words(), "or") + ", not " + BadInputException.quote(text)));
    }

    public static List<String> words() {
        return Stream.of(values()).map(Topic::word).toList();
    }

    public String word() {
        return word;
    }

    public String title() {
        return title;
    }

    Optional<NumberPattern> pattern() {
        return Stream.of(NumberPattern.values())
                .filter(pattern -> pattern.label().equals(word))
                .findFirst();
    }
}
