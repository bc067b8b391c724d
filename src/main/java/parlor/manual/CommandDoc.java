package parlor.manual;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A command, as the manual and the completions see it. */
public record CommandDoc(CommandSpec spec, List<String> games) {

    /** This command, and then all below it. */
    Stream<CommandDoc> all() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(CommandDoc::all));
    }

    List<CommandDoc> children() {
        return spec.subcommands().values().stream()
                .map(command -> new CommandDoc(command.getCommandSpec(), games))
                .toList();
    }

    /** Such as "parlor mines analyze". */
    String name() {
        return spec.qualifiedName();
    }

    String description() {
        return String.join(" ", spec.usageMessage().description());
    }

    /** Its own first, and then those of every command. */
    List<OptionSpec> options() {
        return spec.options().stream()
                .filter(option -> !option.hidden())
                .sorted(Comparator.comparingInt(OptionSpec::order))
                .toList();
    }

    boolean takesFiles() {
        return spec.positionalParameters().stream().anyMatch(CommandDoc::namesFile);
    }

    /** The words that may follow it, other than options and files. */
    List<String> operands() {
        return spec.positionalParameters().stream()
                .flatMap(parameter -> (parameter.paramLabel().equals("GAME") ? games : values(parameter)).stream())
                .toList();
    }

    List<String> examples() {
        return Stream.of(spec.usageMessage().footer())
                .filter(line -> line.startsWith(" "))
                .map(String::strip)
                .toList();
    }

    static String describe(ArgSpec argument) {
        return String.join(" ", argument.description()).replace("%%", "%");
    }

    static boolean takesValue(OptionSpec option) {
        return option.arity().max() > 0;
    }

    static boolean namesFile(ArgSpec argument) {
        return argument.paramLabel().matches(".*(FILE|DIR).*");
    }

    static List<String> values(ArgSpec argument) {
        List<String> values = new ArrayList<>();
        Iterable<String> candidates = argument.completionCandidates();
        if (candidates != null) {
            candidates.forEach(values::add);
        }
        return values;
    }

    /** The first sentence, without its stop. */
    static String brief(String description) {
        return description.replaceFirst("\\.( .*)?$", "");
    }
}
