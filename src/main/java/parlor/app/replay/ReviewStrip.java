package parlor.app.replay;

import java.util.ArrayList;
import java.util.List;
import parlor.game.review.Review;
import parlor.game.review.Verdict;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.widget.VerdictStyle;

/** A whole game on one line: a sign for each move's verdict, or the worst of those that share a column. */
record ReviewStrip(int moves, int width) {
    private static final List<Verdict> MILDEST_FIRST = List.of(
            Verdict.GOOD,
            Verdict.FORCED,
            Verdict.UNKNOWN,
            Verdict.GUESS,
            Verdict.INACCURACY,
            Verdict.MISTAKE,
            Verdict.BLUNDER);
    private static final int WIDEST_MOVE = 3;

    static ReviewStrip within(int moves, int room) {
        return new ReviewStrip(Math.max(1, moves), Math.max(1, Math.min(room, WIDEST_MOVE * moves)));
    }

    /** The number of the first move in a column. */
    int moveAt(int column) {
        return 1 + (int) ((long) column * moves / width);
    }

    /** @param reached the number of the last move that has been judged; later ones show as not yet known */
    Text text(List<? extends Review.Move<?>> judged, int reached, int current) {
        List<Text.Span> spans = new ArrayList<>();
        int from = 0;
        for (int column = 0; column < width; column++) {
            int first = moveAt(column);
            int last = Math.max(first, moveAt(column + 1) - 1);
            while (from < judged.size() && judged.get(from).number() < first) {
                from++;
            }
            Verdict worst = Verdict.GOOD;
            for (int index = from; index < judged.size() && judged.get(index).number() <= last; index++) {
                Verdict verdict = judged.get(index).verdict();
                if (MILDEST_FIRST.indexOf(verdict) > MILDEST_FIRST.indexOf(worst)) {
                    worst = verdict;
                }
            }
            Style style = first > reached ? Theme.MUTED : Style.of(VerdictStyle.color(worst));
            String sign = first > reached ? "░" : String.valueOf(VerdictStyle.sign(worst));
            if (first <= current && current <= last) {
                style = style.reversed();
                if (worst == Verdict.BLUNDER) {
                    // A blunder's full block would be invisible when reversed.
                    sign = "✗";
                }
            }
            spans.add(new Text.Span(sign, style));
        }
        return new Text(spans);
    }
}
