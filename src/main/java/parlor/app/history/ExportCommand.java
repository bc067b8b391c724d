package parlor.app.history;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import parlor.app.launch.GameLibrary;
import parlor.app.replay.CastWriter;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.Game;
import parlor.store.record.RecordText;
import parlor.store.record.SavedGame;

public record ExportCommand(GameLibrary games) {
    private static final List<String> SHARED_FORMATS = List.of("text", "cast");
    private static final Option<String> FORMAT =
            Option.text("--format", "FORMAT").orElse("text");

    public Command command() {
        List<String> own = games.catalog().types().stream()
                .flatMap(type -> type.exportFormats().stream())
                .toList();
        return Command.running("Write a kept game to stdout.", this::run)
                .taking(
                        ResumeCommand.ID.required(),
                        FORMAT.about("text (default), cast (asciinema), or a game's own: " + Words.list(own, "or")
                                        + ".")
                                .suggesting(Stream.concat(SHARED_FORMATS.stream(), own.stream())
                                        .toList()))
                .forVisitors()
                .withExamples("parlor export 12 > game.txt", "parlor export 12 --format cast > game.cast");
    }

    private int run(Options options, Console console) {
        String wanted = options.get(FORMAT).strip().toLowerCase(Locale.ROOT);
        long number = options.get(ResumeCommand.ID);
        SavedGame saved = games.load(number);
        Runnable reveal = () -> GameLibrary.noteSeen(games.user().store(), number, games.gameOf(saved), saved);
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
        Map<String, byte[]> own = game.exports()
                .apply(saved.restore(game.rules(), () -> Duration.ZERO, stop).view());
        byte[] file = own.get(format);
        if (file == null) {
            List<String> formats = Stream.concat(
                            SHARED_FORMATS.stream(), own.keySet().stream().sorted())
                    .toList();
            throw new BadInputException("--format must be " + Words.list(formats, "or") + " for this game, not "
                    + BadInputException.quote(format));
        }
        return file;
    }
}
