package parlor.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import parlor.cli.BookCommand;
import parlor.cli.CommandParser;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.ConsoleCommand;
import parlor.cli.Exit;
import parlor.cli.MenuEntry;
import parlor.cli.Output;
import parlor.cli.ParsedCommand;
import parlor.cli.RefusalsException;
import parlor.cli.Shell;
import parlor.cli.Subcommand;
import parlor.game.BadInputException;
import parlor.game.Rng;
import parlor.manual.CommandDoc;
import parlor.manual.CompletionCommand;
import parlor.manual.ManualCommand;
import parlor.room.Visitor;
import parlor.ssh.ServeCommand;
import parlor.store.StoreException;
import parlor.terminal.LookDetector;
import parlor.ui.Columns;
import parlor.ui.Look;
import picocli.CommandLine;

/** Runs one command line. It wires the parts together, and turns whatever goes wrong into a line and an exit code. */
public final class Program {
    private final Map<String, Supplier<MenuEntry>> games;
    private final Shell shell;
    private final User user;
    private final CommonOptions options = new CommonOptions();
    private final Output out;
    private final GameCatalog catalog;
    private final Launcher launcher;
    private final Settings settings;
    private final Frontend frontend;
    private final Menu menu;
    private final CommandParser parser;
    private String commandName = "parlor";

    private Program(Map<String, Supplier<MenuEntry>> games, Shell shell, User user, ParsedCommand.Shortcut shortcut) {
        this.games = games;
        this.shell = shell;
        this.user = user;
        this.out = new Output(
                shell.out(),
                () -> lookIf(LookDetector.hasScreen(shell.environment())
                        && shell.terminal().isOutput()));
        this.catalog = new GameCatalog(games, user.isVisitor(), shortcut);
        this.launcher = new Launcher(catalog, user.files(), options);
        this.settings = new Settings(
                user.settings(), catalog.names(), new Launcher(catalog, this::readForSettings, options)::scene);
        SavedGames saved = new SavedGames(user, catalog);
        this.frontend = new Frontend(shell, options, user, settings, new StoredMatches(saved));
        ScoresReport scores = new ScoresReport(user, catalog, saved, shell.stop());
        this.menu = new Menu(catalog, launcher, settings, saved, scores, () -> new DailyGames(user, catalog, saved));
        this.parser = new CommandParser(commands(), user.isVisitor(), shortcut);
    }

    /** For the person at the machine's own keyboard. Returns the exit code. */
    public static int run(
            Map<String, Supplier<MenuEntry>> games, Shell shell, ParsedCommand.Shortcut shortcut, List<String> args) {
        // The launcher passes on the name that it was started by, which may be a link named for a command.
        String calledAs = shell.environment().getOrDefault("PARLOR_CALLED_AS", "");
        try {
            Program program = new Program(games, shell, User.atTheKeyboard(shell), shortcut);
            // Gomocup's managers run only programs whose names begin so.
            List<String> command = calledAs.startsWith("pbrain-")
                    ? List.of("tictactoe", "engine")
                    : program.parser.has(calledAs) ? List.of(calledAs) : List.of();
            return program.run(GameCatalog.join(command, args));
        } catch (BadInputException badEnvironment) {
            new PrintStream(shell.err(), true, UTF_8).print("parlor: " + badEnvironment.getMessage() + "\n");
            return Exit.BAD_INPUT;
        }
    }

    /** For a visitor to a room. Returns the exit code. */
    public static int visit(Map<String, Supplier<MenuEntry>> games, Shell shell, Visitor visitor, List<String> args) {
        return new Program(games, shell, User.visiting(visitor), ParsedCommand.Shortcut.NONE).run(args);
    }

    /** Every command, as picocli describes it. */
    public static CommandLine describe(Map<String, Supplier<MenuEntry>> games, Shell shell) {
        return new Program(games, shell, User.atTheKeyboard(shell), ParsedCommand.Shortcut.NONE).parser.tree();
    }

    private Map<String, Supplier<Subcommand>> commands() {
        Map<String, Supplier<Subcommand>> commands = catalog.commands();
        commands.put("resume", () -> new ResumeCommand(menu.saved(), frontend, menu::scene));
        commands.put("history", () -> new HistoryCommand(menu.saved(), catalog));
        commands.put("scores", () -> new ScoresCommand(menu.scores(), catalog));
        commands.put("replay", () -> new ReplayCommand(menu.saved(), frontend));
        commands.put("review", () -> new ReviewCommand(menu.saved(), frontend));
        commands.put("export", () -> new ExportCommand(menu.saved()));
        commands.put("daily", () -> new DailyCommand(menu.today().get(), frontend, catalog));
        commands.put("serve", () -> new ServeCommand(user.store(), shell.environment(), catalog, this::runVisit));

        commands.put("challenge", () -> new ChallengeCommand(new MatchRequests(frontend, menu::scene)));
        commands.put("accept", () -> new AcceptCommand(new MatchRequests(frontend, menu::scene)));
        commands.put("ratings", () -> new RatingsCommand(user.store().storeThread(), catalog));
        commands.put("completion", () -> new CompletionCommand(this::manual));
        commands.put("manual", () -> new ManualCommand(this::manual, new GameHelp(catalog, launcher)::of));
        return commands;
    }

