package parlor.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import parlor.cli.Console;
import parlor.cli.ConsoleCommand;
import parlor.cli.Exit;
import parlor.cli.ForVisitors;
import parlor.game.BadInputException;
import parlor.game.Stop;
import parlor.game.Words;
import parlor.play.ExportingGame;
import parlor.play.Game;
import parlor.store.RecordText;
import parlor.store.SavedGame;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@ForVisitors("ID")
@Command(
        description = "Write a kept game to stdout.",
        footer = {"", "Examples:", "  parlor export 12 > game.txt", "  parlor export 12 --format cast > game.cast"})
final class ExportCommand implements ConsoleCommand {

    @Parameters(paramLabel = "ID", description = "A game's id, from 'parlor history'.")
    private String id = "";

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            completionCandidates = Formats.class,
            description =
                    "text (default), cast (asciinema), or a game's own: Minesweeper's mbf, mine and rawvf, or gomoku's psq.")
    private String format = "text";

    static final class Formats implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return List.of("text", "cast", "mbf", "mine", "rawvf", "psq").iterator();
        }
    }

    private final SavedGames games;

    ExportCommand(SavedGames games) {
        this.games = games;
    }

    @Override
    public int run(Console console) {
        String wanted = format.strip().toLowerCase(Locale.ROOT);
        long number = ResumeCommand.ID.read(id, "");
        SavedGame saved = games.load(number);
        Runnable reveal = () -> SavedGames.noteSeen(games.user().store(), number, games.gameOf(saved), saved);
        if (wanted.equals("text")) {
            reveal.run();
            console.out().line(RecordText.write(saved));
        } else if (wanted.equals("cast")) {
            try {
                CastWriter.write(saved.replay(games.gameOf(saved), console.stop()), console);
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
        } else {
            byte[] file = exported(games.gameOf(saved), saved, wanted, console.stop());
            if (console.out().isTerminal() && !new String(file, ISO_8859_1).matches("[ -~\\s]*+")) {
                throw new BadInputException("that format is binary: send it to a file, with > game." + wanted);
            }
            reveal.run();
            console.out().bytes(file);
        }
        return Exit.DONE;
    }

    private static <S, M> byte[] exported(Game<S, M> game, SavedGame saved, String format, Stop stop) {
        Map<String, byte[]> own = game instanceof ExportingGame<S, M> exporting
                ? exporting.exports(
                        saved.restore(game.rules(), () -> Duration.ZERO, stop).view())
                : Map.of();
        byte[] file = own.get(format);
        if (file == null) {
            List<String> formats = GameCatalog.join(List.of("text", "cast"), List.copyOf(new TreeSet<>(own.keySet())));
            throw new BadInputException("--format must be " + Words.list(formats, "or") + " for this game, not "
                    + BadInputException.quote(format));
        }
        return file;
    }
}
