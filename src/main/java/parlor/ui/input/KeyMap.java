package parlor.ui.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Direction;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** What the keys do in a scene just now. One map feeds input, the footer and the help screen. */
public final class KeyMap {
    private final List<Binding> bindings = new ArrayList<>();

    private Map<Key, Key> ownKeys = Map.of();
    private Consumer<Mouse> mouseHandler = mouse -> {};
    private boolean followsPointer;
    private IntPredicate typable = character -> false;
    private @Nullable Consumer<String> field;
    private @Nullable Consumer<String> pasteHandler;
    private IntConsumer messageHandler = column -> {};
    private boolean takesMessageClicks;

    public static final class Binding {
        private Keys keys;
        private final String description;
        private final IntConsumer action;
        private String footerLabel = "";
        private boolean active = true;
        private boolean always;
        private boolean clickable;
        private boolean inPanel;
        private boolean overrides;

        private Binding(Keys keys, String description, IntConsumer action) {
            this.keys = keys;
            this.description = description;
            this.action = action;
        }

        /** Names the binding in the footer while it is active. */
        public Binding footer(String label) {
            footerLabel = label;
            return this;
        }

        /** Keeps it in a footer that has no room for all. */
        public Binding always() {
            always = true;
            return this;
        }

        /** Lets it take its keys from the bindings that were made before it. */
        public Binding overriding() {
            overrides = true;
            return this;
        }

        /** Names it in the result panel too, as one of the ways to go on from a finished game. */
        public Binding inPanel() {
            inPanel = true;
            return this;
        }

        public boolean isInPanel() {
            return inPanel && !footerLabel().isEmpty();
        }

        /** The key that a click on its name stands for. Keys that each do something else, as the arrows do, have none. */
        Optional<Key> clickedKey() {
            return clickable ? Optional.of(keys.members().get(0)) : Optional.empty();
        }

        public Text label() {
            return Text.pair(keys.brief(), Theme.ACCENT, footerLabel, Theme.MUTED);
        }

        public boolean isAlwaysShown() {
            return always;
        }

        /** An inactive binding does nothing, and appears only in the help. */
        public Binding when(boolean condition) {
            active = condition;
            return this;
        }

        public Keys keys() {
            return keys;
        }

        public String description() {
            return description;
        }

        public String footerLabel() {
            return active ? footerLabel : "";
        }
    }

    public Binding on(Keys keys, String description, Runnable action) {
        Binding binding = onWhich(keys, description, which -> action.run());
        binding.clickable = true;
        return binding;
    }

    /** The action is told which of the keys was pressed, by its index among them. */
    public Binding onWhich(Keys keys, String description, IntConsumer action) {
        Binding binding = new Binding(keys, description, action);
        bindings.add(binding);
        return binding;
    }

    public Binding onMove(String description, Consumer<Direction> action) {
        return onWhich(Keys.MOVE, description, which -> action.accept(Keys.direction(which)));
    }

    /** The action is given -1 for a page up, and 1 for a page down. */
    public Binding onPage(String description, IntConsumer action) {
        return onWhich(Keys.PAGE, description, which -> action.accept(which == 0 ? -1 : 1));
    }

    /** The pause key pauses and resumes. Space and Enter only resume. */
    public Binding onPause(boolean paused, Runnable pause, Runnable resume) {
        on(Keys.ACT, "", resume).when(paused);
        return on(Keys.PAUSE, "pause, or go on", paused ? resume : pause).footer(paused ? "resume" : "pause");
    }

    /** A text field. It gets the characters that it accepts, typed or pasted, before any binding does. */
    public void onText(String description, IntPredicate accepts, Consumer<String> taker) {
        on(new Keys("typing", "typing", List.of()), description, () -> {});
        typable = accepts;
        field = taker;
    }

    /** The handler gets a paste whole, with its lines, in place of a text field. */
    public void onPaste(Consumer<String> handler) {
        pasteHandler = handler;
    }

    /** The handler gets clicks and the wheel. Positions are on the scene's canvas, and may lie outside it. */
    public void onMouse(Consumer<Mouse> handler) {
        mouseHandler = handler;
    }

