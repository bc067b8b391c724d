package parlor.room.view;

import java.util.ArrayList;
import java.util.List;
import parlor.base.Words;
import parlor.room.rules.LobbyView;
import parlor.room.rules.PersonView;
import parlor.store.record.ChatLine;
import parlor.store.tables.Moderation;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** The signs of life that show outside the lobby: who is here, open challenges and new chat. */
final class RoomNews {
    private static final int MOST_NAMED = 3;

    private final RoomContext context;

    /** The lobby's chat as the visitor last saw it. */
    private List<ChatLine> read;

    RoomNews(RoomContext context) {
        this.context = context;
        this.read = context.room().lobby().chat();
    }

    void markRead() {
        read = context.room().lobby().chat();
    }

    Text line() {
        LobbyView lobby = context.room().lobby();
        PersonView view = context.view();
        Text line = Text.of(whoIsHere(lobby), Theme.MUTED);
        long open = lobby.challenges().stream().filter(view::isOffered).count();
        if (open > 0) {
            line = line.and(" · ", Theme.MUTED).and(Words.count(open, "open challenge"), Theme.NOTICE);
        }
        long unread = lobby.chat().stream()
                .filter(said -> !read.contains(said) && !view.hasMuted(said.from()))
                .count();
        if (unread > 0 && !view.isPlaying()) {
            line = line.and(" · ", Theme.MUTED).and(unread + " new in chat", Theme.NOTICE);
        }
        return line;
    }

    private String whoIsHere(LobbyView lobby) {
        List<String> names = new ArrayList<>(lobby.here().stream()
                .map(Moderation.Presence::member)
                .filter(member -> !member.is(context.me()))
                .limit(MOST_NAMED)
                .map(member -> Columns.fit(member.name(), 10).stripTrailing())
                .toList());
        int more = lobby.here().size() - 1 - names.size();
        if (more > 0) {
            names.add(more + " more");
        }
        return names.isEmpty() ? "Nobody else is here" : "Here: " + Words.list(names, "and");
    }
}
