package parlor.cli;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import parlor.base.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Puts picocli's complaints into one line that names a remedy. */
final class ParseErrors {
    private ParseErrors() {}

    static String explain(ParameterException mistake) {
        CommandSpec command = mistake.getCommandLine().getCommandSpec();
        String seeHelp = "see '" + command.qualifiedName() + " --help'";
        if (mistake instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            boolean option = word.startsWith("-");
            Collection<String> known = option
                    ? command.optionsMap().keySet()
                    : command.subcommands().keySet();
            String kind;
            if (option) {
                kind = "unknown option ";
            } else if (known.isEmpty()) {
                kind = "unexpected word ";
            } else {
                kind = "unknown command ";
            }
            return kind + BadInputException.quote(word) + "; "
                    + closest(word.split("=", -1)[0], known)
                            .map(name -> "did you mean '" + name + "'?")
                            .orElse(seeHelp);
        }
        if (mistake instanceof MissingParameterException missing
                && !missing.getMissing().isEmpty()) {
            ArgSpec wanted = missing.getMissing().get(0);
            String label = wanted.paramLabel().replace("|", " or ");
            String article = label.matches("[AEIOU].*") ? "an " : "a ";
            String need = wanted instanceof OptionSpec option
                    ? option.longestName() + " needs a value"
                    : "needs " + article + label;
            return need + "; " + seeHelp;
        }
        return mistake.getMessage() + "; " + seeHelp;
    }

    /** An option before a subcommand belongs to the parent, which does not run. */
    static void refuseMisplacedOptions(CommandLine parent, CommandLine chosen) {
        for (OptionSpec option : parent.getParseResult().matchedOptions()) {
            if (option.scopeType() != CommandLine.ScopeType.INHERIT
                    && !option.inherited()
                    && !CommonOptions.isEverywhere(option.longestName())) {
                throw new BadInputException(
                        option.longestName() + " comes before '" + chosen.getCommandName() + "': put options after it");
            }
        }
    }

    /** picocli's own suggestions go by letter pairs, which misses swaps in short words, and by two-letter prefixes. */
    private static Optional<String> closest(String typed, Collection<String> known) {
        String word = bare(typed);
        if (word.length() > 40) {
            return Optional.empty();
        }
        return known.stream()
                .filter(name -> bare(name).length() > 1)
                .filter(name ->
                        distance(word, bare(name)) <= Math.max(1, (bare(name).length() + 1) / 3))
                .min(Comparator.comparingInt(name -> distance(word, bare(name))));
    }

    private static String bare(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "");
    }

    /** Edits, with a swap of neighbours as one; a word that begins the other counts as one edit away. */
    private static int distance(String a, String b) {
        boolean prefix = !a.equals(b) && a.length() >= 3 && (a.startsWith(b) || b.startsWith(a));
        return prefix ? 1 : org.jline.utils.Levenshtein.distance(a, b);
    }
}
