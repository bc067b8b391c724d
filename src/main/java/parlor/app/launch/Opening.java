package parlor.app.launch;

import java.util.function.Consumer;
import parlor.ui.Scene;

/** Makes a scene, at once or when the store has answered, and hands it to whoever will show it. */
@FunctionalInterface
public interface Opening {
    public void open(OpenGames games, Consumer<Scene> show);
}
