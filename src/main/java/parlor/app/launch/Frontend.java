package parlor.app.launch;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import parlor.app.settings.Settings;
import parlor.base.BadInputException;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.PlayMode;
import parlor.cli.Shell;
import parlor.option.Options;
import parlor.play.local.PastResults;
import parlor.room.Visitor;
import parlor.room.view.VisitorScreen;
import parlor.terminal.LookDetector;
import parlor.terminal.Terminal;
import parlor.ui.Display;
import parlor.ui.Loop;
import parlor.ui.PageScene;
import parlor.ui.Preferences;
import parlor.ui.Scene;
import parlor.ui.Stage;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Look;
import parlor.ui.draw.Text;
import parlor.ui.input.Event;

/** Runs games on the player's terminal: on the whole screen, or with --plain by lines. Each call returns an exit code. */
public record Frontend(Shell shell, Options common, User user, Settings settings, PastResults past) {

    /** A visitor without a terminal is asked for one, and is never given batch work. */
    public PlayMode mode() {
        if (common.get(CommonOptions.PLAIN)) {
            return PlayMode.PLAIN;
        }
        return hasTerminal() || user.isVisitor() ? PlayMode.SCREEN : PlayMode.PIPED;
    }

    public boolean hasTerminal() {
        return LookDetector.hasScreen(shell.environment())
                && shell.terminal().isOutput()
                && shell.terminal().isInput();
    }

    /** Takes over from a visitor's other screen, if they have one. Returns whether it is a match that they go on with. */
    public boolean resumeMatch(OptionalLong game) {
        return hasTerminal()
                && user.visitor().filter(visitor -> visitor.resumeMatch(game)).isPresent();
    }

    public int play(GameStart<?, ?> start, Console console) {
        if (!common.get(CommonOptions.PLAIN)) {
            return show(games -> games.open(start), console);
        }
        readSettings(console);
        saveAtStopSignal(console);
        return PlainPlay.run(start, user.store(), shell, console);
    }

    /** Each bad line is reported on stderr. */
    private Preferences readSettings(Console console) {
        Preferences preferences = settings.preferences();
        settings.problems().forEach(problem -> console.err().line("parlor: " + Columns.harmless(problem)));
        console.err().flush();
        return preferences;
    }

    public int show(Function<OpenGames, Scene> first, Console console) {
        return open((games, show) -> show.accept(first.apply(games)), console);
    }

    public int open(Opening first, Console console) {
        if (common.get(CommonOptions.PLAIN)) {
            throw PlainPlay.refusal();
        } else if (!hasTerminal()) {
            String refusal = LookDetector.hasScreen(shell.environment())
                    ? "needs a terminal: leave out the pipe or redirection (over ssh, add -t)"
                    : "needs a terminal with a cursor, but TERM is dumb: set it to xterm";
            throw new BadInputException(refusal + (user.isVisitor() ? "" : ", or see --plain"));
        }
        user.visitor().ifPresent(Visitor::arrive);
        Preferences preferences = readSettings(console);
        Look look = LookDetector.of(shell.environment(), common.get(CommonOptions.ASCII));
        Stage stage;
        Optional<Event.Control> cutShort;
        try (Display display =
                shell.terminal().open(shell.in(), shell.out(), shell.environment(), look, shell.clock())) {
            stage = new Stage(shell.clock(), console.rng(), look, shell.workers(), display.size(), display::post);
            stage.prefer(preferences);
            try (stage) {
                OpenGames games = setUp(stage, first);
                // Catching signals is slow to set up, so it comes after the first frame.
                stage.post(() -> saveAtStopSignal(console));
                cutShort = runUntilQuit(stage, display, games);
                if (!cutShort.equals(Optional.of(Event.Control.CLOSED))) {
                    display.awaitAnswer();
                }
            }
        } catch (IOException failure) {
            throw Terminal.cannotOpen(failure);
        }
        if (cutShort.isEmpty() || cutShort.get() == Event.Control.INTERRUPT) {
            stage.scrollback(cutShort.isPresent()).ifPresent(console.out()::print);
        }
        return cutShort.map(Exit::after).orElse(Exit.DONE);
    }

    private void saveAtStopSignal(Console console) {
        shell.terminal()
                .beforeStopSignal(
                        user.store()::secure, loss -> console.err().line("parlor: " + Columns.harmless(loss)));
    }

    /** A visitor is not asked, since the room goes on trying to save after they have gone. */
    private Optional<Event.Control> runUntilQuit(Stage stage, Display display, OpenGames games) {
        AtomicBoolean confirmed = new AtomicBoolean(user.isVisitor());
        while (true) {
            Optional<Event.Control> cutShort = Loop.run(stage, display);
            if (cutShort.isPresent() || confirmed.get()) {
                return cutShort;
            }
            stage.reopen();
            games.save();
            if (user.store().secure().isEmpty()) {
                return cutShort;
            }
            stage.ask("Your last moves are not saved. Quit, and lose them?", user.store()::isWaiting, () -> {
                confirmed.set(true);
                stage.leave();
            });
        }
    }

    private OpenGames setUp(Stage stage, Opening first) {
        user.store().listen(() -> stage.post(() -> {}));
        stage.announceFrom(user.store()::nextUnshownNotice);
        stage.warnFrom(user.store()::warning);
        settings.problems().stream().findFirst().ifPresent(stage::announce);
        OpenGames games = new OpenGames(stage, user.store(), past, shell.stop());
        stage.addListener(games);
        // This shows only while the first scene waits for the store.
        stage.open(new PageScene(Text.title("Parlor"), List.of()));
        first.open(games, stage::replace);
        user.visitor().ifPresent(visitor -> VisitorScreen.attach(visitor, stage, games));
        return games;
    }
}
