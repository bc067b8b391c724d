package parlor.cli;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.Game;

/**
 * The declaration of a command: its help, its options, the commands below it and what it does. Its name is its parent's
 * to give. Each method that adds to the declaration returns a copy.
 */
public record Command(
        String description,
        List<String> examples,
        List<Option<?>> options,
        Map<String, Supplier<Command>> subcommands,
        Map<Integer, String> headings,
        List<Option<?>> common,
        boolean isForVisitors,
        Behaviour behaviour) {

    /** The mode is found only if it is asked for, since that loads the terminal's library. */
    @FunctionalInterface
    public interface Behaviour {
        Action given(Options options, Supplier<PlayMode> mode);
    }

    @FunctionalInterface
    public interface Report {
        /** Returns the exit code. */
        int print(Options options, Console console);
    }

    public static Command of(String description, Behaviour behaviour) {
        return new Command(
                description, List.of(), List.of(), Map.of(), Map.of(), CommonOptions.EVERYWHERE, false, behaviour);
    }

    /** The maker checks the options. A refusal is a BadInputException. */
    public static Command playing(String description, BiFunction<Options, InputFiles, Game<?, ?>> maker) {
        return of(description, (options, mode) -> new Action.Play(files -> maker.apply(options, files)));
    }

    /** A command that runs to its end by itself. */
    public static Command running(String description, Report report) {
        return of(description, (options, mode) -> new Action.Run(console -> report.print(options, console)))
                .heeding();
    }

    public Command withExamples(String... lines) {
        return new Command(
                description, List.of(lines), options, subcommands, headings, common, isForVisitors, behaviour);
    }

    public Command taking(Option<?>... more) {
        return taking(List.of(more));
    }

    /** The menu has their rows in this order. An option takes the place of an earlier one of the same name. */
    public Command taking(List<Option<?>> more) {
        Map<String, Option<?>> byName = new LinkedHashMap<>();
        for (List<Option<?>> some : List.of(options, more)) {
            for (Option<?> option : some) {
                byName.put(option.name(), option);
            }
        }
        return new Command(
                description,
                examples,
                List.copyOf(byName.values()),
                subcommands,
                headings,
                common,
                isForVisitors,
                behaviour);
    }

    /** A subcommand is declared only when it is needed, so that a game's start does not load the others. */
    public Command withSubcommand(String name, Supplier<Command> subcommand) {
        Map<String, Supplier<Command>> more = new LinkedHashMap<>(subcommands);
        more.put(name, subcommand);
        return new Command(description, examples, options, more, headings, common, isForVisitors, behaviour);
    }

    /** In the help it stands above the subcommands that are added after it. */
    public Command withHeading(String heading) {
        Map<Integer, String> more = new HashMap<>(headings);
        more.put(subcommands.size(), heading);
        return new Command(description, examples, options, subcommands, more, common, isForVisitors, behaviour);
    }

    /** Names those of --seed, --ascii and --plain that do something here. The others are accepted, but not in the help. */
    public Command heeding(Option<?>... some) {
        return new Command(
                description, examples, options, subcommands, headings, List.of(some), isForVisitors, behaviour);
    }

    /** Without this, a room's visitors cannot run it. */
    public Command forVisitors() {
        return new Command(description, examples, options, subcommands, headings, common, true, behaviour);
    }

    public Optional<Command> subcommand(String name) {
        Supplier<Command> found = subcommands.get(name);
        return found == null ? Optional.empty() : Optional.of(found.get());
    }

    /** The command that these words name, from this one down. There must be one. */
    public Command at(List<String> path) {
        return path.isEmpty() ? this : subcommand(path.get(0)).orElseThrow().at(path.subList(1, path.size()));
    }
}
