package parlor.ui.menu;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import parlor.option.Invocation;
import parlor.option.MenuRow;
import parlor.option.Mode;
import parlor.option.Options;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Style;
import parlor.ui.draw.Theme;

/** A card's modes, each with the options that the player has chosen for it. */
final class ModeList {
    private static final int LABEL_WIDTH = 23;

    private final MenuScene.Entry game;
    private final Function<List<String>, List<MenuRow>> rowsOf;
    private final Map<Mode, OptionForm> forms = new HashMap<>();

    /** In any other mode, the saved options do not override the mode's own. */
    private final int savedMode;

    private int chosen;

    /** It starts at the mode that the player's saved options are for. */
    ModeList(MenuScene.Entry game, Function<List<String>, List<MenuRow>> rowsOf) {
        this.game = game;
        this.rowsOf = rowsOf;
        game.defaults()
                .ifPresent(saved -> chosen = modes().stream()
                        .filter(mode -> mode.start().path().equals(saved.path()))
                        .max(Comparator.comparingInt(
                                mode -> likeness(mode.start().options(), saved.options())))
                        .map(modes()::indexOf)
                        .orElse(0));
        this.savedMode = chosen;
    }

    List<Mode> modes() {
        return game.card().modes();
    }

    int chosen() {
        return chosen;
    }

    void choose(int index) {
        chosen = Math.floorMod(index, modes().size());
    }

    OptionForm form() {
        return forms.computeIfAbsent(modes().get(chosen), mode -> {
            Invocation start = mode.start();
            Options saved = game.defaults()
                    .filter(kept -> kept.path().equals(start.path()))
                    .map(Invocation::options)
                    .orElse(Options.NONE);
            return new OptionForm(
                    start,
                    rowsOf.apply(start.path()),
                    chosen == savedMode
                            ? saved
                            : saved.only(name -> !start.options().names().contains(name)));
        });
    }

    /** A list that is too long for the canvas shows the part around the chosen mode. */
    int first(int rows) {
        return Math.max(0, Math.min(chosen - rows / 2, modes().size() - rows));
    }

    void draw(Canvas canvas, boolean focused, Function<Mode, String> progress) {
        int width = canvas.size().width();
        for (int row = 0; row < canvas.size().height(); row++) {
            int index = first(canvas.size().height()) + row;
            Mode mode = modes().get(index);
            Style style = Style.PLAIN;
            if (index == chosen) {
                style = focused ? Theme.CURSOR : Theme.ACCENT;
            }
            canvas.write(
                    0, row, Columns.padRight((index == chosen ? "› " : "  ") + mode.label(), LABEL_WIDTH - 1), style);
            int end = LABEL_WIDTH;
            if (LABEL_WIDTH + Columns.of(mode.about()) <= width) {
                end = canvas.write(LABEL_WIDTH, row, mode.about(), index == chosen ? Style.PLAIN : Theme.MUTED);
            }
            String made = progress.apply(mode);
            if (end + Columns.of(made) < width) {
                canvas.write(width - Columns.of(made), row, made, Theme.STRONG);
            }
        }
    }

    /** A mode's first option is the one that tells it from the command's other modes. */
    private static int likeness(Options own, Options saved) {
        return own.names().stream()
                .findFirst()
                .map(name -> saved.names().contains(name) ? 1 : -1)
                .orElse(0);
    }
}
