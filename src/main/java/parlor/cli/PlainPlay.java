package parlor.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import parlor.game.BadInputException;
import parlor.game.Size;
import parlor.terminal.Terminal;
import parlor.ui.Columns;
import parlor.ui.Dialogue;
import parlor.ui.Scene;
import parlor.ui.Stage;

/** Plays a scene's game as a dialogue: with a person at a prompt, or with a script on stdin. */
final class PlainPlay {
    private static final int LONGEST_LINE = 1000;

    private final Invocation invocation;
    private final Stage stage;
    private final Dialogue<?, ?> dialogue;
    private boolean misunderstood;

    private PlainPlay(Invocation invocation, Stage stage, Dialogue<?, ?> dialogue) {
        this.invocation = invocation;
        this.stage = stage;
        this.dialogue = dialogue;
    }

    /** A script's line that means nothing is reported on stderr, the rest are played, and the exit code is 2. */
    static int run(Invocation invocation, Function<? super Stage, Scene> opening) {
        // The scene only sets the game up, so its own slow work is never done.
        return invocation.offScreen(new Size(1, 1), OutputStream.nullOutputStream(), (stage, display) -> {
            try (stage) {
                Dialogue<?, ?> dialogue = opening.apply(stage)
                        .dialogue()
                        .orElseThrow(
                                () -> new BadInputException(
                                        "--plain needs a game that waits for its moves: name one, as in 'parlor mines --plain'"));
                return new PlainPlay(invocation, stage, dialogue).converse();
            }
        });
    }

    private int converse() {
        Terminal terminal = invocation.shell().terminal();
        say(dialogue.begin());
        if (terminal.isInput() && terminal.isOutput()) {
            try {
                return terminal.converse(
                                invocation.shell().out(),
                                dialogue::complete,
                                line -> answer(line, invocation.out(), ""))
                        .map(Exit::after)
                        .orElse(Exit.DONE);
            } catch (IOException failure) {
                throw new UncheckedIOException("cannot open the terminal (" + failure.getMessage() + ")", failure);
            }
        }
        Output err = new Output(invocation.shell().err());
        invocation.readLines(LONGEST_LINE, line -> answer(line, err, "parlor: "));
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
        stage.save();
        lines.forEach(line -> invocation.out().line(Columns.harmless(line)));
        invocation.out().flush();
    }
}
