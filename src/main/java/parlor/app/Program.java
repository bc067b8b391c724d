package parlor.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import parlor.app.catalog.GameCatalog;
import parlor.app.daily.DailyCommand;
import parlor.app.daily.DailyGames;
import parlor.app.history.ExportCommand;
import parlor.app.history.HistoryCommand;
import parlor.app.history.Importing;
import parlor.app.history.ReplayCommand;
import parlor.app.history.ResumeCommand;
import parlor.app.history.ReviewCommand;
import parlor.app.launch.Frontend;
import parlor.app.launch.GameHelp;
import parlor.app.launch.GameLibrary;
import parlor.app.launch.Launcher;
import parlor.app.launch.OpenGames;
import parlor.app.launch.StoredResults;
import parlor.app.launch.User;
import parlor.app.room.RoomCommands;
import parlor.app.scores.RatingsCommand;
import parlor.app.scores.ScoresCommand;
import parlor.app.scores.ScoresReport;
import parlor.app.settings.Settings;
import parlor.base.BadInputException;
import parlor.base.Rng;
import parlor.cli.Action;
import parlor.cli.Command;
import parlor.cli.CommandParser;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.GameType;
import parlor.cli.Output;
import parlor.cli.PicocliParser;
import parlor.cli.PlayMode;
import parlor.cli.RefusalsException;
import parlor.cli.Shell;
import parlor.manual.CommandDoc;
import parlor.manual.CompletionCommand;
import parlor.manual.ManualCommand;
import parlor.option.Invocation;
import parlor.option.Options;
import parlor.play.PastMatches;
import parlor.room.Visitor;
import parlor.ssh.host.ServeCommand;
import parlor.store.sql.StoreException;
import parlor.terminal.LookDetector;
import parlor.ui.Scene;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Look;

/** Runs one command line. It wires the parts together, and turns whatever goes wrong into a line and an exit code. */
public final class Program {
    private final Map<String, Supplier<GameType>> games;
    private final Shell shell;
    private final User user;
    private final Output out;
    private final GameCatalog catalog;
    private final Settings settings;
    private final GameLibrary saved;
    private final CommandParser parser;

    // These are known once the command line has been read.
    private Options common = Options.NONE;
    private String commandName = "parlor";

    private Program(Map<String, Supplier<GameType>> games, Shell shell, User user) {
        this.games = games;
        this.shell = shell;
        this.user = user;
        this.out = new Output(
                shell.out(),
                () -> lookIf(LookDetector.hasScreen(shell.environment())
                        && shell.terminal().isOutput()));
        this.catalog = new GameCatalog(games, user.isVisitor());
        this.settings =
                new Settings(user.settings(), catalog, new Launcher(catalog, this::readForSettings, false)::scene);
        this.saved = new GameLibrary(user, catalog);
        this.parser = new CommandParser(root(), user.isVisitor());
    }

    /** For the person at the machine's own keyboard. Returns the exit code. */
    public static int run(Map<String, Supplier<GameType>> games, Shell shell, List<String> args) {
        // The launcher passes on the name that it was started by, which may be a link named for a command.
        String calledAs = shell.environment().getOrDefault("PARLOR_CALLED_AS", "");
        try {
            Program program = new Program(games, shell, User.atTheKeyboard(shell));
            List<String> line = new ArrayList<>();
            // Gomocup's managers run only programs whose names begin so.
            if (calledAs.startsWith("pbrain-")) {
                line.addAll(List.of("tictactoe", "engine"));
            } else if (program.parser.root().subcommands().containsKey(calledAs)) {
                line.add(calledAs);
            }
            line.addAll(args);
            return program.run(line);
        } catch (BadInputException badEnvironment) {
            new PrintStream(shell.err(), true, UTF_8).print("parlor: " + badEnvironment.getMessage() + "\n");
            return Exit.BAD_INPUT;
        }
    }

    /** For a visitor to a room. Returns the exit code. */
    public static int visit(Map<String, Supplier<GameType>> games, Shell shell, Visitor visitor, List<String> args) {
        return new Program(games, shell, User.visiting(visitor)).run(args);
    }

    /** The program's own command, with all others below it. */
    public static Command describe(Map<String, Supplier<GameType>> games, Shell shell) {
        return new Program(games, shell, User.atTheKeyboard(shell)).parser.root();
    }

