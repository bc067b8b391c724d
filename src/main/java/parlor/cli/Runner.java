package parlor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import parlor.game.BadInputException;
import parlor.store.StoreException;
import parlor.ui.Columns;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command line. Whatever goes wrong becomes one line on stderr and an exit code. */
public final class Runner {
    private final RootCommand root;
    private String commandName = "parlor";

    private Runner(RootCommand root) {
        this.root = root;
    }

    public static int run(RootCommand root, String... args) {
        Runner runner = new Runner(root);
        int code = runner.run(args);
        root.archive().close();
        // What the screen had no time to show.
        Stream.generate(root.archive()::takeNotice)
                .takeWhile(Optional::isPresent)
                .forEach(notice -> runner.fail(code, notice.orElseThrow()));
        return code;
    }

    private int run(String[] args) {
        try {
            int code = parseAndCall(args);
            root.out().flush();
            return code;
        } catch (Output.PipeClosedException readerLeft) {
            return Exit.DONE;
        } catch (ParameterException mistake) {
            commandName = mistake.getCommandLine().getCommandSpec().qualifiedName();
            return fail(Exit.BAD_INPUT, Mistakes.explain(mistake));
        } catch (BadInputException refusal) {
            return fail(Exit.BAD_INPUT, String.valueOf(refusal.getMessage()));
        } catch (RefusalsException several) {
            several.refusals().forEach(refusal -> fail(Exit.BAD_INPUT, refusal));
            return Exit.BAD_INPUT;
        } catch (UncheckedIOException | StoreException failure) {
            return fail(Exit.FAILURE, String.valueOf(failure.getMessage()));
        } catch (Exception | VirtualMachineError | LinkageError | AssertionError bug) {
            StackTraceElement[] trace = bug.getStackTrace();
            String place = trace.length == 0 ? "" : " in " + trace[0].getFileName() + ":" + trace[0].getLineNumber();
            return fail(Exit.FAILURE, "internal error (" + bug + place + "); please report it");
        }
    }

    private int parseAndCall(String[] args) throws Exception {
        List<CommandLine> path =
                root.parserFor(args).parseArgs(withHelpAsAnOption(args)).asCommandLineList();
        CommandLine chosen = path.get(path.size() - 1);
        commandName = chosen.getCommandSpec().qualifiedName();
        for (CommandLine command : path) {
            ParseResult given = command.getParseResult();
            if (given.isUsageHelpRequested() || given.isVersionHelpRequested()) {
                if (!given.unmatched().isEmpty() && !command.getSubcommands().isEmpty()) {
                    throw new UnmatchedArgumentException(command, given.unmatched());
                }
                root.out().line(given.isUsageHelpRequested() ? usage(chosen) : "parlor " + version());
                return Exit.DONE;
            }
        }
        path.subList(0, path.size() - 1).forEach(parent -> Mistakes.refuseMisplacedOptions(parent, chosen));
        return (Integer) chosen.<Callable<?>>getCommand().call();
    }

    /** "help mines" is "mines --help". */
    private static String[] withHelpAsAnOption(String[] args) {
        if (args.length == 0 || !args[0].equals("help")) {
            return args;
        }
        String[] moved = Arrays.copyOfRange(args, 1, args.length + 1);
        moved[moved.length - 1] = "--help";
        return moved;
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

    static String version() {
        try (InputStream in = requireNonNull(Runner.class.getResourceAsStream("/parlor/version.properties"))) {
            Properties properties = new Properties();
            properties.load(in);
            return properties.getProperty("version");
        } catch (IOException unreadable) {
            throw new UncheckedIOException("cannot read its own version", unreadable);
        }
    }

    private int fail(int code, String message) {
        try {
            root.out().flush();
        } catch (Output.PipeClosedException | UncheckedIOException alsoFailed) {
            // The first failure is the one to report.
        }
        try {
            root.shell().err().write((commandName + ": " + Columns.harmless(message) + "\n").getBytes(UTF_8));
        } catch (IOException nowhereToSayIt) {
            // The exit code still tells.
        }
        return code;
    }
}
