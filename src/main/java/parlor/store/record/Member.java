package parlor.store.record;

import java.util.List;
import parlor.base.Words;

/**
 * Someone known to a room, who need not be there.
 *
 * @param id their key's fingerprint, or for a guest their folded name
 * @param name as it is shown
 */
public record Member(String id, String name) {
    /** No other name can begin with it. */
    public static final String GUEST_MARK = "~";

    public boolean isGuest() {
        return id.startsWith(GUEST_MARK);
    }

    /** A player may come back under another name. */
    public boolean is(Member other) {
        return id.equals(other.id);
    }

    public boolean isAmong(List<Member> members) {
        return members.stream().anyMatch(this::is);
    }

    public static String names(List<Member> members) {
        return Words.list(members.stream().map(Member::name).toList(), "and");
    }
}