    /** As {@link #onMouse}, but the handler also gets every move of the pointer. */
    public void onPointer(Consumer<Mouse> handler) {
        onMouse(handler);
        followsPointer = true;
    }

    /** The handler is told the column of the scene's message that was clicked. */
    public void onMessageClick(IntConsumer handler) {
        messageHandler = handler;
        takesMessageClicks = true;
    }

    public boolean takesMessageClicks() {
        return takesMessageClicks;
    }

    void clickMessage(int column) {
        messageHandler.accept(column);
    }

    public boolean followsPointer() {
        return followsPointer;
    }

    public void handle(Mouse mouse) {
        mouseHandler.accept(mouse);
    }

    /**
     * A capital with no meaning of its own does what its small letter does, and a letter of another script what the
     * Latin one on its key does. Returns what to tell a player whose keyboard may be in the way.
     */
    public Optional<String> press(Key key) {
        Key latin = KeyboardLayouts.latin(key);
        for (Key tried : List.of(key, key.unshifted(), latin, latin.unshifted())) {
            Key meant = ownKeys.getOrDefault(tried, tried);
            if (type(meant.text())) {
                return Optional.empty();
            }
            Binding binding = bindingOf(meant);
            if (binding != null) {
                binding.action.accept(binding.keys.members().indexOf(meant));
                Binding small = bindingOf(tried.unshifted());
                if (small == null || small.equals(binding) || !meant.equals(tried)) {
                    return Optional.empty();
                }
                return Optional.of(
                        "For " + tried.unshifted().name() + ", and not " + tried.name() + ", turn Caps Lock off.");
            }
        }
        return KeyboardLayouts.isUnknown(key)
                ? Optional.of("That letter is no key here: switch to a Latin layout.")
                : Optional.empty();
    }

    /** A field takes all of a paste or none, since "1.5" must not become 15. Returns why it took none. */
    public Optional<String> paste(String text) {
        if (pasteHandler != null) {
            pasteHandler.accept(text);
            return Optional.empty();
        }
        if (field == null) {
            return Optional.empty();
        }
        boolean taken = type(text.strip().replace('\n', ' '));
        return taken ? Optional.empty() : Optional.of("That text cannot go in this field.");
    }

    private boolean type(String text) {
        if (field == null || text.isEmpty() || !text.codePoints().allMatch(typable)) {
            return false;
        }
        field.accept(text);
        return true;
    }

    /** Makes each of a player's own keys stand for a usual one. */
    public void adopt(Map<Key, Key> own) {
        ownKeys = own;
        if (own.isEmpty()) {
            return;
        }
        // The footer must not offer a key that now means something else.
        bindings.stream()
                .filter(binding -> own.containsKey(new Key(binding.keys.brief())))
                .filter(binding -> Collections.disjoint(binding.keys.members(), own.values()))
                .forEach(binding -> binding.footer(""));
        own.forEach((key, usual) -> bindings.forEach(binding -> binding.keys = binding.keys.namedWith(key, usual)));
    }

    /** The footer must not offer a key that another binding has taken. */
    public void hideOverridden() {
        for (Binding over : bindings) {
            if (over.overrides && over.active) {
                bindings.stream()
                        .filter(other -> !other.overrides && other.keys.brief().equals(over.keys.brief()))
                        .forEach(other -> other.footer(""));
            }
        }
    }

    /** Whether the text field takes the character. */
    public boolean types(char character) {
        return typable.test(character);
    }

    /** Whether the text field or an active binding takes the character. */
    public boolean takes(char character) {
        return typable.test(character) || bindingOf(Key.of(character)) != null;
    }

    public boolean takes(Key key) {
        return bindingOf(key) != null;
    }

    public List<Binding> bindings() {
        return bindings;
    }

    /** A click on the name of a key is that key, whatever the player has bound to it. */
    void click(Key key) {
        Binding binding = bindingOf(key);
        if (binding != null) {
            binding.action.accept(binding.keys.members().indexOf(key));
        }
    }

    private @Nullable Binding bindingOf(Key key) {
        Binding found = null;
        for (Binding binding : bindings) {
            if (binding.active
                    && (found == null || binding.overrides)
                    && binding.keys.members().contains(key)) {
                found = binding;
            }
        }
        return found;
    }
}
