package parlor.option;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the words that {@link Options#words} writes, and the other plain spellings. It explains nothing: picocli does that. */
public final class Decoder {
    private Decoder() {}

    /** Nothing if a word is unknown, missing or in any doubt. */
    public static Optional<Options> read(List<Option<?>> declared, List<String> words) {
        Options options = Options.NONE;
        List<String> operands = new ArrayList<>();
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            if (!Options.looksLikeAnOption(word)) {
                operands.add(word);
                continue;
            }
            int equals = word.indexOf('=');
            Option<?> option = named(equals < 0 ? word : word.substring(0, equals), declared);
            if (option == null) {
                return Optional.empty();
            }
            boolean isFlag = option.kind() == Option.Kind.FLAG;
            String value;
            if (equals >= 0) {
                value = word.substring(equals + 1);
            } else if (isFlag) {
                value = "true";
            } else if (rest.hasNext()) {
                value = rest.next();
                if (Options.looksLikeAnOption(value)) {
                    return Optional.empty();
                }
            } else {
                return Optional.empty();
            }
            if (isFlag && !value.equals("true") && !value.equals("false")) {
                return Optional.empty();
            }
            options = options.withText(option, value);
        }
        return withOperands(options, declared, operands);
    }

    private static Optional<Options> withOperands(Options named, List<Option<?>> declared, List<String> operands) {
        Options options = named;
        int taken = 0;
        for (Option<?> option : declared) {
            if (option.isOperand() && taken < operands.size()) {
                int end = option.kind() == Option.Kind.OPERANDS ? operands.size() : taken + 1;
                options = options.withTexts(option, operands.subList(taken, end));
                taken = end;
            }
            if (option.isRequired() && !options.hasAny(option)) {
                return Optional.empty();
            }
        }
        return taken == operands.size() ? Optional.of(options) : Optional.empty();
    }

    private static @Nullable Option<?> named(String name, List<Option<?>> declared) {
        for (Option<?> option : declared) {
            if (option.name().equals(name)) {
                return option;
            }
        }
        return null;
    }
}
