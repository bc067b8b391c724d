package parlor.app.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import parlor.cli.Console;
import parlor.cli.Json;
import parlor.cli.Progress;
import parlor.game.grid.Size;
import parlor.play.ReplaySession;
import parlor.terminal.output.ScreenRenderer;
import parlor.ui.Scene;
import parlor.ui.Stage;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Look;
import parlor.ui.input.Event;

/** Writes a replay as an asciinema cast: the frames that its scene would draw, with their times. */
public final class CastWriter {
    private static final Size USUAL = new Size(80, 24);
    private static final Look LOOK = new Look(Look.Depth.INDEXED, Glyphs.UNICODE);

    private CastWriter() {}

    private record Header(int version, int width, int height, int idle_time_limit) {}

    public static void write(ReplaySession<?, ?> replay, Console console) throws IOException {
        Stage stage = Stage.unseen(console.clock(), LOOK, USUAL);
        Scene scene = new ReplayScene(stage, replay, "", () -> {}, () -> {});
        Size body = scene.layOut(new Size(USUAL.width(), USUAL.height() - 3));
        Size size = new Size(Math.max(USUAL.width(), body.width()), Math.max(USUAL.height(), body.height() + 3));
        stage.open(scene);
        stage.handle(new Event.Resized(size));
        console.out().line(Json.of(new Header(2, size.width(), size.height(), 2)));
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        ScreenRenderer renderer = new ScreenRenderer(frame, LOOK);
        double seconds = 0;
        try (Progress progress =
                new Progress(console.err(), console.clock(), replay.playback().length(), "step")) {
            boolean first = true;
            int drawn = 0;
            do {
                console.stop().refuseIfRequested();
                renderer.show(stage.draw());
                if (!first) {
                    seconds = (double) (replay.match().elapsed().toMillis() + 500) / 1000;
                }
                first = false;
                console.out().line(Json.of(List.of(seconds, "o", frame.toString(UTF_8))));
                frame.reset();
                while (drawn < replay.playback().position()) {
                    progress.advance();
                    drawn++;
                }
                replay.seek(drawn + 1);
            } while (drawn < replay.playback().position());
        }
        // Whoever plays the cast gets their prompt back below the picture, in their own colours.
        console.out().line(Json.of(List.of(seconds, "o", "\033[" + size.height() + ";1H\033[?25h\033[0m")));
    }
}
