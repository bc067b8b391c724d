package parlor.game;

import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import parlor.base.BadInputException;
import parlor.base.Words;

/**
 * A log as lines. Each begins with the milliseconds on the match's clock since the line before; then comes a seat (from
 * 1, or * for chance) and its move, or one of undo, waste, point, pause, resume, aid, award and draw.
 */
public final class LogText {

    private static final Duration LONGEST_GAME = Duration.ofDays(36_500);

    private LogText() {}

    /** Times are written as differences, so {@code previous} is the time of the entry before the first of these. */
    public static <M> String write(List<? extends Entry<M>> entries, Duration previous, Notation<M> notation) {
        StringBuilder lines = new StringBuilder();
        long before = previous.toMillis();
        for (Entry<M> entry : entries) {
            lines.append(entry.at().toMillis() - before)
                    .append(' ')
                    .append(describe(entry, notation))
                    .append('\n');
            before = entry.at().toMillis();
        }
        return lines.toString();
    }

    /** Any {@link BadInputException}, the taker's too, is thrown again with the number of its line. */
    static <M> void read(String log, Notation<M> notation, Consumer<Entry<M>> taker) {
        Duration previous = Duration.ZERO;
        int number = 1;
        for (Iterator<String> lines = log.lines().iterator(); lines.hasNext(); number++) {
            String line = lines.next();
            try {
                if (!line.isBlank()) {
                    Entry<M> entry = readLine(line, previous, notation);
                    taker.accept(entry);
                    previous = entry.at();
                }
            } catch (BadInputException bad) {
                throw new BadInputException("line " + number + " is wrong: " + bad.getMessage());
            }
        }
    }

    private static <M> String describe(Entry<M> entry, Notation<M> notation) {
        if (entry instanceof Entry.Moved<M> moved) {
            return (moved.seat() == Rules.CHANCE ? "*" : moved.seat() + 1) + " " + notation.write(moved.move());
        } else if (entry instanceof Entry.Aided<M> aided) {
            return "aid " + Words.of(aided.aid());
        } else if (entry instanceof Entry.Awarded<M> awarded) {
            return awarded.seat() == Entry.Awarded.NOBODY ? "draw" : "award " + (awarded.seat() + 1);
        } else if (entry instanceof Entry.Wasted<M> wasted) {
            return ("waste " + wasted.kind()).strip();
        } else if (entry instanceof Entry.Pointed<M> pointed) {
            return "point " + Notation.name(pointed.cell());
        } else if (entry instanceof Entry.Undone<M>) {
            return "undo";
        }
        return entry instanceof Entry.Paused<M> ? "pause" : "resume";
    }

    private static <M> Entry<M> readLine(String line, Duration previous, Notation<M> notation) {
        List<String> all = Words.between(line.strip().toLowerCase(Locale.ROOT));
        Duration at = previous.plusMillis(Notation.number(all.get(0)));
        if (at.compareTo(LONGEST_GAME) > 0) {
            throw new BadInputException("no game lasts over 100 years");
        }
        List<String> words = all.subList(1, all.size());
        return switch (Notation.form(words)) {
            case "" -> throw Notation.unknown(all);
            case "undo/0" -> new Entry.Undone<>(at);
            case "waste/0" -> new Entry.Wasted<>(at, "");
            case "waste/1" -> new Entry.Wasted<>(at, words.get(1));
            case "point/1" -> new Entry.Pointed<>(at, Notation.cell(words.get(1)));
            case "pause/0" -> new Entry.Paused<>(at);
            case "resume/0" -> new Entry.Resumed<>(at);
            case "draw/0" -> new Entry.Awarded<>(at, Entry.Awarded.NOBODY);
            case "award/1" -> new Entry.Awarded<>(at, Notation.number(words.get(1)) - 1);
            case "aid/1" ->
                new Entry.Aided<>(at, Words.parse(words.get(1), Aid.class).orElseThrow(() -> Notation.unknown(words)));
            default -> new Entry.Moved<>(at, seat(words.get(0)), notation.read(words.subList(1, words.size())));
        };
    }

    private static int seat(String word) {
        return word.equals("*") ? Rules.CHANCE : Notation.number(word) - 1;
    }
}
