package parlor.ui;

import parlor.ui.draw.Text;
import parlor.ui.input.KeyMap;

/** What is added to every scene of a stage. */
public interface Overlay {
    Overlay NONE = new Overlay() {
        @Override
        public void bind(KeyMap keys, boolean asking) {}

        @Override
        public Text prompt() {
            return Text.EMPTY;
        }
    };

    /** Called after the scene has bound its keys. While the stage is asking a question, that has y and n. */
    void bind(KeyMap keys, boolean asking);

    /** What to show under the scene's message, if anything. It is called only when that is about to be drawn. */
    Text prompt();
}
