package parlor.play.offer;

import java.util.List;
import java.util.function.Consumer;
import parlor.option.Invocation;
import parlor.play.PastMatches;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Canvas;

/**
 * A game's numbered challenges, in chapters.
 *
 * @param game the game's title
 * @param name what the game calls its challenges
 * @param about a paragraph for the help screen, on what is particular to this book
 * @param pages in the order of their numbers, from 1
 */
public record Book(String game, String name, String about, List<Page> pages, List<Link> links) {
    private static final String SETTING = "challenge ";

    /**
     * One challenge.
     *
     * @param note what the list shows beside it until it is solved
     * @param picture draws it, with a border, on the whole canvas
     * @param play the command that plays it
     * @param setting that of its game, which {@link Book#setting} makes
     */
    public record Page(
            int number,
            String chapter,
            String name,
            String note,
            Consumer<Canvas> picture,
            Invocation play,
            String setting) {}

    /** A key that leads from the book to something like it. */
    public record Link(String key, String label, Invocation command) {}

    /** Such as "12 of 518". */
    public static String progress(PastMatches past, int pages) {
        return past.totals().stream()
                        .filter(totals -> totals.won() > 0 && totals.setting().matches(SETTING + "\\d+"))
                        .count()
                + " of " + pages;
    }

    public static ResultPanel.Figure solved(PastMatches past, int pages) {
        return new ResultPanel.Figure("In the book", progress(past, pages) + " solved");
    }

    /** What a numbered challenge's results are stored under. */
    public static String setting(int number) {
        return SETTING + number;
    }

    /** The same for one that is not in the book. Those of one group share a page of the scores. */
    public static String setting(String group, String name) {
        return SETTING + group + ": " + name;
    }

    public static String stars(int count) {
        return "★".repeat(count);
    }

    /** A book's challenges are too many for a page of the scores each, so they share one. */
    public static String scoresPage(String setting) {
        if (!setting.startsWith(SETTING)) {
            return setting;
        } else if (setting.contains(": ")) {
            return setting.substring(SETTING.length(), setting.indexOf(": "));
        }
        return "the book, which has the best times";
    }
}
