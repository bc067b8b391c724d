package parlor.option;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import parlor.base.Words;

/**
 * The one declaration of an option. Help, completion, the menu, a challenge's form, a visitor's limits, the settings file
 * and the words in the store all follow from it. Each method that adds to the declaration returns a copy.
 */
public final class Option<T> {
    public enum Kind {
        FLAG,
        VALUE,
        /** A word that stands alone, such as a file's name. Its name is its label. */
        OPERAND,
        OPERANDS
    }

    private final Kind kind;
    private final String name;
    private final String label;
    private final Function<String, T> reader;
    private final Function<T, String> writer;
    private List<String> suggestions = List.of();
    private Optional<Range> range = Optional.empty();
    private Optional<T> usual = Optional.empty();
    private String help = "";
    private boolean required;
    private boolean forVisitors;
    private OptionalInt visitorsLimit = OptionalInt.empty();
    private Optional<MenuRow> menuRow = Optional.empty();
    private boolean inMatches;
    private Optional<MenuRow> matchRow = Optional.empty();

    private Option(Kind kind, String name, String label, Function<String, T> reader, Function<T, String> writer) {
        this.kind = kind;
        this.name = name;
        this.label = label;
        this.reader = reader;
        this.writer = writer;
    }

    /** A name that does not begin with two dashes is an operand's. The reader refuses a wrong value. */
    public static <T> Option<T> of(String name, String label, Function<String, T> reader, Function<T, String> writer) {
        return new Option<>(name.startsWith("--") ? Kind.VALUE : Kind.OPERAND, name, label, reader, writer);
    }

    public static Option<Boolean> flag(String name) {
        return new Option<>(Kind.FLAG, name, "", Boolean::valueOf, Object::toString).orElse(false);
    }

    public static Option<String> text(String name, String label) {
        return of(name, label, Object::toString, Object::toString);
    }

    public static Option<String> operand(String label) {
        return text(label, label);
    }

    /** Any number of words, which {@link Options#all} gives. */
    public static Option<String> operands(String label) {
        return new Option<>(Kind.OPERANDS, label, label, Object::toString, Object::toString);
    }

    public static Option<Integer> whole(String name, String label, int min, int max) {
        Range range = new Range(name, min, max);
        Option<Integer> option = of(name, label, text -> (int) range.read(text, ""), Object::toString);
        option.range = Optional.of(range);
        return option;
    }

    /** Its values are an enum's names, in any case. */
    public static <E extends Enum<E>> Option<E> choice(String name, String label, Class<E> type) {
        return Option.<E>of(name, label, text -> Words.choose(name, text, type), Words::of)
                .suggesting(Words.allOf(type));
    }

    /** In the help, {range} and {usual} stand for the range and the default value. */
    public Option<T> about(String text) {
        Option<T> copy = copy();
        copy.help = text;
        return copy;
    }

    public Option<T> orElse(T value) {
        Option<T> copy = copy();
        copy.usual = Optional.of(value);
        return copy;
    }

    public Option<T> required() {
        Option<T> copy = copy();
        copy.required = true;
        return copy;
    }

    /** The words that a shell offers for its value. */
    public Option<T> suggesting(List<String> words) {
        Option<T> copy = copy();
        copy.suggestions = words;
        return copy;
    }

    /** Without this, a room's visitors cannot give it. */
    public Option<T> forVisitors() {
        Option<T> copy = copy();
        copy.forVisitors = true;
        return copy;
    }

    public Option<T> forVisitorsUpTo(int most) {
        Option<T> copy = forVisitors();
        copy.visitorsLimit = OptionalInt.of(most);
        return copy;
    }

    /** Gives it a row in the menu. The first preset is the one that the row starts with. */
    @SafeVarargs
    public final Option<T> inMenu(String rowLabel, Preset<T>... presets) {
        List<Preset<T>> listed = new ArrayList<>();
        for (Preset<T> preset : presets) {
            listed.add(preset);
        }
        return inMenu(rowLabel, listed);
    }

    public Option<T> inMenu(String rowLabel, List<Preset<T>> presets) {
        return withRow(MenuRow.of(rowLabel, this, presets));
    }

    /** A row in which the player types the value, or steps through the range. The prompt shows while there is no value. */
    public Option<T> typedInMenu(String rowLabel, String prompt) {
        return withRow(MenuRow.typed(rowLabel, this, prompt));
    }

    /** The row shows only if the mode and the rows above it pass the test. */
    public Option<T> shownIf(Predicate<Options> test) {
        return withRow(menuRow.orElseThrow().shownIf(test));
    }

    /** A challenger in a room may give it. The challenge's form gets the menu row as declared so far. */
    public Option<T> inMatches() {
        Option<T> copy = copy();
        copy.inMatches = true;
        copy.matchRow = menuRow;
        return copy;
    }

    /** A challenger may give it, and the challenge's form has a row of its own for it. */
    public Option<T> inMatches(String rowLabel, List<Preset<T>> presets) {
        Option<T> copy = inMatches();
        copy.matchRow = Optional.of(MenuRow.of(rowLabel, this, presets));
        return copy;
    }

    /** Options in which only this one is given. */
    public Options is(T value) {
        return Options.NONE.withText(this, writer.apply(value));
    }

    public T read(String text) {
        return reader.apply(text);
    }

    public Kind kind() {
        return kind;
    }

    public boolean isOperand() {
        return kind == Kind.OPERAND || kind == Kind.OPERANDS;
    }

    public String name() {
        return name;
    }

    public String label() {
        return label;
    }

    public String help() {
        return help.replace("{range}", range.map(Range::inWords).orElse(""))
                .replace("{usual}", usual.map(writer).orElse(""));
    }

    public Optional<T> usual() {
        return usual;
    }

    public Optional<Range> range() {
        return range;
    }

    public List<String> suggestions() {
        return suggestions;
    }

    public boolean isRequired() {
        return required;
    }

    public boolean isForVisitors() {
        return forVisitors;
    }

    public OptionalInt visitorsLimit() {
        return visitorsLimit;
    }

    public Optional<MenuRow> menuRow() {
        return menuRow;
    }

    public boolean isInMatches() {
        return inMatches;
    }

    public Optional<MenuRow> matchRow() {
        return matchRow;
    }

    @Override
    public String toString() {
        return name;
    }

    private Option<T> withRow(MenuRow row) {
        Option<T> copy = copy();
        copy.menuRow = Optional.of(row);
        return copy;
    }

    private Option<T> copy() {
        Option<T> copy = new Option<>(kind, name, label, reader, writer);
        copy.suggestions = suggestions;
        copy.range = range;
        copy.usual = usual;
        copy.help = help;
        copy.required = required;
        copy.forVisitors = forVisitors;
        copy.visitorsLimit = visitorsLimit;
        copy.menuRow = menuRow;
        copy.inMatches = inMatches;
        copy.matchRow = matchRow;
        return copy;
    }
}
