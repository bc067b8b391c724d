package parlor.room.view;

import java.util.List;
import java.util.OptionalLong;
import parlor.room.rules.TableView;
import parlor.store.record.ChatLine;
import parlor.store.record.Member;

/** The chat that a visitor has a part in. With no match, it is the lobby's. */
record Conversation(String heading, List<ChatLine> lines, OptionalLong match) {
    static Conversation at(TableView table, Member reader) {
        if (table.talksWithPlayers(reader)) {
            return new Conversation("Chat", table.chat(), OptionalLong.of(table.id()));
        }
        return new Conversation("Watchers", table.watchersChat(), OptionalLong.of(table.id()));
    }
}
