package parlor.cli;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlor.base.Words;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** picocli's model of the commands, which is made from their declarations, and reading a command line with it. */
public record PicocliParser(Command root, boolean visiting) {
    /** Help lists the options that every command has after the command's own. */
    private static final int FIRST_COMMON_ORDER = 100;

    /** Every command, for the man pages and completion. */
    public CommandLine tree() {
        return tree(root.subcommands().keySet());
    }

    CommandParser.Parsed parse(List<String> args) {
        // picocli takes milliseconds for each command, so if the line names one, the others are left out.
        boolean named = !args.isEmpty() && root.subcommands().containsKey(args.get(0));
        try {
            List<CommandLine> chain = tree(named
                            ? args.subList(0, 1)
                            : root.subcommands().keySet())
                    .setExpandAtFiles(false)
                    .setOverwrittenOptionsAllowed(true)
                    .setPosixClusteredShortOptionsAllowed(false)
                    .parseArgs(args.toArray(new String[0]))
                    .asCommandLineList();
            List<String> path =
                    chain.stream().skip(1).map(CommandLine::getCommandName).toList();
            Optional<String> information = information(chain);
            if (information.isPresent()) {
                return new CommandParser.Parsed(new Invocation(path, Options.NONE), Options.NONE, information);
            }
            CommandLine last = chain.get(chain.size() - 1);
            chain.subList(0, chain.size() - 1).forEach(parent -> ParseErrors.refuseMisplacedOptions(parent, last));
            return CommandParser.Parsed.of(path, given(chain, root.at(path)));
        } catch (ParameterException mistake) {
            throw new CommandParser.MistakeException(
                    mistake.getCommandLine().getCommandSpec().qualifiedName(), ParseErrors.explain(mistake));
        }
    }

    private CommandLine tree(Collection<String> names) {
        CommandSpec program = describe(root, names).name("parlor");
        int order = FIRST_COMMON_ORDER + CommonOptions.EVERYWHERE.size();
        program.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .scopeType(ScopeType.INHERIT)
                .order(order++)
                .build());
        program.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .scopeType(ScopeType.INHERIT)
                .order(order)
                .build());
        return new CommandLine(program);
    }

    private CommandSpec describe(Command command, Collection<String> subcommands) {
        CommandSpec spec = CommandSpec.create();
        Set<String> closed = new HashSet<>();
        for (Option<?> option : command.options()) {
            if (!isOpen(option)) {
                closed.add(option.name());
            } else if (option.isOperand()) {
                spec.addPositional(operand(option, spec.positionalParameters().size()));
            } else {
                spec.addOption(named(option).order(spec.options().size()).build());
            }
        }
        for (Option<?> option : CommonOptions.EVERYWHERE) {
            if (isOpen(option)) {
                spec.addOption(named(option)
                        .hidden(!command.common().contains(option))
                        .order(FIRST_COMMON_ORDER + CommonOptions.EVERYWHERE.indexOf(option))
                        .build());
            }
        }
        for (String name : subcommands) {
            Command below = command.at(List.of(name));
            if (!visiting || below.isForVisitors()) {
                spec.addSubcommand(name, describe(below, below.subcommands().keySet()));
            } else {
                closed.add(name);
            }
        }
        Stream<String> examples = command.examples().stream()
                .filter(example -> Collections.disjoint(Words.split(example), closed))
                .map(example -> "  " + literal(example));
        spec.usageMessage()
                .description(literal(command.description()))
                .footer(Stream.concat(Stream.of("", "Examples:"), examples).toArray(String[]::new))
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .longOptionsMaxWidth(24);
        if (!command.headings().isEmpty()) {
            spec.usageMessage()
                    .commandListHeading("")
                    .sectionMap()
                    .put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, help -> underHeadings(command, help));
        }
        return spec;
    }

    private static String underHeadings(Command command, CommandLine.Help help) {
        Map<String, Map<String, CommandLine.Help>> groups = new LinkedHashMap<>();
        List<String> names = List.copyOf(command.subcommands().keySet());
        String heading = "";
        for (int index = 0; index < names.size(); index++) {
            heading = command.headings().getOrDefault(index, heading);
            CommandLine.Help below = help.subcommands().get(names.get(index));
            if (below != null) {
                groups.computeIfAbsent(heading, key -> new LinkedHashMap<>()).put(names.get(index), below);
            }
        }
        return groups.entrySet().stream()
                .map(group -> "\n" + group.getKey() + ":\n" + help.commandList(group.getValue()))
                .collect(Collectors.joining());
    }

    /** An option without help is not shown. */
    private OptionSpec.Builder named(Option<?> option) {
        OptionSpec.Builder spec = OptionSpec.builder(option.name())
                .description(help(option))
                .hidden(option.help().isEmpty())
                .required(option.isRequired());
        if (option.kind() == Option.Kind.FLAG) {
            return spec.type(boolean.class);
        }
        return spec.type(String.class).paramLabel(option.label()).completionCandidates(option.suggestions());
    }

    private PositionalParamSpec operand(Option<?> option, int index) {
        boolean several = option.kind() == Option.Kind.OPERANDS;
        String least = option.isRequired() ? "1" : "0";
        String most = several ? "*" : "1";
        return PositionalParamSpec.builder()
                .paramLabel(option.label())
                .description(help(option))
                .hidden(option.help().isEmpty())
                .completionCandidates(option.suggestions())
                .index(several ? index + "..*" : Integer.toString(index))
                .arity(least + ".." + most)
                .required(option.isRequired())
                .type(several ? String[].class : String.class)
                .build();
    }

    private String help(Option<?> option) {
        boolean limited = visiting && option.visitorsLimit().isPresent();
        return literal(option.help()
                + (limited ? " Here at most " + option.visitorsLimit().getAsInt() + "." : ""));
    }

    private boolean isOpen(Option<?> option) {
        return !visiting || option.isForVisitors();
    }

    /** picocli takes its texts for format strings. */
    private static String literal(String text) {
        return text.replace("%", "%%");
    }

    private static Options given(List<CommandLine> chain, Command command) {
        Map<String, Option<?>> declared = new HashMap<>();
        command.taking(CommonOptions.EVERYWHERE).options().forEach(option -> declared.put(option.name(), option));
        Options options = Options.NONE;
        for (CommandLine level : chain) {
            for (OptionSpec matched : level.getParseResult().matchedOptionsSet()) {
                Option<?> option = declared.get(matched.longestName());
                if (option != null) {
                    Object value = matched.getValue();
                    options = options.withText(option, String.valueOf(value));
                }
            }
            for (PositionalParamSpec matched : level.getParseResult().matchedPositionalsSet()) {
                options = options.withTexts(
                        requireNonNull(declared.get(matched.paramLabel())), matched.originalStringValues());
            }
        }
        return options;
    }

    /** The help or the version, if either was asked for. */
    private static Optional<String> information(List<CommandLine> chain) {
        for (CommandLine command : chain) {
            ParseResult given = command.getParseResult();
            if (!given.isUsageHelpRequested() && !given.isVersionHelpRequested()) {
                continue;
            } else if (!given.unmatched().isEmpty() && !command.getSubcommands().isEmpty()) {
                throw new UnmatchedArgumentException(command, given.unmatched());
            } else if (given.isVersionHelpRequested() && !given.isUsageHelpRequested()) {
                return Optional.of(CommandParser.VERSION_LINE);
            }
            CommandLine last = chain.get(chain.size() - 1);
            last.getCommandSpec().parser().separator(" ");
            return Optional.of(last.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
        }
        return Optional.empty();
    }
}
