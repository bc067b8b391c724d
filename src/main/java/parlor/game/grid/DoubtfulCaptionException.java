package parlor.game.grid;

import java.util.List;

/** The cause of a drawing's refusal, when a line above or below it may be either text or a row with a slip. */
public final class DoubtfulCaptionException extends Exception {
    private final List<Integer> textLines;

    DoubtfulCaptionException(List<Integer> textLines) {
        this.textLines = textLines;
    }

    /** The index of each line that is neither blank nor a row. */
    public List<Integer> textLines() {
        return textLines;
    }
}
