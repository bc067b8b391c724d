package parlor.mines.video;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Supplier;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Setup;

/** Reads a binary video from front to back. Numbers are big-endian, and every refusal names its byte. */
final class VideoBytes {
    private final byte[] bytes;
    private int at;

    VideoBytes(byte[] bytes) {
        this.bytes = bytes;
    }

    /** An unsigned number of up to three bytes. */
    int number(int length) {
        skip(length);
        int value = 0;
        for (int index = at - length; index < at; index++) {
            value = value << Byte.SIZE | (bytes[index] & 0xff);
        }
        return value;
    }

    /** A byte that is still to be read. */
    int peek(int ahead) {
        require(ahead + 1);
        return bytes[at + ahead] & 0xff;
    }

    void skip(int length) {
        require(length);
        at += length;
    }

    byte[] take(int length) {
        skip(length);
        return Arrays.copyOfRange(bytes, at - length, at);
    }

    /** The bytes before a mark, which is passed too. */
    byte[] takeUntil(char mark) {
        int length = 0;
        while (peek(length) != mark) {
            length++;
        }
        byte[] taken = take(length);
        skip(1);
        return taken;
    }

    int remaining() {
        return bytes.length - at;
    }

    /** Checks a board's size and number of mines. */
    Setup setup(int width, int height, int mines) {
        if (Math.max(width, height) > Setup.MAX_SIDE || mines >= width * height) {
            throw damaged("no board is " + width + "x" + height + " with " + Words.count(mines, "mine"));
        }
        return new Setup(new Size(width, height), mines);
    }

    /** Reads each mine's cell in turn. */
    Layout layout(Setup setup, Supplier<Cell> nextMine) {
        Size size = setup.size();
        BitSet mines = new BitSet(size.area());
        for (int mine = 1; mine <= setup.mines(); mine++) {
            Cell cell = nextMine.get();
            if (!size.contains(cell) || mines.get(size.index(cell))) {
                throw damaged("mine " + mine + " is off the board, or on another mine");
            }
            mines.set(size.index(cell));
        }
        return new Layout(size, mines);
    }

    /** The last byte that was read, counting from 1. */
    String place() {
        return "byte " + at;
    }

    BadInputException damaged(String fault) {
        return Video.damaged(place(), fault);
    }

    private void require(int length) {
        if (length > remaining()) {
            throw Video.damaged("byte " + bytes.length, "it is cut short");
        }
    }
}
