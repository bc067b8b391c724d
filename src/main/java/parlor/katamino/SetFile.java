package parlor.katamino;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.base.Words;
import parlor.cli.InputFiles;
import parlor.game.grid.Drawing;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.PieceSet;
import parlor.katamino.engine.Shape;
import parlor.katamino.engine.Sketch;

/** Reads a set of pieces: for each, a line "piece NAME" or "piece NAME x3", and then its drawing. */
final class SetFile {
    private static final Pattern HEADING = Pattern.compile("(?i)piece\\s+(\\S+?):?(?:\\s+[x×]\\s*(\\d{1,9}))?$");
    /** A name is one word of a move, and of a list between commas. */
    private static final Pattern NAME = Pattern.compile("(?i)(?!all$)[a-z0-9][a-z0-9_+-]{0,15}");

    /** A row in one letter or digit, as in a piece that is drawn in its own. */
    private static final Pattern LETTERED = Pattern.compile("[.\\s]*+([\\p{L}\\d])(?:\\1|[.\\s])*+");

    private static final String HOW =
            "begin each piece with a line such as 'piece L', or 'piece L x3' for three copies";

    private SetFile() {}

    static PieceSet read(InputFiles files, String name) {
        return files.read(
                name,
                Drawing.MAX_BYTES,
                bytes -> new PieceSet(
                        new String(files.tidied(name, bytes, SetFile::tidy), UTF_8)
                                .lines()
                                .map(SetFile::stored)
                                .toList(),
                        false));
    }

    private static PieceSet.Kind stored(String line) {
        if (!line.matches("\\S+ \\d{1,3} [#./|]*#[#./|]*")) {
            throw new BadInputException("its stored copy is damaged: start a new game");
        }
        List<String> words = Words.between(line);
        return new PieceSet.Kind(words.get(0), Shape.drawn(words.get(2)), Integer.parseInt(words.get(1)));
    }

    /** A line for each piece, with its name, its copies and its drawing. */
    private static byte[] tidy(byte[] file) {
        List<String> lines = PlainText.lines(file);
        int[] headings = IntStream.range(0, lines.size())
                .filter(y -> HEADING.matcher(lines.get(y).strip()).matches())
                .toArray();
        checkOtherLines(lines, headings.length == 0 ? lines.size() : headings[0]);
        if (headings.length == 0) {
            throw new BadInputException("there is no piece in it: " + HOW);
        } else if (headings.length > PieceSet.MOST_KINDS) {
            throw refusal(
                    headings[PieceSet.MOST_KINDS],
                    "a set has at most " + PieceSet.MOST_KINDS + " kinds of piece: leave some out");
        }
        StringBuilder stored = new StringBuilder();
        Set<String> names = new HashSet<>();
        for (int at = 0; at < headings.length; at++) {
            int y = headings[at];
            String heading = lines.get(y).strip();
            String name = HEADING.matcher(heading).replaceFirst("$1");
            String times = HEADING.matcher(heading).replaceFirst("$2");
            int copies = times.isEmpty() ? 1 : Integer.parseInt(times);
            claim(names, name, copies, y);
            Sketch drawing =
                    drawing(lines.subList(0, at + 1 < headings.length ? headings[at + 1] : lines.size()), y, name);
            stored.append(name + " " + copies + " " + drawing.line() + "\n");
        }
        return stored.toString().getBytes(UTF_8);
    }

    /** A title may come first, but a piece must never be passed over. */
    private static void checkOtherLines(List<String> lines, int firstHeading) {
        for (int y = 0; y < lines.size(); y++) {
            String line = lines.get(y).strip();
            boolean marked = line.matches("[#XxOo*10. \t]+") && line.matches(".*[#XxOo*1].*");
            boolean lettered = line.length() > 1 && LETTERED.matcher(line).matches();
            if (y < firstHeading && (marked || lettered)) {
                throw refusal(y, "this drawing has no name: " + HOW);
            } else if (y > firstHeading
                    && line.matches("(?i)piece\\b.*")
                    && !HEADING.matcher(line).matches()) {
                throw refusal(y, BadInputException.quote(line) + " is not a name and a count: " + HOW);
            }
        }
    }

    private static void claim(Set<String> names, String name, int copies, int y) {
        if (!NAME.matcher(name).matches()) {
            throw refusal(
                    y,
                    BadInputException.quote(name)
                            + " cannot be a name: use up to 16 of A to Z, digits, _, + and -, beginning with a letter or digit, and not 'all'");
        } else if (copies < 1 || names.size() + copies > PieceSet.MOST_PIECES) {
            throw refusal(
                    y,
                    "piece " + name + " has " + copies + " copies: give at least 1, and at most " + PieceSet.MOST_PIECES
                            + " pieces in all");
        }
        for (int copy = 1; copy <= copies; copy++) {
            String own = copy == 1 ? name : name + "-" + copy;
            if (!names.add(own.toLowerCase(Locale.ROOT))) {
                throw refusal(
                        y,
                        "the name " + own
                                + " is taken, in this or another letter case: choose another, or write x2 after a name for two copies");
            }
        }
    }

    private static Sketch drawing(List<String> lines, int heading, String name) {
        // Earlier lines are left blank, so that a message has the file's own line numbers.
        List<String> own = IntStream.range(0, lines.size())
                .mapToObj(y -> y > heading ? lines.get(y) : "")
                .toList();
        Sketch sketch;
        try {
            sketch = own.stream().allMatch(String::isBlank) ? new Sketch(List.of()) : sketch(own, name);
        } catch (BadInputException bad) {
            throw new BadInputException("in piece " + name + " of line " + (heading + 1) + ", " + bad.getMessage());
        }
        List<Cube> cubes = sketch.cubes();
        if (cubes.isEmpty() || cubes.size() > Shape.MOST_CELLS) {
            throw refusal(
                    heading,
                    "piece " + name + " has " + Words.count(cubes.size(), "cell") + ": draw 1 to "
                            + Words.number(Shape.MOST_CELLS) + " under its name, with #");
        } else if (!isConnected(cubes)) {
            throw refusal(
                    heading,
                    "piece " + name
                            + " is not connected: join its cells by their sides, or give each part a 'piece' line");
        }
        return sketch;
    }

    /** Any one letter can be the mark, and so can a digit that is in the piece's name. */
    private static Sketch sketch(List<String> lines, String name) {
        if (Drawing.hasRow(lines, "#10.", "#1")) {
            return Sketch.ofMarks(lines);
        }
        for (String line : lines) {
            Matcher row = LETTERED.matcher(line);
            if (row.matches() && (row.group(1).matches("[A-Za-z]") || name.contains(row.group(1)))) {
                return Sketch.ofMarks(
                        lines, row.group(1) + ".", "draw it with . and one mark, such as # or its letter");
            }
        }
        return Sketch.ofMarks(lines);
    }

    private static boolean isConnected(List<Cube> cubes) {
        Set<Cube> unreached = new HashSet<>(cubes.subList(1, cubes.size()));
        List<Cube> reached = new ArrayList<>(cubes.subList(0, 1));
        for (int at = 0; at < reached.size(); at++) {
            reached.addAll(reached.get(at).neighbours().stream()
                    .filter(unreached::remove)
                    .toList());
        }
        return unreached.isEmpty();
    }

    private static BadInputException refusal(int y, String reason) {
        return new BadInputException("line " + (y + 1) + ": " + reason);
    }
}
