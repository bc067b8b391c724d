package parlor.cli;

import java.util.List;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.option.Decoder;
import parlor.option.Invocation;
import parlor.option.Options;

/**
 * Reads command lines. Plain words are decoded straight from the declarations, since picocli takes longer to start than
 * all the rest of a first frame. Help, mistakes and every doubt go to picocli.
 *
 * @param visiting whether only what is open to a room's visitors is allowed
 */
public record CommandParser(Command root, boolean visiting) {
    public static final String VERSION_LINE = "parlor " + Version.NUMBER;

    /**
     * A command line that has been read.
     *
     * @param common the options that every command has, which are not among the invocation's
     * @param information the help or the version, if either was asked for
     */
    public record Parsed(Invocation invocation, Options common, Optional<String> information) {
        static Parsed of(List<String> path, Options all) {
            return new Parsed(
                    new Invocation(List.copyOf(path), all.only(name -> !CommonOptions.isEverywhere(name))),
                    all.only(CommonOptions::isEverywhere),
                    Optional.empty());
        }
    }

    /** A command line is wrong. */
    public static final class MistakeException extends RuntimeException {
        private final String command;

        MistakeException(String command, String message) {
            super(message);
            this.command = command;
        }

        /** Such as "parlor mines". */
        public String command() {
            return command;
        }
    }

    public Parsed parse(List<String> args) {
        if (visiting) {
            VisitorFilter.refuseClosedWords(root, args);
        }
        Optional<Parsed> plain = decode(args);
        Parsed parsed = plain.isPresent() ? plain.get() : new PicocliParser(root, visiting).parse(args);
        requireOpen(parsed.invocation());
        return parsed;
    }

    /** Refuses a visitor an option that is closed to them, or is past their limit. */
    public void requireOpen(Invocation invocation) {
        if (visiting) {
            VisitorFilter.requireOpen(root.at(invocation.path()), invocation.options());
        }
    }

    /** Reads words from the store or the settings, which can hold none of the options that every command has. */
    public Invocation parseStored(List<String> words) {
        try {
            Parsed parsed = parse(words);
            if (parsed.information().isPresent() || !parsed.common().equals(Options.NONE)) {
                throw new BadInputException("only a game's own options can stand there: take the others out");
            }
            return parsed.invocation();
        } catch (MistakeException mistake) {
            throw new BadInputException(String.valueOf(mistake.getMessage()));
        }
    }

    Optional<Parsed> decode(List<String> args) {
        Command command = root;
        int named = 0;
        while (named < args.size() && command.subcommands().containsKey(args.get(named))) {
            command = command.subcommand(args.get(named)).orElseThrow();
            named++;
        }
        List<String> rest = args.subList(named, args.size());
        for (String word : rest) {
            // picocli takes a subcommand's name for that subcommand, wherever it stands.
            if (command.subcommands().containsKey(word.substring(word.indexOf('=') + 1))) {
                return Optional.empty();
            }
        }
        List<String> path = args.subList(0, named);
        return Decoder.read(command.taking(CommonOptions.EVERYWHERE).options(), rest)
                .map(options -> Parsed.of(path, options));
    }
}
