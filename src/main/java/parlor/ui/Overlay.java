package parlor.ui;

import java.util.List;
import parlor.ui.draw.Text;
import parlor.ui.input.KeyMap;

/** What is added to every scene of a stage. */
public interface Overlay {
    Overlay NONE = new Overlay() {
        @Override
        public void bind(KeyMap keys, boolean asking) {}

        @Override
        public List<Text> prompt() {
            return List.of();
        }
    };

    /** Called after the scene has bound its keys. While the stage is asking a question, that has y and n. */
    void bind(KeyMap keys, boolean asking);

    /** The lines to show under the scene's message. It is called only when that is about to be drawn. */
    List<Text> prompt();

    /** A line for the row above the footer, which the scene gives up if it can. */
    default Text quietLine() {
        return Text.EMPTY;
    }

    /** Figures for the header, after the scene's own. */
    default List<Text> status() {
        return List.of();
    }
}
