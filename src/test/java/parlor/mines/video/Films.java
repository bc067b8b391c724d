package parlor.mines.video;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlor.game.Notation;
import parlor.game.grid.Cell;

/** Makes one game's video in each format. The board is 5x3, with mines at c1 and c3. */
final class Films {
    static final String BOARD = "00*00/00000/00*00";

    /** A wasted click, a flag, a 1.5 click and a middle click win in 2.5 s. */
    static final String GAME =
            "0 lc a1, 100 lr a1, 150 mv b1, 400 lc a1, 500 lr a1, 900 rc c1, 950 lc b1, 1000 lr b1, 1010 rr b1, "
                    + "1500 rc c3, 1510 rr c3, 2500 mc c2, 2550 mr c2, 2560 lc e1, 2600 lr e1";

    static final List<String> FORMATS =
            List.of("avf", "1.rmv", "2.rmv", "0.evf", "1.evf", "2.evf", "3.evf", "4.evf", "rawvf");

    private static final List<String> CODES =
            List.of("", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m");

    private record Event(int millis, String name, int x, int y) {
        int code() {
            return CODES.indexOf(name);
        }
    }

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private Films() {}

    static byte[] of(String format) {
        return switch (format) {
            case "avf" -> avf(GAME);
            case "1.rmv" -> rmv(GAME);
            case "2.rmv" -> rmv2(GAME);
            case "0.evf", "1.evf", "2.evf", "3.evf", "4.evf" -> evf(format.charAt(0) - '0', GAME);
            default -> rawvf("Player: Tester\nTime: 2.5\n", BOARD, GAME).getBytes(UTF_8);
        };
    }

    static String rawvf(String header, String board, String events) {
        String[] rows = board.split("/", -1);
        return header + "Width: " + rows[0].length() + "\nHeight: " + rows.length + "\nMines: "
                + board.chars().filter(sign -> sign == '*').count()
                + "\nBoard:\n" + String.join("\n", rows) + "\nEvents:\n"
                + events(events).stream()
                        .map(event -> event.millis() / 1000.0 + " " + event.name() + " (" + event.x() + " " + event.y()
                                + ")\n")
                        .collect(Collectors.joining());
    }

    static byte[] avf(String events) {
        Films film = new Films()
                .bytes(52, 9, 9, 9, 9, 6, 4, 2, 0, 2, 1, 3, 3, 3, '[', 7, 127, 9)
                .text("[3|W5H3M2|1.1.2020.10:00:00:000|1.10:00:02:500|B3T3.50]")
                .bytes(4, 3, 5, 9, 3);
        for (Event event : events(events)) {
            int code = List.of(0, 1, 3, 5, 9, 17, 33, 65).get(event.code());
            film.bytes(code, 0, event.millis() / 1000 + 1, event.x(), event.millis() % 1000 / 10, 0, 0, event.y());
        }
        return film.zeros(8)
                .text("cs=0123456789abcdef\rSkin: 1\rTester\rMinesweeper")
                .out
                .toByteArray();
    }

    static byte[] rmv(String events) {
        Films film = new Films()
                .text("*rmv")
                .number(2, 1)
                .zeros(4)
                .number(2, 2)
                .number(2, 1)
                .zeros(6)
                .number(2, 4)
                .zeros(4)
                .number(2, 2)
                .text("##v")
                .bytes(0, 2, 6)
                .text("Tester")
                .bytes(1, 'T')
                .zeros(4)
                .bytes(5, 3, 0, 2, 2, 0, 2, 2)
                .bytes(0, 0, 0, 3);
        // Viennasweeper misses the first press.
        events(events).stream()
                .skip(1)
                .forEach(event -> film.bytes(event.code())
                        .number(3, event.millis())
                        .zeros(1)
                        .number(2, event.x() + 12)
                        .number(2, event.y() + 56)
                        .bytes(9, 0, 0));
        return film.bytes(16).zeros(5).out.toByteArray();
    }

    /** Its cells have 200 pixels, and these cells, as x and y, are flagged before the game. */
    static byte[] rmv2(String events, int... flags) {
        Films film = new Films()
                .text("*rmv")
                .bytes(0, 2, 1, 5)
                .zeros(4)
                .number(2, 1)
                .zeros(4)
                .number(2, flags.length)
                .number(2, 7)
                .zeros(6)
                .number(2, 2)
                .text("v")
                .bytes(0, 1, 6)
                .text("Tester")
                .zeros(4)
                .bytes(5, 3, 0, 2, 2, 0, 2, 2);
        if (flags.length > 0) {
            film.number(2, flags.length / 2).bytes(flags);
        }
        film.bytes(0, 0, 0, 3, 3, 0, 200).bytes(0, 1, 1, 'k', 2, 16, 0);
        // A click on the left of the board, where x is negative, and a short move after each event.
        film.bytes(4, 0, 0, 0, 0, 255, 255, 0, 0).bytes(5, 0, 0, 0, 0, 255, 255, 0, 0);
        events(events)
                .forEach(event -> film.bytes(event.code())
                        .number(3, event.millis())
                        .zeros(1)
                        .number(2, event.x() * 200 / 16)
                        .number(2, event.y() * 200 / 16)
                        .bytes(28, 0, 0xf1));
        return film.bytes(16).zeros(5).out.toByteArray();
    }

    /** With other bytes in place of a text of the same length. */
    static byte[] replaced(byte[] film, String text, byte[] bytes) {
        byte[] copy = film.clone();
        System.arraycopy(bytes, 0, copy, new String(film, ISO_8859_1).indexOf(text), text.length());
        return copy;
    }

    static byte[] evf(int version, String events) {
        Films film = new Films().bytes(version, 0x80).zeros(version < 3 ? 0 : 1).bytes(3, 5, 0, 2, 16, 0, 0, 0, 3);
        if (version < 4) {
            film.zeros(3).text("Program\0Tester").zeros(version < 2 ? 6 : 7).bytes(0x20, 0x08);
            events(events)
                    .forEach(event -> film.bytes(event.code())
                            .number(3, event.millis())
                            .number(2, event.x())
                            .number(2, event.y()));
            return film.bytes(255).out.toByteArray();
        }
        film.zeros(22).text("Test\0Tester").zeros(5).bytes(0x20, 0x08).bytes(0, 1, 'k', 0);
        Event last = new Event(0, "", 0, 0);
        for (Event event : events(events)) {
            film.bytes(255)
                    .number(2, event.millis() - last.millis())
                    .bytes(event.code(), 0)
                    .number(2, event.x() - last.x())
                    .number(2, event.y() - last.y())
                    .bytes(118, 0, 1, 1);
            last = event;
        }
        return film.bytes(200).zeros(11).bytes(82, 0, 0, 0, 1, 7).out.toByteArray();
    }

    private static List<Event> events(String text) {
        return Arrays.stream(text.split(", ", -1))
                .map(event -> event.split(" ", -1))
                .map(words -> {
                    Cell cell = Notation.cell(words[2]);
                    return new Event(Integer.parseInt(words[0]), words[1], 16 * cell.x() + 15, 16 * cell.y());
                })
                .toList();
    }

    private Films bytes(int... values) {
        IntStream.of(values).forEach(out::write);
        return this;
    }

    private Films number(int length, int value) {
        return bytes(IntStream.range(0, length)
                .map(at -> value >> (8 * (length - 1 - at)))
                .toArray());
    }

    private Films zeros(int count) {
        return bytes(new int[count]);
    }

    private Films text(String text) {
        out.writeBytes(text.getBytes(UTF_8));
        return this;
    }
}
