package parlor.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.grack.nanojson.JsonWriter;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.function.Function;
import parlor.cli.Choices;
import parlor.cli.Exit;
import parlor.cli.ForVisitors;
import parlor.cli.Invocation;
import parlor.cli.Subcommand;
import parlor.game.BadInputException;
import parlor.game.Match;
import parlor.game.Playback;
import parlor.game.Size;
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
    private enum Format {
        TEXT,
        CAST,
        MBF,
        MINE
    }

    @Parameters(paramLabel = "ID", description = "A game's id, from 'parlor history'.")
    private String id = "";

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (default), cast (asciinema), or for Minesweeper mbf or mine.")
    private String format = "text";

    @Override
    protected int run(Invocation invocation) {
        Format wanted = Choices.read("--format", format, Format.class);
        SavedGames games = new SavedGames(invocation);
        SavedGame saved = games.load(ResumeCommand.ID.read(id, ""));
        if (wanted == Format.TEXT) {
            invocation.out().line(RecordText.write(saved));
            return Exit.DONE;
        } else if (wanted == Format.MBF && invocation.watched()) {
            throw new BadInputException("an MBF file is binary: send it to a file, with > board.mbf");
        }
        Function<Stage, Replay> replays = stage -> new Replay(stage, saved, games.opening(saved));
        Replay replay = invocation.offScreen(
                new Size(80, 24), OutputStream.nullOutputStream(), (stage, display) -> replays.apply(stage));
        if (wanted == Format.CAST) {
            Size body = replay.scene().layOut(new Size(80, 21));
            cast(invocation, new Size(Math.max(80, body.width()), Math.max(24, body.height() + 3)), replays);
        } else {
            invocation.out().bytes(exported(replay.playback().whole(), Choices.word(wanted)));
        }
        return Exit.DONE;
    }

    private static <S> byte[] exported(Match<S, ?> match, String format) {
        return match.rules()
                .export(match.state(), format)
                .orElseThrow(() -> new BadInputException(
                        "--format " + format + " is for a Minesweeper game whose mines are laid: use text or cast"));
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
