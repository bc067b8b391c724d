package parlor.mines.solver.proof;

import java.util.List;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.base.Words;

/** A run of numbers that players know by name. */
public enum NumberPattern {
    ONE_ONE("1-1", "One 1 has its mine in cells that both touch, so the other's remaining cells are safe."),
    ONE_TWO("1-2", "The 2 needs the cell that the 1 cannot reach and one that they share, which fills the 1."),
    ONE_TWO_ONE("1-2-1", "The mines lie beside the 1s, and their other cells are safe."),
    ONE_TWO_TWO_ONE("1-2-2-1", "The mines lie beside the 2s, so the other cells of the 1s are safe.");

    private final String label;
    private final String lesson;

    NumberPattern(String label, String lesson) {
        this.label = label;
        this.lesson = lesson;
    }

    public String label() {
        return label;
    }

    public String lesson() {
        return lesson;
    }

    int length() {
        return (label.length() + 1) / 2;
    }

    int number(int place) {
        return label.charAt(2 * place) - '0';
    }

    public static NumberPattern read(String text) {
        return Stream.of(values())
                .filter(pattern -> pattern.label.equals(text))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "PATTERN must be " + Words.list(labels(), "or") + ", not " + BadInputException.quote(text)));
    }

    public static List<String> labels() {
        return Stream.of(values()).map(NumberPattern::label).toList();
    }
}
