package parlor.ui;

import java.util.function.BooleanSupplier;
import parlor.ui.draw.Look;

/** What a scene may ask of the stage that shows it. */
public interface Host extends Services {
    Look look();

    /** Shows a scene until the player leaves it. */
    void open(Scene scene);

    /** Shows another scene in place of this one. */
    void replace(Scene scene);

    /** Asks a yes-or-no question, with the scene paused. It is withdrawn as soon as it no longer applies. */
    void ask(String question, BooleanSupplier applies, Runnable ifYes);

    /** Shows a line after the scene's message, until a later key. */
    void announce(String notice);
}
