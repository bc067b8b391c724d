package parlor.mines.solver.proof;

/** The kinds of thought that decide a cell, in players' own words. */
public enum Reasoning {
    ONE_NUMBER(
            "one number",
            "A number with all of its mines has safe neighbours, and one with no cell to spare has mines."),
    ONE_ONE(NumberPattern.ONE_ONE),
    ONE_TWO(NumberPattern.ONE_TWO),
    ONE_TWO_ONE(NumberPattern.ONE_TWO_ONE),
    ONE_TWO_TWO_ONE(NumberPattern.ONE_TWO_TWO_ONE),
    HOLE(
            "hole",
            "The number in the hole shares its two sides with the one behind it, and that settles the cells beyond."),
    TRIANGLE(
            "triangle", "Two numbers share three cells, and what one needs there settles the other's remaining cells."),
    CORNER("corner", "The number on the corner has five cells, and its neighbours limit the mines along its sides."),
    TWO_NUMBERS("two numbers", "One number needs all that the other has room for, in the cells that they share."),
    CHAIN("chain", "With a mine there, the lit numbers could not all be right."),
    MINE_COUNT("mine count", "Count the mines that the numbers need, and compare that with those that are left."),
    GUESS("guess", "Nothing decides it.");

    private final String label;
    private final String lesson;

    Reasoning(String label, String lesson) {
        this.label = label;
        this.lesson = lesson;
    }

    Reasoning(NumberPattern pattern) {
        this(pattern.label(), pattern.lesson());
    }

    public static Reasoning of(NumberPattern pattern) {
        return valueOf(pattern.name());
    }

    public String label() {
        return label;
    }

    /** Such as "a 1-2-1, less the known mines". */
    public String inWords(boolean reduced) {
        String name = switch (this) {
            case ONE_NUMBER, TWO_NUMBERS -> "a matter of " + label;
            default -> "a " + label;
        };
        return name + (reduced && this != ONE_NUMBER ? ", less the known mines" : "");
    }

    public String lesson() {
        return lesson;
    }
}