    /** A default option must not wait for input, as stdin, a pipe or a device could. */
    private byte[] readForSettings(String name, int most) {
        File file = new File(name);
        if (!user.isVisitor() && (name.equals("-") || (file.exists() && !file.isFile()))) {
            throw new BadInputException(
                    "a default must be an ordinary file: name one, or give this on the command line");
        }
        return user.files().bytes(name, most);
    }

    private int runVisit(Shell remote, Visitor visitor, List<String> args) {
        return visit(games, remote, visitor, args);
    }

    private CommandDoc manual() {
        return new CommandDoc(parser.tree().getCommandSpec(), catalog.names());
    }

    private int run(List<String> args) {
        int code = runGuarded(withHelpAsAnOption(args));
        Optional<String> loss = user.close();
        // These are the notices that the screen had no time to show.
        for (Optional<String> notice = user.store().takeNotice();
                notice.isPresent();
                notice = user.store().takeNotice()) {
            fail(code, notice.get());
        }
        return loss.isPresent() ? fail(Exit.FAILURE, loss.get()) : code;
    }

    private int runGuarded(List<String> args) {
        try {
            ParsedCommand parsed = parser.parse(options, args);
            commandName = parsed.name();
            int code = dispatch(parsed);
            out.flush();
            return code;
        } catch (Output.PipeClosedException readerLeft) {
            return Exit.DONE;
        } catch (CommandParser.MistakeException mistake) {
            commandName = mistake.command();
            return fail(Exit.BAD_INPUT, String.valueOf(mistake.getMessage()));
        } catch (BadInputException refusal) {
            return fail(Exit.BAD_INPUT, String.valueOf(refusal.getMessage()));
        } catch (RefusalsException several) {
            several.refusals().forEach(refusal -> fail(Exit.BAD_INPUT, refusal));
            return Exit.BAD_INPUT;
        } catch (UncheckedIOException | StoreException failure) {
            return fail(Exit.FAILURE, String.valueOf(failure.getMessage()));
        } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError bug) {
            StackTraceElement[] trace = bug.getStackTrace();
            String place = trace.length == 0 ? "" : " in " + trace[0].getFileName() + ":" + trace[0].getLineNumber();
            user.visitor().ifPresent(visitor -> visitor.crashed(bug + place));
            return fail(Exit.FAILURE, "internal error (" + bug + place + "); please report it");
        }
    }

    private int dispatch(ParsedCommand parsed) {
        Output err = new Output(shell.err(), () -> lookIf(shell.terminal().isError()));
        Rng rng = new Rng(options.seed().orElse(shell.entropy()));
        Console console = new Console(shell.in(), user.files(), out, err, shell.clock(), rng, shell.stop());
        // Finding the mode loads the terminal's library, which a report does not need.
        Subcommand command = parsed.command() instanceof ConsoleCommand
                ? parsed.command()
                : parsed.command().resolve(frontend.mode());
        if (command instanceof ConsoleCommand report) {
            return report.run(console);
        } else if (command instanceof BookCommand book && book.isPrinted(frontend.mode())) {
            String game = parsed.words().get(0);
            book.print(out, user.store().readOr(Map.of(), kept -> kept.tallies().wins(game)));
            return Exit.DONE;
        } else if (command instanceof CommonOptions) {
            return frontend.show(menu::scene, console);
        }
        List<String> words =
                command instanceof Subcommand.Forward ? parsed.words() : settings.withDefaults(parsed.words());
        command = words.equals(parsed.words()) ? parsed.command() : catalog.command(words);
        return options.plain()
                ? frontend.play(launcher.plain(words, command), console)
                : frontend.open(launcher.scene(words, command), console);
    }

    private Optional<Look> lookIf(boolean terminal) {
        return terminal ? Optional.of(LookDetector.of(shell.environment(), options.ascii())) : Optional.empty();
    }

    /** "help mines" is "mines --help". */
    private static List<String> withHelpAsAnOption(List<String> args) {
        return args.indexOf("help") == 0 ? GameCatalog.join(args.subList(1, args.size()), List.of("--help")) : args;
    }

    private int fail(int code, String message) {
        try {
            out.flush();
        } catch (Output.PipeClosedException | UncheckedIOException alsoFailed) {
            // The first failure is the one to report.
        }
        try {
            shell.err().write((commandName + ": " + Columns.harmless(message) + "\n").getBytes(UTF_8));
        } catch (IOException nowhereToSayIt) {
            // The exit code still tells.
        }
        return code;
    }
}
