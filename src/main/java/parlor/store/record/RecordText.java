package parlor.store.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.base.Words;
import parlor.game.Aid;
import parlor.game.Notation;
import parlor.play.GameKey;

/** A game as text. Reading it forgives Windows line ends, and the quoting and dashes that chat programs add. */
public final class RecordText {
    public static final int MAX_BYTES = 16 << 20;
    private static final String HEADER = "parlor record ";
    private static final int VERSION = 4;
    private static final int MOST_LINES = 500_000;
    private static final int LONGEST_LINE = 100_000;
    private static final int MOST_WORDS = 100;
    private static final String KNOWN_BOARD = "aid " + Words.of(Aid.KNOWN_BOARD) + "\n";
    private static final int FILE_LINE = 60;
    private static final int MOST_SEATS = 4;

    private RecordText() {}

    public static String write(SavedGame game) {
        String log = game.log().toString();
        GameSummary summary = game.summary();
        // The store marks a game as helped, outside its log, when its player has seen what it hides.
        boolean seen = summary.helped() && !log.contains(" aid ") && !log.contains(" undo\n");
        String known = (seen || summary.key().known()) && !log.contains(KNOWN_BOARD) ? "0 " + KNOWN_BOARD : "";
        StringBuilder text = new StringBuilder("Parlor record " + VERSION + "\ngame "
                + summary.words().stream().map(RecordText::escape).collect(Collectors.joining(" ")) + "\n");
        game.files().forEach((name, content) -> {
            for (int at = 0; at < content.length(); at += FILE_LINE) {
                String part = content.substring(at, Math.min(content.length(), at + FILE_LINE));
                text.append("file " + escape(name) + " " + part + "\n");
            }
        });
        return text + "seat " + (summary.seat() + 1) + "\nseed " + game.seed() + "\n" + known + log + game.pending()
                + "end";
    }

    /** The log keeps a blank line for each other line of the file, so that a bad move has its true number. */
    public static SavedGame read(byte[] file) {
        List<String> words = List.of();
        Map<String, ByteArrayOutputStream> files = new HashMap<>();
        StringBuilder log = new StringBuilder();
        int seat = 0;
        long seed = 0;
        boolean begun = false;
        int number = 0;
        int written = 0;
        for (Iterator<String> lines = PlainText.of(file).lines().iterator(); lines.hasNext(); log.append('\n')) {
            String raw = lines.next();
            number++;
            if (raw.isBlank()) {
                continue;
            }
            if (++written > MOST_LINES || raw.length() > LONGEST_LINE) {
                throw new BadInputException("line " + number + " is past the limit: a record has up to "
                        + Words.count(MOST_LINES, "line") + " of up to " + Words.count(LONGEST_LINE, "character"));
            }
            String line = unquoted(raw);
            try {
                if (!begun && line.regionMatches(true, 0, HEADER, 0, HEADER.length())) {
                    begun = true;
                    if (Notation.number(Words.between(line).get(2)) > VERSION) {
                        throw new BadInputException("it is from a newer Parlor: upgrade this one");
                    }
                } else if (begun && (line.isEmpty() || Character.isDigit(line.charAt(0)))) {
                    log.append(line);
                } else if (begun) {
                    List<String> parts = Words.between(line);
                    switch (parts.get(0).toLowerCase(Locale.ROOT)) {
                        case "game" ->
                            words = parts.stream()
                                    .skip(1)
                                    .limit(MOST_WORDS + 1)
                                    .map(RecordText::unescape)
                                    .toList();
                        case "file" ->
                            files.computeIfAbsent(unescape(parts.get(1)), name -> new ByteArrayOutputStream())
                                    .writeBytes(Base64.getDecoder().decode(parts.get(2)));
                        case "seat" -> seat = Integer.parseInt(parts.get(1)) - 1;
                        case "seed" -> seed = Long.parseLong(parts.get(1));
                        case "end" -> {
                            return checked(words, seat, seed, files, log.toString());
                        }
                        default -> log.append(line);
                    }
                }
            } catch (IllegalArgumentException | IndexOutOfBoundsException garbled) {
                throw new BadInputException("line " + number + " cannot be read: copy the record again");
            }
        }
        throw new BadInputException(
                begun
                        ? "it has no 'end' line: copy the whole record"
                        : "it has no 'Parlor record' line: make one with 'parlor export'");
    }

    private static String unquoted(String line) {
        String plain = line.replace("`", "").replace("\u2013", "--").replace("\u2014", "--");
        int start = 0;
        while (start < plain.length() && (plain.charAt(start) == '>' || Character.isWhitespace(plain.charAt(start)))) {
            start++;
        }
        return plain.substring(start).strip();
    }

    private static SavedGame checked(
            List<String> words, int seat, long seed, Map<String, ByteArrayOutputStream> files, String log) {
        if (words.isEmpty() || seat < 0 || seat >= MOST_SEATS) {
            throw new BadInputException("it needs a 'game' line, and a seat from 1 to 4: copy the whole record");
        }
        if (words.size() > MOST_WORDS) {
            throw new BadInputException("its 'game' line has over " + MOST_WORDS + " words: copy the record again");
        }
        Map<String, String> encoded = new HashMap<>();
        files.forEach((name, content) -> encoded.put(name, Base64.getEncoder().encodeToString(content.toByteArray())));
        GameKey key = new GameKey(words, "", "", false);
        return new SavedGame(GameSummary.unplayed(key, seat), seed, encoded, log, "");
    }

    private static String unescape(String word) {
        return URLDecoder.decode(word, UTF_8);
    }

    private static String escape(String word) {
        return URLEncoder.encode(word, UTF_8).replace("%2C", ",");
    }
}
