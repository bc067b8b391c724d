package parlor.ssh;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlor.room.Room;
import parlor.room.rules.RoomEvent;
import parlor.store.record.Member;
import parlor.store.tables.Moderation;
import parlor.store.write.StoreThread;

/** Carries out what the host's commands have left in the store, and leaves there who is in the room. */
final class Moderator {
    private final Room room;
    private final StoreThread storeThread;
    private final Consumer<String> log;
    private final Set<String> silenced = new HashSet<>();
    private @Nullable List<Moderation.Presence> published;

    private record Orders(List<Member> bans, List<String> toForget, List<Moderation.Order> others) {}

    Moderator(Room room, StoreThread storeThread, Consumer<String> log) {
        this.room = room;
        this.storeThread = storeThread;
        this.log = log;
    }

    /** It waits for the store. One thread calls it, a few times a second. */
    void check() {
        Orders orders = storeThread.read(store -> new Orders(
                store.moderation().bans(),
                store.moderation().toForget(),
                store.moderation().orders()));
        Map<String, String> barred = new HashMap<>();
        orders.toForget()
                .forEach(player ->
                        barred.put(player, "The host has deleted you from this room, with all of your games."));
        orders.bans().forEach(member -> barred.put(member.id(), "The host has banned you from this room."));
        room.accounts().bar(barred);
        orders.others().forEach(this::carryOut);
        room.visitors().forEach(visitor -> room.accounts().whyNotStay(visitor).ifPresent(visitor::hangUp));
        if (silenced.retainAll(barred.keySet())) {
            room.readRatings();
        }
        for (Member member : orders.bans()) {
            if (!silenced.contains(member.id())) {
                // They are listed as absent when their last screen or seat goes, so this is repeated until then.
                boolean gone = !isVisiting(member) && !room.lobby().has(member);
                room.send(new RoomEvent.Silence(member));
                if (gone) {
                    silenced.add(member.id());
                }
            }
        }
        for (String player : orders.toForget()) {
            Member member = new Member(player, "");
            // A screen that is still closing would write its games back.
            if (!isVisiting(member)) {
                room.forget(member);
                published = null;
                log.accept("forgot the player with " + player);
            }
        }
        if (!orders.others().isEmpty()) {
            long last = orders.others().get(orders.others().size() - 1).id();
            storeThread.transaction(store -> store.moderation().deleteOrdersUpTo(last));
        }
    }

    /** It waits for the store. The list means nothing once the server has gone, so it is not kept for the next one. */
    void publishPresence() {
        List<Moderation.Presence> present = room.lobby().here();
        if (!present.equals(published)) {
            storeThread.transaction(store -> {
                store.moderation().setPresent(present);
                return true;
            });
            published = present;
        }
    }

    private void carryOut(Moderation.Order order) {
        switch (order.kind()) {
            case KICK ->
                room.visitors().stream()
                        .filter(visitor -> visitor.member().id().equals(order.subject()))
                        .forEach(visitor -> visitor.hangUp("The host has put you out of the room."));
            case READ_AGAIN -> {
                room.accounts().readKeys();
                room.readRatings();
            }
        }
    }

    private boolean isVisiting(Member member) {
        return room.visitors().stream().anyMatch(visitor -> visitor.member().is(member));
    }
}
