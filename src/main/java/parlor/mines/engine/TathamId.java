package parlor.mines.engine;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;

/** A game ID of Simon Tatham's Mines: the size, the first cell, and a bit for each cell in hex, masked or not. */
public final class TathamId {
    private static final String SIZE = "(\\d{1,9})x(\\d{1,9})(?:n\\d++)?a?";
    private static final String LAYOUT = "(?:(\\d{1,9}),(\\d{1,9}),)?([mu]?)(\\p{XDigit}++)";
    private static final Pattern ID =
            Pattern.compile("(?<!\\w)" + SIZE + "(?:#\\w|:r\\d++,|:" + LAYOUT + "(?![\\w,]))");
    private static final Pattern BEGINNING = Pattern.compile(SIZE + "[:#][^./\\\\]*");

    private TathamId() {}

    /** Whether a word is meant as an ID, and not as a file's name. */
    public static boolean isOne(String word) {
        return BEGINNING.matcher(word).matches();
    }

    /** Unmasked, and with no first cell. */
    public static String write(Layout layout) {
        return layout.size() + ":u" + new MinesNotation(layout.size()).digits(layout);
    }

    /** Every ID in a line. */
    public static List<Board> in(String line) {
        return ID.matcher(line).results().map(TathamId::read).toList();
    }

    private static Board read(MatchResult id) {
        String hex = id.group(6);
        if (hex == null) {
            throw new BadInputException(
                    "the game ID holds only a random seed, and no mines: open a cell in Tatham's Mines, and copy the ID from Game, Specific");
        }
        Size size = new Size(Integer.parseInt(id.group(1)), Integer.parseInt(id.group(2)));
        if (Math.min(size.width(), size.height()) < 1 || Math.max(size.width(), size.height()) > Setup.MAX_SIDE) {
            throw new BadInputException(
                    "the game ID is for " + size + ": each side must be from 1 to " + Setup.MAX_SIDE);
        }
        int digits = (size.area() + 3) / 4;
        if (hex.length() != digits) {
            throw new BadInputException("the game ID has " + Words.count(hex.length(), "hex digit") + ", but " + size
                    + " takes " + Words.number(digits) + ": copy all of it, on one line");
        }
        byte[] bits = HexFormat.of().parseHex(digits % 2 == 0 ? hex : hex + "0");
        if (id.group(5).equals("m")) {
            // Each half is masked by a hash of the other. The bits past the last cell count as zero in the hash.
            int half = bits.length / 2;
            unmask(bits, half, bits.length, Arrays.copyOf(bits, half));
            bits[bits.length - 1] &= (byte) (0xff << (Byte.SIZE * bits.length - size.area()));
            unmask(bits, 0, half, Arrays.copyOfRange(bits, half, bits.length));
        }
        List<Cell> mines = IntStream.range(0, size.area())
                .filter(cell -> (bits[cell / Byte.SIZE] & (0x80 >> (cell % Byte.SIZE))) != 0)
                .mapToObj(size::cell)
                .toList();
        Optional<Cell> start = id.group(3) == null
                ? Optional.empty()
                : Optional.of(new Cell(Integer.parseInt(id.group(3)), Integer.parseInt(id.group(4))));
        return Board.of(size, mines, start);
    }

    /** The mask is SHA-1 of the key and "0", then of the key and "1", and so on. */
    private static void unmask(byte[] bits, int from, int to, byte[] key) {
        MessageDigest sha;
        try {
            sha = MessageDigest.getInstance("SHA-1");
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every Java has SHA-1", impossible);
        }
        int at = from;
        for (int block = 0; at < to; block++) {
            sha.update(key);
            for (byte mask : sha.digest(Integer.toString(block).getBytes(StandardCharsets.US_ASCII))) {
                if (at < to) {
                    bits[at++] ^= mask;
                }
            }
        }
    }
}
