package parlor.game;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A log as lines. Each begins with the milliseconds on the match's clock since the line before; then comes a seat (from
 * 1, or * for chance) and its move, or one of undo, pause, resume, aid and award.
 */
public final class LogText {
    private LogText() {}

    public static <M> String write(Entry<M> entry, Duration previous, Notation<M> notation) {
        String what = entry instanceof Entry.Moved<M> moved
                ? (moved.seat() == Rules.CHANCE ? "*" : Integer.toString(moved.seat() + 1)) + " "
                        + notation.write(moved.move())
                : entry instanceof Entry.Aided<M> aided
                        ? "aid " + Words.of(aided.aid())
                        : entry instanceof Entry.Awarded<M> awarded
                                ? "award " + (awarded.seat() + 1)
                                : entry instanceof Entry.Undone<M>
                                        ? "undo"
                                        : entry instanceof Entry.Paused<M> ? "pause" : "resume";
        return (entry.at().toMillis() - previous.toMillis()) + " " + what + "\n";
    }

    public static <M> Entry<M> read(String line, Duration previous, Notation<M> notation) {
        List<String> all = List.of(line.strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        Duration at = previous.plusMillis(Notation.number(all.get(0)));
        List<String> words = all.subList(1, all.size());
        return switch (Notation.form(words)) {
            case "" -> throw Notation.unknown(all);
            case "undo/0" -> new Entry.Undone<>(at);
            case "pause/0" -> new Entry.Paused<>(at);
            case "resume/0" -> new Entry.Resumed<>(at);
            case "award/1" -> new Entry.Awarded<>(at, Notation.number(words.get(1)) - 1);
            case "aid/1" ->
                new Entry.Aided<>(
                        at,
                        Stream.of(Aid.values())
                                .filter(aid -> Words.of(aid).equals(words.get(1)))
                                .findFirst()
                                .orElseThrow(() -> Notation.unknown(words)));
            default ->
                new Entry.Moved<>(
                        at,
                        words.get(0).equals("*") ? Rules.CHANCE : Notation.number(words.get(0)) - 1,
                        notation.read(words.subList(1, words.size())));
        };
    }
}
