package parlor.app;

import java.util.function.Consumer;
import parlor.ui.Scene;

/** Makes a scene, at once or when the store has answered, and hands it to whoever will show it. */
@FunctionalInterface
interface Opening {
    void open(OpenGames games, Consumer<Scene> show);
}
