package parlor.ui;

import java.util.Map;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Look;
import parlor.ui.draw.Scheme;
import parlor.ui.input.Key;

/**
 * How one player wants the screens.
 *
 * @param ownKeys for each key of the player's own, the usual key that it stands for
 * @param ambiguousIsWide whether the terminal gives two columns to characters of ambiguous width
 * @param alerts whether the bell and the window's title may call the player
 */
public record Preferences(
        Scheme scheme, Map<Key, Key> ownKeys, boolean mouse, boolean ambiguousIsWide, boolean alerts) {
    public static final Preferences USUAL = new Preferences(Scheme.AUTO, Map.of(), true, false, true);

    /** Lines, blocks and shapes are of ambiguous width, so a terminal that draws those wide gets ASCII. */
    Look adjust(Look detected, boolean lightTerminal) {
        return new Look(
                detected.depth(),
                ambiguousIsWide ? Glyphs.ASCII : detected.glyphs(),
                scheme == Scheme.LIGHT || (scheme == Scheme.AUTO && lightTerminal));
    }
}
