package parlor.mines;

import com.grack.nanojson.JsonObject;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.base.Words;
import parlor.cli.InputFiles;
import parlor.cli.Json;
import parlor.game.grid.Cell;
import parlor.game.grid.Drawing;
import parlor.game.grid.Size;
import parlor.mines.engine.Board;
import parlor.mines.engine.Mbf;
import parlor.mines.engine.MineFile;
import parlor.mines.engine.Setup;
import parlor.mines.engine.TathamId;
import parlor.mines.video.RawvfWriter;
import parlor.mines.video.VideoFile;
import parlor.mines.video.VideoGame;

/** Reads layouts in any of their forms: MBF, a drawing, what generate prints, Tatham's game IDs, and videos. */
final class BoardFile {
    private static final String STARS = "*.012345678S";
    private static final Pattern HEADING = Pattern.compile("Board \\d+: (\\d+x\\d+, [\\d,]+ mines?), start at S .*");

    /** A terminal's log has these codes among its text. */
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*+m");

    private BoardFile() {}

    /** At least one board. The name is a file's, or is itself a game ID. */
    static List<Board> read(InputFiles files, String name) {
        InputFiles source = TathamId.isOne(name) ? (id, most) -> id.getBytes(StandardCharsets.UTF_8) : files;
        int most = VideoFile.isNamedAsOne(name) ? VideoFile.MAX_BYTES : Mbf.MAX_BYTES;
        return source.read(name, most, bytes -> parse(source, name, bytes));
    }

    /** Refuses a board or a position that was given in place of a game, and names the command that reads it. */
    static void refuseAsGame(String name, byte[] bytes) {
        if (name.matches("(?is).*\\.mine") && MineFile.resembles(PlainText.lines(bytes))) {
            throw new BadInputException(
                    "it is a .mine position, which has no moves: give it to 'parlor mines analyze'");
        } else if (name.matches("(?is).*\\.mbf") && Mbf.resembles(PlainText.lines(bytes))) {
            throw new BadInputException("it is an MBF board, which has no moves: play it with 'parlor mines --board'");
        }
    }

    private static List<Board> parse(InputFiles source, String name, byte[] bytes) {
        try {
            return List.of(new Board(Mbf.read(bytes), Mbf.startIn(name)));
        } catch (BadInputException notMbf) {
            Optional<Board> filmed = VideoFile.read(name, bytes).map(VideoGame::board);
            if (filmed.isPresent()) {
                // A game on this board is stored with the board alone, and not with all of the video.
                source.tidied(name, bytes, video -> RawvfWriter.write(filmed.get()));
                return List.of(filmed.get());
            }
            List<String> lines = PlainText.lines(bytes).stream()
                    .map(line -> COLOUR.matcher(line).replaceAll(""))
                    .toList();
            if (Mbf.resembles(lines)) {
                throw notMbf;
            }
            return inText(lines);
        }
    }

    private static List<Board> inText(List<String> lines) {
        List<Board> boards = new ArrayList<>();
        Json.objectsIn(lines).forEach(json -> boards.add(fromJson(json)));
        lines.forEach(line -> boards.addAll(TathamId.in(line)));
        if (!boards.isEmpty()) {
            return boards;
        } else if (lines.stream()
                .anyMatch(line -> TathamId.isOne(line.strip()) && !line.strip().contains(" "))) {
            throw new BadInputException("the game ID is damaged: a whole one looks like 4x3:0,0,u012");
        } else if (MineFile.resembles(lines)) {
            throw new BadInputException(
                    "it is a .mine position, which does not say where the mines are: give it to 'parlor mines analyze'");
        }
        int[] headings = IntStream.range(0, lines.size())
                .filter(y -> HEADING.matcher(lines.get(y).strip()).matches())
                .toArray();
        if (headings.length <= 1) {
            return List.of(drawn(lines));
        }
        for (int at = 0; at < headings.length; at++) {
            try {
                boards.add(
                        drawn(lines.subList(headings[at], at + 1 < headings.length ? headings[at + 1] : lines.size())));
            } catch (BadInputException refusal) {
                throw new BadInputException(
                        "counting from the heading at line " + (headings[at] + 1) + ", " + refusal.getMessage());
            }
        }
        return boards;
    }

    private static Board drawn(List<String> lines) {
        boolean stars = Drawing.hasRow(lines, STARS, "*S") && !Drawing.hasRow(lines, "#.", "#");
        Drawing drawing = stars
                ? Drawing.read(
                        lines,
                        STARS,
                        "draw a mine with *, and any other cell with . or its number",
                        Drawing.Blanks.NONE,
                        Setup.MAX_SIDE)
                : Drawing.read(lines, Drawing.Blanks.NONE, Setup.MAX_SIDE);
        List<Cell> mines = stars ? drawing.cells(sign -> sign == '*') : drawing.marked();
        List<Cell> starts = drawing.cells(sign -> sign == 'S');
        if (starts.size() > 1) {
            throw new BadInputException("it has " + starts.size() + " cells marked S: give one start");
        } else if (mines.isEmpty()) {
            throw new BadInputException("its drawing has no mine: draw a mine with *");
        }
        String found = drawing.size() + ", " + Words.count(mines.size(), "mine");
        for (String line : lines) {
            Matcher heading = HEADING.matcher(line.strip());
            if (heading.matches() && !heading.group(1).equals(found)) {
                throw new BadInputException("its heading says " + heading.group(1) + ", but its drawing is " + found
                        + ": copy all of it, or take the heading out");
            }
        }
        return Board.of(drawing.size(), mines, starts.stream().findFirst());
    }

    private static Board fromJson(JsonObject json) {
        Board board = drawn(Json.rowsOf(json));
        Size size = board.layout().size();
        if (json.getInt("width", size.width()) != size.width()
                || json.getInt("height", size.height()) != size.height()) {
            throw new BadInputException(
                    "its \"rows\" are " + size + ", unlike its \"width\" and \"height\": mend one or the other");
        }
        Optional<Cell> start =
                Optional.ofNullable(json.getObject("start")).map(cell -> new Cell(whole(cell, "x"), whole(cell, "y")));
        return Board.of(
                size,
                size.cells().stream()
                        .filter(cell -> board.layout().isMine(size.index(cell)))
                        .toList(),
                start);
    }

    /** Some programs write 3 as 3.0. */
    private static int whole(JsonObject start, String axis) {
        if (start.get(axis) instanceof Number number && number.doubleValue() == number.intValue()) {
            return number.intValue();
        }
        throw new BadInputException("its \"start\" must have whole numbers for x and y, with no quotes");
    }
}
