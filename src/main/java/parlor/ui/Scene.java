package parlor.ui;

import java.util.List;
import java.util.Optional;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.input.KeyMap;

/**
 * One screen. It turns keys into moves and draws the result; it owns only a cursor and the like. The stage gives it
 * a frame, help, a way out and the care of a window that is too small.
 */
public interface Scene {
    Text title();

    /** Figures for the top right, the most important first. */
    default List<Text> status() {
        return List.of();
    }

    /** The line below the board. */
    default Text message() {
        return Text.EMPTY;
    }

    /** How the game ended, once it has. */
    default Optional<ResultPanel> result() {
        return Optional.empty();
    }

    /** The rows that its result will want under the board. Room is kept for them or for a panel, so that the board stays still. */
    default int resultRows() {
        return 0;
    }

    /** Says what the keys and the mouse do just now. */
    void bind(KeyMap keys);

    /** The rules, and what the mouse does, for the help screen: a paragraph each. */
    default List<String> about() {
        return List.of();
    }

    /** Lays the scene out for the room there is, and returns its size: more than the room if nothing smaller works. */
    Size layOut(Size room);

    /** Draws on a canvas of the size that {@link #layOut} last returned. */
    void draw(Canvas canvas);

    /** What the scene wants done at a later time, such as drawing its clock again. */
    default Optional<Alarm> alarm() {
        return Optional.empty();
    }

    /** Stops what must not run while the player cannot see it. Returns whether there was any, which then waits for {@link #resume}. */
    default boolean pause() {
        return false;
    }

    default void resume() {}

    /** Is told before each frame in which the player can see it. */
    default void shown() {}

    /** What to ask before the player leaves, if leaving would cost them something. */
    default Optional<String> leavingQuestion() {
        return Optional.empty();
    }

    /** Is told when the player has left it. */
    default void left() {}

    /** What to print when the program ends, so that it stays in the terminal's scrollback. Ctrl-C is an interruption. */
    default Optional<Canvas> scrollback(boolean interrupted) {
        return Optional.empty();
    }

    /** Draws a better small picture of itself than scaling gives. Returns false if it has drawn nothing. */
    default boolean drawThumbnail(Canvas canvas) {
        return false;
    }
}
