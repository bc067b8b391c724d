package parlor.option;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import parlor.base.Words;

/**
 * The options that were given to a command, in their order. It is immutable. A value goes in and comes out with its option's
 * type, and is kept as it was spelled, so that a stored game has the player's own words. Asking for a wrong value refuses it.
 */
public final class Options {
    public static final Options NONE = new Options(Map.of());

    private final Map<String, Given> byName;

    private record Given(Option.Kind kind, List<String> texts) {}

    private Options(Map<String, Given> byName) {
        this.byName = byName;
    }

    /** For an option that has a default value, or is required. */
    public <T> T get(Option<T> option) {
        Optional<T> given = find(option);
        return given.isPresent() ? given.get() : option.usual().orElseThrow();
    }

    /** Nothing if it was not given. */
    public <T> Optional<T> find(Option<T> option) {
        Given given = byName.get(option.name());
        return given == null
                ? Optional.empty()
                : Optional.of(option.read(given.texts().get(0)));
    }

    /** For a number whose greatest value depends on other options. The context says how, as in " on a 9x9 board". */
    public int getUpTo(Option<Integer> option, int usual, int most, String context) {
        Given given = byName.get(option.name());
        String text = given == null ? Integer.toString(usual) : given.texts().get(0);
        return (int) new Range(option.name(), option.range().orElseThrow().min(), most).read(text, context);
    }

    /** The value as it was spelled. */
    public Optional<String> textOf(Option<?> option) {
        Given given = byName.get(option.name());
        return given == null ? Optional.empty() : Optional.of(given.texts().get(0));
    }

    public List<String> all(Option<String> operands) {
        Given given = byName.get(operands.name());
        return given == null ? List.of() : given.texts();
    }

    /** Whether any of them was given. A flag that was given as false counts as left out. */
    public boolean hasAny(Option<?>... options) {
        for (Option<?> option : options) {
            Given given = byName.get(option.name());
            if (given != null
                    && (given.kind() != Option.Kind.FLAG
                            || Boolean.parseBoolean(given.texts().get(0)))) {
                return true;
            }
        }
        return false;
    }

    /** Whether it has each of the others, with the same value. */
    public boolean includes(Options others) {
        return byName.entrySet().containsAll(others.byName.entrySet());
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }

    /** The others take the place of options of the same names. */
    public Options and(Options others) {
        Map<String, Given> both = new LinkedHashMap<>(byName);
        both.putAll(others.byName);
        return new Options(both);
    }

    /** With a value as it was typed. */
    public Options withText(Option<?> option, String text) {
        return withTexts(option, List.of(text));
    }

    public Options withTexts(Option<?> option, List<String> texts) {
        return and(new Options(Map.of(option.name(), new Given(option.kind(), List.copyOf(texts)))));
    }

    /** Those whose names pass the test. */
    public Options only(Predicate<String> names) {
        Map<String, Given> kept = new LinkedHashMap<>(byName);
        kept.keySet().removeIf(names.negate());
        return new Options(kept);
    }

    /** As on a command line, with the operands last. */
    public List<String> words() {
        List<String> words = new ArrayList<>();
        List<String> operands = new ArrayList<>();
        for (Map.Entry<String, Given> option : byName.entrySet()) {
            String name = option.getKey();
            String text = option.getValue().texts().get(0);
            switch (option.getValue().kind()) {
                case FLAG -> words.add(Boolean.parseBoolean(text) ? name : name + "=false");
                // As a word of its own, a value that begins with a dash could be taken for an option.
                case VALUE -> words.addAll(looksLikeAnOption(text) ? List.of(name + "=" + text) : List.of(name, text));
                case OPERAND, OPERANDS -> operands.addAll(option.getValue().texts());
            }
        }
        words.addAll(operands);
        return List.copyOf(words);
    }

    /** A dash alone names stdin. */
    static boolean looksLikeAnOption(String word) {
        return word.startsWith("-") && word.length() > 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Options options && byName.equals(options.byName);
    }

    @Override
    public int hashCode() {
        return byName.hashCode();
    }

    @Override
    public String toString() {
        return Words.command(words());
    }
}
