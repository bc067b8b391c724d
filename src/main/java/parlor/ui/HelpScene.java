package parlor.ui;

import java.util.ArrayList;
import java.util.List;
import parlor.game.grid.Size;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** A scene's rules and keys, made from its own key map. */
final class HelpScene extends PageScene {
    private static final int MAX_WIDTH = 76;

    private final Help help;
    private final Runnable close;

    HelpScene(Scene subject, Help help, Runnable close) {
        super(new Text(subject.title().spans().subList(0, 1)).and(" · Help", Theme.MUTED), List.of());
        this.help = help;
        this.close = close;
    }

    @Override
    public void bind(KeyMap keys) {
        super.bind(keys);
        keys.on(Keys.of(Key.ESCAPE, Key.SPACE, Key.ENTER), "back", close);
        keys.on(Keys.HELP, "back", close).footer("help off");
        keys.on(Keys.LEAVE, "back", close).footer("back");
    }

    @Override
    public Size layOut(Size room) {
        int width = Math.max(30, Math.min(MAX_WIDTH, room.width() - 2));
        setLines(compose(width));
        return new Size(width, super.layOut(room).height());
    }

    private List<Text> compose(int width) {
        List<Text> composed = new ArrayList<>(List.of(heading("Keys", width)));
        int indent = help.keys().stream()
                .mapToInt(entry -> Columns.of(entry.keys()) + 2)
                .max()
                .orElse(0);
        for (Help.Entry entry : help.keys()) {
            String name = entry.keys();
            for (Text line : Text.of(entry.meaning()).wrap(width - indent)) {
                composed.add(
                        Text.of(Columns.padRight(name, indent), Theme.ACCENT).and(line));
                name = "";
            }
        }
        for (int index = 0; index < help.rules().size(); index++) {
            composed.add(Text.EMPTY);
            if (index == 0) {
                composed.add(heading("How it works", width));
            }
            composed.addAll(Text.of(help.rules().get(index)).wrap(width));
        }
        return composed;
    }

    private static Text heading(String name, int width) {
        return Text.of(name + " ", Theme.STRONG).and("─".repeat(width - name.length() - 1), Theme.MUTED);
    }
}
