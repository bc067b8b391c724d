package parlor.app.launch;

import java.io.IOException;
import java.util.List;
import parlor.base.BadInputException;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.InputLines;
import parlor.cli.Output;
import parlor.cli.Shell;
import parlor.play.local.PastResults;
import parlor.play.local.TurnSession;
import parlor.play.plain.PlainDialogue;
import parlor.play.plain.QueuedJobs;
import parlor.store.write.PlayerStore;
import parlor.store.write.SessionRecorder;
import parlor.terminal.Terminal;
import parlor.ui.draw.Columns;

/** Plays a game as a dialogue: with a person at a prompt, or with a script on stdin. */
final class PlainPlay {
    private static final int LONGEST_LINE = 1000;

    private final Console console;
    private final SessionRecorder<?, ?> recorder;
    private final PlainDialogue<?, ?> dialogue;
    private boolean misunderstood;

    private PlainPlay(Console console, SessionRecorder<?, ?> recorder, PlainDialogue<?, ?> dialogue) {
        this.console = console;
        this.recorder = recorder;
        this.dialogue = dialogue;
    }

    /** A script's line that means nothing is reported on stderr, the rest are played, and the exit code is 2. */
    static <S, M> int run(GameStart<S, M> start, PlayerStore store, Shell shell, Console console) {
        if (start.game().narrator().isEmpty()) {
            throw refusal();
        }
        QueuedJobs jobs = new QueuedJobs(console.clock(), console.rng());
        TurnSession<S, M> session = new TurnSession<>(
                jobs,
                start.game(),
                start.game().clock(),
                start.key(),
                start.restored(jobs, console.stop()),
                PastResults.NONE);
        SessionRecorder<S, M> recorder = start.recorderOf(session, store);
        store.storeThread().prepare();
        try {
            PlainDialogue<S, M> dialogue = new PlainDialogue<>(session, jobs);
            return new PlainPlay(console, recorder, dialogue).converse(shell);
        } catch (IOException failure) {
            throw Terminal.cannotOpen(failure);
        } finally {
            recorder.close();
        }
    }

    static BadInputException refusal() {
        return new BadInputException(
                "--plain needs a game that can be played by lines: leave it out, or name one, as in 'parlor mines --plain'");
    }

    private int converse(Shell shell) throws IOException {
        say(dialogue.begin());
        if (shell.terminal().isInput() && shell.terminal().isOutput()) {
            return shell.terminal()
                    .converse(shell.out(), dialogue::complete, line -> answer(line, console.out(), ""))
                    .map(Exit::after)
                    .orElse(Exit.DONE);
        }
        InputLines.read(console.in(), LONGEST_LINE, line -> answer(line, console.err(), "parlor: "));
        return misunderstood ? Exit.BAD_INPUT : Exit.DONE;
    }

    private boolean answer(String line, Output complaints, String prefix) {
        try {
            say(dialogue.answer(line));
        } catch (BadInputException refusal) {
            misunderstood = true;
            complaints.line(prefix + Columns.harmless(String.valueOf(refusal.getMessage())));
            complaints.flush();
        }
        return !dialogue.finished();
    }

    private void say(List<String> lines) {
        recorder.save();
        lines.forEach(line -> console.out().line(Columns.harmless(line)));
        console.out().flush();
    }
}
