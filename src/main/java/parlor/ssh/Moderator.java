package parlor.ssh;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlor.room.Room;
import parlor.ssh.login.NameRegistry;
import parlor.store.record.Member;
import parlor.store.tables.Moderation;
import parlor.store.write.StoreThread;

/** Carries out what the host's commands have left in the store, and leaves there who is in the room. */
final class Moderator {
    private final Room room;
    private final StoreThread storeThread;
    private final NameRegistry names;
    private final SessionLimits sessions;
    private final Consumer<String> log;
    private final Set<String> silenced = new HashSet<>();
    private @Nullable List<Moderation.Presence> published;

    private record Orders(List<Member> bans, List<String> toForget) {}

    Moderator(Room room, StoreThread storeThread, NameRegistry names, SessionLimits sessions, Consumer<String> log) {
        this.room = room;
        this.storeThread = storeThread;
        this.names = names;
        this.sessions = sessions;
        this.log = log;
    }

    /** It waits for the store. One thread calls it, a few times a second. */
    void check() {
        Orders orders = storeThread.read(store ->
                new Orders(store.moderation().bans(), store.moderation().toForget()));
        Map<String, String> barred = new HashMap<>();
        orders.toForget()
                .forEach(key -> barred.put(key, "The host has deleted you from this room, with all of your games."));
        orders.bans().forEach(member -> barred.put(member.id(), "The host has banned you from this room."));
        names.bar(barred);
        for (Connection connection : barred.isEmpty() ? List.<Connection>of() : sessions.connections()) {
            connection
                    .visit()
                    .ifPresent(visit ->
                            connection.identity().key().map(barred::get).ifPresent(visit::end));
        }
        silenced.retainAll(barred.keySet());
        for (Member member : orders.bans()) {
            if (!silenced.contains(member.id()) && room.silence(member)) {
                silenced.add(member.id());
            }
        }
        for (String key : orders.toForget()) {
            Member member = new Member(key, "");
            // A screen that is still closing would write its games back.
            if (!room.hasScreenOf(member)) {
                room.forget(member);
                names.forget(key);
                published = null;
                log.accept("forgot the player with " + key);
            }
        }
    }

    /** It waits for the store. The list means nothing once the server has gone, so it is not kept for the next one. */
    void publishPresence() {
        List<Moderation.Presence> present = room.presence();
        if (!present.equals(published)) {
            storeThread.transaction(store -> {
                store.moderation().setPresent(present);
                return true;
            });
            published = present;
        }
    }
}
