package parlor.mines.video;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.game.Rules;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Board;
import parlor.mines.engine.ClickCounts;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Level;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Openings;
import parlor.mines.engine.Setup;
import parlor.mines.engine.SlowDealer;

/** Writes a game as a .rawvf video, in which each click is made at once, in the middle of its cell. */
public final class RawvfWriter {
    private static final Map<Setup, String> LEVELS = Map.of(
            new Setup(new Size(8, 8), 10),
            "Beginner",
            Level.INTERMEDIATE.setup(),
            "Intermediate",
            Level.EXPERT.setup(),
            "Expert");

    private RawvfWriter() {}

    /** The match must have its mines. */
    public static byte[] write(MatchView<Minefield, MinesMove> match) {
        StringBuilder events = new StringBuilder();
        long millis = 0;
        OptionalLong begun = OptionalLong.empty();
        for (Entry.Moved<MinesMove> moved : match.moves().toList()) {
            // An opening before the mines were laid may have been withdrawn, so it is written once they are.
            if (moved.move() instanceof MinesMove.Lay) {
                Cell start = Objects.requireNonNull(match.state().start());
                events.append("0.000 start\n");
                events.append(clicks(0, start, "lc", "lr")).append(wastedClicks(match, start));
                begun = OptionalLong.of(moved.at().toMillis());
            } else if (moved.move() instanceof MinesMove.AtCell move
                    && (begun.isPresent() || move instanceof MinesMove.Flag)) {
                millis = begun.isPresent() ? moved.at().toMillis() - begun.getAsLong() : 0;
                if (move instanceof MinesMove.Flag) {
                    events.append(clicks(millis, move.cell(), "rc", "rr"));
                } else if (move instanceof MinesMove.Chord) {
                    events.append(clicks(millis, move.cell(), "lc", "rc", "lr", "rr"));
                } else if (move instanceof MinesMove.Open) {
                    events.append(clicks(millis, move.cell(), "lc", "lr"));
                }
            }
        }
        if (match.state().won()) {
            events.append("won\n");
        } else if (match.state().lost()) {
            events.append("boom\n");
        }
        return file(Objects.requireNonNull(match.state().layout()), mode(match), millis, events.toString());
    }

    /**
     * A wasted click has no cell in the log. Each is made where it changes nothing, so that the counts stay right: on the first
     * cell, or for a chord on a mine, which is hidden.
     */
    private static String wastedClicks(MatchView<Minefield, MinesMove> match, Cell start) {
        Layout layout = Objects.requireNonNull(match.state().layout());
        Cell mine = layout.size()
                .cell(IntStream.range(0, layout.size().area())
                        .filter(layout::isMine)
                        .findFirst()
                        .orElse(0));
        int rights = match.gestures().wasted("flag");
        int chords = match.gestures().wasted("chord");
        return clicks(0, start, "lc", "lr").repeat(ClickCounts.of(match).wasted() - rights - chords)
                + clicks(0, start, "rc", "rr").repeat(rights)
                + clicks(0, mine, "lc", "rc", "lr", "rr").repeat(chords);
    }

    private static VideoMode mode(MatchView<Minefield, MinesMove> match) {
        MinesRules rules = MinesRules.of(match);
        if (match.assisted() || rules.secrecy() == Rules.Secrecy.KNOWN) {
            return VideoMode.KNOWN_BOARD;
        }
        return rules.dealer() instanceof SlowDealer ? VideoMode.NO_GUESS : VideoMode.CLASSIC;
    }

    /** A video of no more than a board's first click. */
    public static byte[] write(Board board) {
        return file(
                board.layout(),
                VideoMode.KNOWN_BOARD,
                0,
                board.start().map(start -> clicks(0, start, "lc", "lr")).orElse(""));
    }

    private static byte[] file(Layout layout, VideoMode mode, long millis, String events) {
        Size size = layout.size();
        return String.join(
                        "\n",
                        "RawVF_Version: Rev6",
                        "Program: Parlor",
                        "Level: " + LEVELS.getOrDefault(new Setup(size, layout.mineCount()), "Custom"),
                        "Width: " + size.width(),
                        "Height: " + size.height(),
                        "Mines: " + layout.mineCount(),
                        "Marks: Off",
                        "Time: " + seconds(millis),
                        "BBBV: " + new Openings(layout).bbbv(),
                        "Mode: " + mode.word(),
                        "Board:",
                        String.join("\n", layout.rows()).replace('.', '0'),
                        "Events:",
                        events)
                .getBytes(StandardCharsets.US_ASCII);
    }

    private static String clicks(long millis, Cell cell, String... codes) {
        int pixels = MouseEvents.USUAL_CELL_PIXELS;
        String place = " " + (cell.x() + 1) + " " + (cell.y() + 1) + " (" + (cell.x() * pixels + pixels / 2) + " "
                + (cell.y() * pixels + pixels / 2) + ")\n";
        return Arrays.stream(codes)
                .map(code -> seconds(millis) + " " + code + place)
                .collect(Collectors.joining());
    }

    private static String seconds(long millis) {
        return BigDecimal.valueOf(millis, 3).toPlainString();
    }
}
