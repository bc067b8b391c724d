package parlor.ui.widget;

import parlor.base.Words;
import parlor.game.review.Verdict;
import parlor.ui.draw.Color;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** How each verdict looks, on a board and in a review's strip. Each has a sign of its own, so colour is not needed. */
public final class VerdictStyle {
    private VerdictStyle() {}

    public static Color color(Verdict verdict) {
        return switch (verdict) {
            case GOOD -> Theme.GREEN;
            case GUESS -> Theme.BLUE;
            case INACCURACY -> Theme.YELLOW;
            case MISTAKE -> Theme.AMBER;
            case BLUNDER -> Theme.RED;
            case FORCED, UNKNOWN -> Theme.GREY;
        };
    }

    public static char sign(Verdict verdict) {
        return switch (verdict) {
            case GOOD -> '━';
            case FORCED -> '─';
            case GUESS -> '◆';
            case INACCURACY -> '•';
            case MISTAKE -> '▲';
            case BLUNDER -> '█';
            case UNKNOWN -> '·';
        };
    }

    public static Text word(Verdict verdict) {
        return Text.of(Words.of(verdict), Style.of(color(verdict)).bold());
    }
}
