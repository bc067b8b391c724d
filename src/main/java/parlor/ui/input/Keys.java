package parlor.ui.input;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import parlor.game.grid.Direction;

/**
 * The keys for one meaning. The constants mean the same in every game.
 *
 * @param brief how the footer names them
 * @param full how the help screen names them
 */
public record Keys(String brief, String full, List<Key> members) {
    /** In the order of {@link Direction#CLOCKWISE}. */
    public static final Keys ARROWS = new Keys("arrows", "arrows", List.of(Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT));

    public static final Keys MOVE = new Keys("arrows", "arrows, hjkl, wasd", moveKeys());

    public static final Keys ACT = of(Key.SPACE, Key.ENTER);
    public static final Keys PAGE = of(Key.PAGE_UP, Key.PAGE_DOWN);
    public static final Keys FLAG = of("f");
    public static final Keys UNDO = of("u");
    public static final Keys PAUSE = of("p");
    public static final Keys NEW = of("n");
    public static final Keys REPLAY = of("b");
    public static final Keys REVIEW = of("e");
    public static final Keys HINT = of("i");
    public static final Keys INSIGHT = of("o");
    public static final Keys COMPUTER = of("c");
    public static final Keys STEP = of(".");
    public static final Keys FASTER = new Keys("+", "+", typed("+="));
    public static final Keys SLOWER = new Keys("-", "-", typed("-_"));
    public static final Keys HELP = of("?");
    public static final Keys LEAVE = of("q");

    public static Keys of(String character) {
        return of(new Key(character));
    }

    public static Keys of(Key... members) {
        StringJoiner names = new StringJoiner(", ");
        for (Key member : members) {
            names.add(member.name());
        }
        return new Keys(members[0].name(), names.toString(), List.of(members));
    }

    /** A run of characters under one name, such as "1-9". */
    public static Keys range(String name, String characters) {
        return new Keys(name, name, typed(characters));
    }

    /** The same keys, named with a player's own key for one of them. */
    Keys namedWith(Key own, Key usual) {
        if (!members.contains(usual)) {
            return this;
        }
        String ownBrief = brief.equals(usual.name()) ? own.name() : brief;
        return new Keys(ownBrief, own.name() + ", " + full, members);
    }

    static Direction direction(int indexInMove) {
        return Direction.CLOCKWISE.get(indexInMove % Direction.CLOCKWISE.size());
    }

    private static List<Key> typed(String characters) {
        List<Key> keys = new ArrayList<>();
        for (int at = 0; at < characters.length(); at++) {
            keys.add(Key.of(characters.charAt(at)));
        }
        return List.copyOf(keys);
    }

    /** In groups of up, right, down, left. */
    private static List<Key> moveKeys() {
        List<Key> keys = new ArrayList<>(ARROWS.members);
        keys.addAll(typed("kljhwdsa"));
        return List.copyOf(keys);
    }
}
