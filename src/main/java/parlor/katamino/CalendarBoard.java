package parlor.katamino;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.game.grid.Cell;
import parlor.katamino.engine.Shape;
import parlor.play.PastMatches;
import parlor.play.offer.Book;

/** The calendar puzzle's board: two rows of six months, and then the days in rows of seven. */
final class CalendarBoard {
    private static final DateTimeFormatter WRITTEN = DateTimeFormatter.ofPattern("MM-dd", Locale.ROOT);
    private static final String GROUP = "calendar";
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

    private CalendarBoard() {}

    static MonthDay today() {
        return MonthDay.now(ZoneId.systemDefault());
    }

    static MonthDay read(String text) {
        try {
            return text.equalsIgnoreCase("today")
                    ? today()
                    : MonthDay.parse(
                            text,
                            DateTimeFormatter.ofPattern("M-d", Locale.ROOT).withResolverStyle(ResolverStyle.STRICT));
        } catch (DateTimeException wrong) {
            throw new BadInputException(
                    "--date must be a month and a day such as 05-01, or today, not " + BadInputException.quote(text));
        }
    }

    static String write(MonthDay date) {
        return WRITTEN.format(date);
    }

    /** With the date's two cells left open. */
    static Shape on(MonthDay date) {
        List<Cell> cells = new ArrayList<>(ReadyPuzzle.CALENDAR.board().cells());
        cells.removeAll(List.of(ofMonth(date.getMonthValue()), ofDay(date.getDayOfMonth())));
        return Shape.flat(cells);
    }

    static Map<Cell, String> labels() {
        Map<Cell, String> labels = new HashMap<>();
        IntStream.rangeClosed(1, 12)
                .forEach(month -> labels.put(ofMonth(month), MONTHS.substring(3 * month - 3, 3 * month)));
        IntStream.rangeClosed(1, 31).forEach(day -> labels.put(ofDay(day), Integer.toString(day)));
        return labels;
    }

    static String setting(MonthDay date) {
        return Book.setting(GROUP, write(date));
    }

    static int streak(PastMatches past) {
        return streak(past, LocalDate.now(ZoneId.systemDefault()));
    }

    /** The days in a row, up to today or yesterday, on which that day's own puzzle was solved. */
    static int streak(PastMatches past, LocalDate today) {
        Map<String, List<Instant>> wins = past.wins(Book.setting(GROUP, ""));
        Predicate<LocalDate> solved = day -> wins.getOrDefault(setting(MonthDay.from(day)), List.of()).stream()
                .anyMatch(time ->
                        LocalDate.ofInstant(time, ZoneId.systemDefault()).equals(day));
        return (int) Stream.iterate(solved.test(today) ? today : today.minusDays(1), solved, day -> day.minusDays(1))
                .count();
    }

    private static Cell ofMonth(int month) {
        return new Cell((month - 1) % 6, (month - 1) / 6);
    }

    private static Cell ofDay(int day) {
        return new Cell((day - 1) % 7, 2 + (day - 1) / 7);
    }
}
