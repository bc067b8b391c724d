package parlor.store.record;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import parlor.base.Words;

/**
 * Someone known to a room, who need not be there.
 *
 * @param id for a player, it begins with the fingerprint of their first key; for a guest, it is a mark and a secret code
 * @param name as it is shown
 */
public record Member(String id, String name) {
    /** No other name can begin with it. */
    public static final String GUEST_MARK = "~";

    /** Stands for a forgotten player in others' results. No name has brackets. */
    public static final String FORGOTTEN = "(someone)";

    public boolean isGuest() {
        return id.startsWith(GUEST_MARK);
    }

    /** A player may have taken another name. */
    public boolean is(Member other) {
        return id.equals(other.id);
    }

    public boolean isAmong(List<Member> members) {
        return members.stream().anyMatch(this::is);
    }

    public OptionalInt indexIn(List<Member> members) {
        return IntStream.range(0, members.size())
                .filter(index -> is(members.get(index)))
                .findFirst();
    }

    public static String names(List<Member> members) {
        return Words.list(members.stream().map(Member::name).toList(), "and");
    }
}