    /** A subcommand is declared afresh each time that it is looked up, so the one that runs has the common options. */
    private Command root() {
        Command menu = Command.running(
                        "Games for the terminal. With no command, shows a menu.",
                        (options, console) -> frontend().show(this::menu, console))
                .withExamples(
                        "parlor                         choose from the menu",
                        "parlor mines --level expert    go straight to a game",
                        "parlor snake --help            see a game's options")
                .heeding(CommonOptions.SEED, CommonOptions.ASCII)
                .withHeading("Games");
        Command own = catalog.addTo(menu)
                .withHeading("Your games")
                .withSubcommand("resume", () -> new ResumeCommand(saved, frontend(), this::menu).command())
                .withSubcommand("history", () -> new HistoryCommand(saved, catalog).command())
                .withSubcommand("scores", () -> new ScoresCommand(scores(), catalog).command())
                .withSubcommand("replay", () -> new ReplayCommand(saved, frontend()).command())
                .withSubcommand("review", () -> new ReviewCommand(saved, frontend()).command())
                .withSubcommand("export", () -> new ExportCommand(saved).command())
                .withSubcommand("daily", () -> new DailyCommand(today(), frontend(), catalog).command())
                .withHeading("In a room");
        return RoomCommands.addTo(own, () -> new RoomCommands(frontend(), this::menu, catalog))
                .withSubcommand("ratings", () -> new RatingsCommand(user.store().storeThread(), catalog).command())
                .withHeading("Hosting")
                .withSubcommand(
                        "serve",
                        () -> new ServeCommand(user.store(), shell.environment(), catalog, this::runVisit).command())
                .withHeading("Installing")
                .withSubcommand("completion", () -> new CompletionCommand(this::manual).command())
                .withSubcommand("manual", () -> new ManualCommand(this::manual, new GameHelp(catalog)::of).command());
    }

    private Frontend frontend() {
        return new Frontend(shell, common, user, settings, new StoredResults(saved));
    }

    private Launcher launcher() {
        return new Launcher(catalog, user.files(), common.hasAny(CommonOptions.SEED));
    }

    private Scene menu(OpenGames open) {
        return new Menu(catalog, launcher(), settings, saved, scores(), this::today).scene(open);
    }

    private ScoresReport scores() {
        return new ScoresReport(user, catalog, saved, shell.stop());
    }

    private DailyGames today() {
        return new DailyGames(user, catalog, saved);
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
        return new CommandDoc(new PicocliParser(parser.root(), false).tree().getCommandSpec(), catalog.names());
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
            CommandParser.Parsed parsed = parser.parse(args);
            common = parsed.common();
            commandName = ("parlor " + String.join(" ", parsed.invocation().path())).strip();
            parsed.information().ifPresent(out::line);
            int code = parsed.information().isPresent() ? Exit.DONE : dispatch(parsed.invocation());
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

    private int dispatch(Invocation invocation) {
        Output err = new Output(shell.err(), () -> lookIf(shell.terminal().isError()));
        Rng rng = new Rng(common.find(CommonOptions.SEED).orElse(shell.entropy()));
        Console console = new Console(shell.in(), user.files(), out, err, shell.clock(), rng, shell.stop());
        Frontend frontend = frontend();
        Action action = parser.root().at(invocation.path()).behaviour().given(invocation.options(), frontend::mode);
        if (action instanceof Action.Run run) {
            return run.work().run(console);
        } else if (action instanceof Action.PrintWins print) {
            String game = invocation.path().get(0);
            print.printer()
                    .accept(
                            out,
                            user.store().readOr(Map.of(), kept -> kept.tallies().wins(game)));
            return Exit.DONE;
        } else if (action instanceof Action.Import asked) {
            return new Importing(asked, invocation.path().get(0), saved, console).run();
        } else if (action instanceof Action.Report report
                && !(frontend.hasTerminal() && frontend.mode() == PlayMode.SCREEN)) {
            report.lines()
                    .apply(past(invocation), shell.stop())
                    .forEach(line -> out.line(line.plain().stripTrailing()));
            return Exit.DONE;
        } else if (action instanceof Action.Practise practise) {
            return frontend.open(saved.practise(practise, invocation.path(), shell.stop()), console);
        }
        Invocation chosen = action instanceof Action.Forward ? invocation : settings.withDefaults(invocation);
        if (common.get(CommonOptions.PLAIN)) {
            return frontend.play(launcher().plain(chosen), console);
        }
        if (action instanceof Action.Recall recall) {
            // It is read before the screen opens, so that a refusal is a line on stderr.
            return frontend.open(
                    launcher().scene(chosen, recall.action().apply(past(invocation), shell.stop())), console);
        }
        return frontend.open(launcher().scene(chosen), console);
    }

    private PastMatches past(Invocation invocation) {
        return new StoredResults(saved).matches(invocation.path().get(0), shell.stop());
    }

    private Optional<Look> lookIf(boolean terminal) {
        return terminal
                ? Optional.of(LookDetector.of(shell.environment(), common.get(CommonOptions.ASCII)))
                : Optional.empty();
    }

    /** "help mines" is "mines --help". */
    private static List<String> withHelpAsAnOption(List<String> args) {
        return args.indexOf("help") == 0
                ? Stream.concat(args.stream().skip(1), Stream.of("--help")).toList()
                : args;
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
