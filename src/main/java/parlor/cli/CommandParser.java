package parlor.cli;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import parlor.game.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads command lines with picocli, whose annotations are their one definition. */
public final class CommandParser {
    public static final String VERSION_LINE = "parlor " + Version.NUMBER;

    private final Map<String, Supplier<Subcommand>> commands;
    private final boolean visiting;
    private final ParsedCommand.Shortcut shortcut;

    /** A command line is wrong. */
    public static final class MistakeException extends RuntimeException {
        private final String command;

        MistakeException(ParameterException mistake) {
            super(ParseErrors.explain(mistake), mistake);
            this.command = mistake.getCommandLine().getCommandSpec().qualifiedName();
        }

        /** Such as "parlor mines". */
        public String command() {
            return command;
        }
    }

    /**
     * A parser for these commands.
     *
     * @param commands makes a fresh command of each name
     * @param visiting whether only what is {@link ForVisitors} is allowed
     */
    public CommandParser(
            Map<String, Supplier<Subcommand>> commands, boolean visiting, ParsedCommand.Shortcut shortcut) {
        this.commands = commands;
        this.visiting = visiting;
        this.shortcut = shortcut;
    }

    public boolean has(String command) {
        return commands.containsKey(command);
    }

    /** Every command, as picocli describes it. */
    public CommandLine tree() {
        return tree(new CommonOptions(), commands.keySet());
    }

    /** Reads a whole command line, and sets the root's options. A request for help becomes a command that prints it. */
    public ParsedCommand parse(CommonOptions root, List<String> args) {
        Optional<ParsedCommand> quick = shortcut.read(root, commands, args);
        if (quick.isPresent()) {
            return quick.get();
        }
        // Each command takes picocli milliseconds to describe, so one that is named is the only one described.
        boolean named = !args.isEmpty() && commands.containsKey(args.get(0));
        List<CommandLine> path = parse(tree(root, named ? args.subList(0, 1) : commands.keySet()), args);
        CommandLine last = path.get(path.size() - 1);
        String name = last.getCommandSpec().qualifiedName();
        Optional<String> information = information(path);
        if (information.isEmpty()) {
            path.subList(0, path.size() - 1).forEach(parent -> ParseErrors.refuseMisplacedOptions(parent, last));
            return new ParsedCommand(name, last.getCommand(), words(last));
        }
        ConsoleCommand print = console -> {
            console.out().line(information.get());
            return Exit.DONE;
        };
        return new ParsedCommand(name, print, List.of());
    }

    /** Reads words that begin with one of the commands' names, and hold none of the options that every command has. */
    public Subcommand parseStored(List<String> words) {
        Optional<ParsedCommand> quick = shortcut.read(new CommonOptions(), commands, words);
        if (quick.isPresent() && quick.get().words().equals(words)) {
            return quick.get().command();
        }
        CommandLine parser =
                new CommandLine(requireNonNull(commands.get(words.get(0))).get()).setCommandName(words.get(0));
        try {
            List<CommandLine> path = parse(parser, words.subList(1, words.size()));
            return path.get(path.size() - 1).getCommand();
        } catch (MistakeException mistake) {
            throw new BadInputException(String.valueOf(mistake.getMessage()));
        }
    }

    private CommandLine tree(CommonOptions root, Collection<String> names) {
        CommandLine parser = new CommandLine(root);
        names.forEach(name ->
                parser.addSubcommand(name, requireNonNull(commands.get(name)).get()));
        return parser;
    }

    private List<CommandLine> parse(CommandLine parser, List<String> args) {
        if (visiting) {
            VisitorFilter.guard(parser, args);
        }
        try {
            return parser.setExpandAtFiles(false)
                    .setOverwrittenOptionsAllowed(true)
                    .setPosixClusteredShortOptionsAllowed(false)
                    .parseArgs(args.toArray(new String[0]))
                    .asCommandLineList();
        } catch (ParameterException mistake) {
            throw new MistakeException(mistake);
        }
    }

    /** The help or the version, if either was asked for. */
    private static Optional<String> information(List<CommandLine> path) {
        for (CommandLine command : path) {
            ParseResult given = command.getParseResult();
            if (given.isUsageHelpRequested() || given.isVersionHelpRequested()) {
                if (!given.unmatched().isEmpty() && !command.getSubcommands().isEmpty()) {
                    throw new MistakeException(new UnmatchedArgumentException(command, given.unmatched()));
                }
                return Optional.of(given.isUsageHelpRequested() ? usage(path.get(path.size() - 1)) : VERSION_LINE);
            }
        }
        return Optional.empty();
    }

    private static List<String> words(CommandLine chosen) {
        List<String> words =
                new ArrayList<>(List.of(chosen.getCommandSpec().qualifiedName().split(" ", -1)));
        words.remove(0);
        for (OptionSpec option : chosen.getParseResult().matchedOptionsSet()) {
            if (!option.inherited() && Boolean.FALSE.equals(option.getValue())) {
                words.add(option.longestName() + "=false");
            } else if (!option.inherited()) {
                words.add(option.longestName());
                if (option.arity().max() > 0) {
                    words.add(option.originalStringValues()
                            .get(option.originalStringValues().size() - 1));
                }
            }
        }
        return words;
    }

    private static String usage(CommandLine command) {
        command.getCommandSpec()
                .usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .longOptionsMaxWidth(24);
        command.getCommandSpec().parser().separator(" ");
        return command.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing();
    }
}
