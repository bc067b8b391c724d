package parlor.mines.engine;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.base.Words;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;

/** Minesweeper Arbiter's layouts: width, height, two bytes of mine count, then x and y for each mine. */
public final class Mbf {
    /** The file size limit, which is enough for the fullest board written as hex in UTF-16. */
    public static final int MAX_BYTES = 1 << 20;

    private static final int HEADER = 4;
    private static final Pattern WORD = Pattern.compile("[^\\s,;]+");
    private static final Pattern PAIRS = Pattern.compile("\\s*+(\\p{XDigit}{2}[\\s,;]++){2}\\w{2}\\b");
    private static final Pattern START =
            Pattern.compile("start-x(\\d{1,3})-y(\\d{1,3})(?!\\d)[^/\\\\]*$", Pattern.CASE_INSENSITIVE);

    private Mbf() {}

    /** Reads the bytes themselves, or the same as hex pairs. */
    public static Layout read(byte[] bytes) {
        try {
            return readBinary(bytes);
        } catch (BadInputException notBinary) {
            List<String> lines = PlainText.lines(bytes);
            if (!isText(lines)) {
                throw notBinary;
            }
            Layout layout = readBinary(fromHex(lines));
            if (lines.stream().filter(line -> line.strip().matches("[01]{4,}")).count() > 1
                    && lines.stream().allMatch(line -> line.matches("[01\\s]*"))) {
                throw new BadInputException("it is a drawing, or hex with no blanks");
            }
            return layout;
        }
    }

    /** Whether a file that {@link #read} refuses was meant as MBF: it is binary, or has a line of hex pairs. */
    public static boolean resembles(List<String> lines) {
        String all = String.join("", lines);
        long controls =
                all.chars().filter(letter -> letter < ' ' && letter != '\t').count();
        // One stray control character does not make a text binary. Random bytes have one in eight.
        return 20 * controls > all.length()
                || lines.stream().anyMatch(line -> PAIRS.matcher(line).lookingAt());
    }

    public static byte[] write(Layout layout) {
        Size size = layout.size();
        ByteBuffer bytes = ByteBuffer.allocate(HEADER + 2 * layout.mineCount());
        bytes.put((byte) size.width()).put((byte) size.height()).putShort((short) layout.mineCount());
        for (int cell = 0; cell < size.area(); cell++) {
            if (layout.isMine(cell)) {
                bytes.put((byte) (cell % size.width())).put((byte) (cell / size.width()));
            }
        }
        return bytes.array();
    }

    /** The format has no place for a start cell, so the name carries it. */
    public static String fileName(String stem, Cell start) {
        return stem + "-start-x" + start.x() + "-y" + start.y() + ".mbf";
    }

    /** The start cell in a name from {@link #fileName}. After a renaming it may be a mine, or off the board. */
    public static Optional<Cell> startIn(String fileName) {
        Matcher start = START.matcher(fileName);
        return start.find()
                ? Optional.of(new Cell(Integer.parseInt(start.group(1)), Integer.parseInt(start.group(2))))
                : Optional.empty();
    }

    private static Layout readBinary(byte[] bytes) {
        if (bytes.length < HEADER) {
            throw new BadInputException("it ends after " + Words.count(bytes.length, "byte")
                    + ", but an MBF board begins with 4 for its size and mines: save it again");
        }
        Size size = new Size(bytes[0] & 0xff, bytes[1] & 0xff);
        int count = (bytes[2] & 0xff) << 8 | (bytes[3] & 0xff);
        String board = "a " + size + " board with " + Words.count(count, "mine");
        if (count >= size.area()) {
            throw new BadInputException(
                    "its first 4 bytes give " + board + ", which has no safe cell: is it an MBF file?");
        }
        int length = HEADER + 2 * count;
        if (bytes.length != length) {
            throw new BadInputException("it ends after " + Words.count(bytes.length, "byte") + ", but " + board
                    + " takes " + Words.number(length)
                    + (bytes.length < length ? ": it is cut short, so save it again" : ": is it an MBF file?"));
        }
        BitSet mines = new BitSet(size.area());
        for (int at = HEADER; at < length; at += 2) {
            Cell mine = new Cell(bytes[at] & 0xff, bytes[at + 1] & 0xff);
            if (!size.contains(mine)) {
                throw badMine(at, mine, "is outside the " + size + " board: x and y count from 0");
            } else if (mines.get(size.index(mine))) {
                throw badMine(at, mine, "is given twice: give each mine once");
            }
            mines.set(size.index(mine));
        }
        return new Layout(size, mines);
    }

    private static BadInputException badMine(int offset, Cell mine, String fault) {
        return new BadInputException("mine " + ((offset - HEADER) / 2 + 1) + " (byte " + (offset + 1) + "), at ("
                + mine.x() + "," + mine.y() + "), " + fault);
    }

    private static boolean isText(List<String> lines) {
        String all = String.join("", lines);
        return all.chars().noneMatch(letter -> letter < ' ' && letter != '\t')
                && all.chars().anyMatch(HexFormat::isHexDigit);
    }

    private static byte[] fromHex(List<String> lines) {
        int first = IntStream.range(0, lines.size())
                .filter(line -> isMostlyHex(lines.get(line)))
                .findFirst()
                .orElse(0);
        StringBuilder digits = new StringBuilder();
        for (int line = first; line < lines.size(); line++) {
            Matcher word = WORD.matcher(lines.get(line));
            while (word.find()) {
                if (!isHex(word.group())) {
                    throw new BadInputException("line " + (line + 1) + ", column " + (word.start() + 1) + ": "
                            + BadInputException.quote(word.group())
                            + " is not a hex pair: an MBF board as text looks like 03 02 00 01 02 01");
                }
                digits.append(word.group());
            }
        }
        return HexFormat.of().parseHex(digits);
    }

    /** Whether most of a line's words are hex. This tells a line of data, even one with a typo, from a title. */
    private static boolean isMostlyHex(String line) {
        List<String> words =
                WORD.matcher(line).results().map(MatchResult::group).toList();
        return 2 * words.stream().filter(Mbf::isHex).count() > words.size();
    }

    private static boolean isHex(String word) {
        return word.length() % 2 == 0 && word.chars().allMatch(HexFormat::isHexDigit);
    }
}
