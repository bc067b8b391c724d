package parlor.ui;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlor.game.Size;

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

    /** Says what the keys do just now. */
    void bind(KeyMap keys);

    /** The rules, and what the mouse does, for the help screen: a paragraph each. */
    default List<String> about() {
        return List.of();
    }

    /** Lays the scene out for the room there is, and returns its size: more than the room if nothing smaller works. */
    Size layOut(Size room);

    /** Draws on a canvas of the size that {@link #layOut} last returned. */
    void draw(Canvas canvas);

    /** The position is on that same canvas, and may lie outside it. */
    default void mouse(Mouse mouse) {}

    /** Whether the scene wants the mouse's moves as well as its clicks. */
    default boolean followsPointer() {
        return false;
    }

    /** The time at which {@link #wake} is due. */
    default Optional<Duration> deadline() {
        return Optional.empty();
    }

    default void wake() {}

    /** The player cannot see the scene. Returns whether anything was running, and so now waits for {@link #resume}. */
    default boolean pause() {
        return false;
    }

    default void resume() {}

    /** Someone else has moved in a match that this scene shows. */
    default void followMatch() {}

    /** What to ask before the player leaves, if that would cost them something. */
    default Optional<String> leavingQuestion() {
        return Optional.empty();
    }

    default void left() {}

    /** The same game as lines, if it can be played so. */
    default Optional<Dialogue<?, ?>> dialogue() {
        return Optional.empty();
    }

    /** What stays in the scrollback after the program ends. */
    default Optional<Canvas> keepsake() {
        return Optional.empty();
    }
}
