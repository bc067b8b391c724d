package parlor.saves;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.grack.nanojson.JsonWriter;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import parlor.cli.Exit;
import parlor.cli.ForVisitors;
import parlor.cli.Invocation;
import parlor.cli.Subcommand;
import parlor.game.BadInputException;
import parlor.game.Match;
import parlor.game.Playback;
import parlor.game.Size;
import parlor.game.Words;
import parlor.store.RecordText;
import parlor.store.SavedGame;
import parlor.ui.Stage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@ForVisitors("ID")
@Command(
        name = "export",
        description = "Write a kept game to stdout.",
        footer = {"", "Examples:", "  parlor export 12 > game.txt", "  parlor export 12 --format cast > game.cast"})
public final class ExportCommand extends Subcommand {

    @Parameters(paramLabel = "ID", description = "A game's id, from 'parlor history'.")
    private String id = "";

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (default), cast (asciinema), or a game's own, such as Minesweeper's mbf and mine.")
    private String format = "text";

    @Override
    protected int run(Invocation invocation) {
        String wanted = format.strip().toLowerCase(Locale.ROOT);
        SavedGames games = new SavedGames(invocation);
        SavedGame saved = games.load(ResumeCommand.ID.read(id, ""));
        if (wanted.equals("text")) {
            invocation.out().line(RecordText.write(saved));
            return Exit.DONE;
        }
        Function<Stage, Replay> replays = stage -> new Replay(stage, saved, games.opening(saved));
        Replay replay = invocation.offScreen(
                new Size(80, 24), OutputStream.nullOutputStream(), (stage, display) -> replays.apply(stage));
        if (wanted.equals("cast")) {
            Size body = replay.scene().layOut(new Size(80, 21));
            cast(invocation, new Size(Math.max(80, body.width()), Math.max(24, body.height() + 3)), replays);
        } else {
            byte[] file = exported(replay.playback().whole(), wanted);
            if (invocation.watched() && !new String(file, ISO_8859_1).matches("[ -~\\s]*+")) {
                throw new BadInputException("that format is binary: send it to a file, with > game." + wanted);
            }
            invocation.out().bytes(file);
        }
        return Exit.DONE;
    }

    private static <S> byte[] exported(Match<S, ?> match, String format) {
        Map<String, byte[]> own = match.rules().exports(match.state());
        byte[] file = own.get(format);
        if (file == null) {
            throw new BadInputException("--format must be "
                    + Words.list(
                            Stream.concat(
                                            Stream.of("text", "cast"),
                                            own.keySet().stream().sorted())
                                    .toList(),
                            "or")
                    + " for this game, not " + BadInputException.quote(format));
        }
        return file;
    }

    private static void cast(Invocation invocation, Size size, Function<Stage, Replay> replays) {
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        invocation
                .out()
                .line(JsonWriter.string()
                        .object()
                        .value("version", 2)
                        .value("width", size.width())
                        .value("height", size.height())
                        .value("idle_time_limit", 2)
                        .end()
                        .done());
        invocation.offScreen(size, frame, (stage, display) -> {
            Replay replay = replays.apply(stage);
            Playback<?, ?> playback = replay.playback();
            stage.open(new ReplayScene(stage.clock(), replay, () -> {}));
            for (int drawn = -1; drawn < playback.position(); playback.seek(drawn + 1)) {
                display.show(stage.draw());
                double seconds =
                        drawn < 0 ? 0 : (double) (playback.shown().elapsed().toMillis() + 500) / 1000;
                invocation
                        .out()
                        .line(JsonWriter.string()
                                .array()
                                .value(seconds)
                                .value("o")
                                .value(frame.toString(UTF_8))
                                .end()
                                .done());
                frame.reset();
                drawn = playback.position();
            }
            return size;
        });
    }
}
