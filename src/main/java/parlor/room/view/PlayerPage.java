package parlor.room.view;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import parlor.base.Words;
import parlor.play.offer.MatchType;
import parlor.room.rules.RoomEvent;
import parlor.store.record.Member;
import parlor.store.tables.Ratings;
import parlor.store.tables.StoredTournaments;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.widget.ListScene;

/** One player's ratings, titles and results against the reader, with the ways to challenge, watch and mute them. */
record PlayerPage(
        RoomContext context,
        Member player,
        List<Ratings.Standing> standings,
        Map<String, Ratings.Totals> against,
        List<StoredTournaments.Title> titles) {
    static void open(RoomContext context, Member player) {
        Member me = context.me();
        context.opener()
                .read(
                        stop -> context.room()
                                .storeThread()
                                .read(store -> new PlayerPage(
                                        context,
                                        player,
                                        store.ratings().of(player),
                                        store.ratings().between(me, player),
                                        store.tournaments().titlesOf(player.id()))),
                        page -> context.stage()
                                .open(new ListScene(
                                        Text.title("Parlor", "page of " + player.name()), page.prompt(), page::items)));
    }

    private String prompt() {
        if (isOwn()) {
            return "Your ratings. Choose a game, to challenge anyone to it.";
        } else if (player.isGuest() || context.me().isGuest()) {
            return "A match with a guest is not rated.";
        }
        return "Enter on a game challenges " + player.name() + " to it.";
    }

    private List<ListScene.Item> items() {
        List<ListScene.Item> items = new ArrayList<>();
        if (!isOwn() && context.room().lobby().has(player)) {
            items.add(new ListScene.Item("Watch", "Follow them from game to game.", () -> context.watch(player)));
        } else if (isOwn() && !player.isGuest()) {
            items.add(new ListScene.Item(
                    "Name and keys", "Rename yourself, or link another computer.", () -> AccountPage.open(context)));
        }
        List<Member> rivals = isOwn() ? List.of() : List.of(player);
        context.room()
                .matchTypes()
                .forEach((game, type) -> items.add(new ListScene.Item(
                        "Ratings and challenges",
                        game,
                        type.title(),
                        results(game),
                        () -> ChallengeForm.open(context, game, rivals))));
        for (StoredTournaments.Title title : titles) {
            MatchType type = context.room().matchTypes().get(title.game());
            String detail = (type == null ? title.game() : type.title()) + ", "
                    + LocalDate.ofInstant(title.won(), ZoneId.systemDefault());
            items.add(new ListScene.Item(
                    "Tournaments won",
                    "title " + items.size(),
                    title.tournament(),
                    Text.of(detail, Theme.MUTED),
                    () -> {}));
        }
        if (!isOwn()) {
            boolean muted = context.view().hasMuted(player);
            Text detail = Text.of((muted ? "Show" : "Hide") + " their chat and challenges.", Theme.MUTED);
            items.add(new ListScene.Item(
                    "Chat",
                    "mute",
                    muted ? "Unmute" : "Mute",
                    detail,
                    () -> context.send(new RoomEvent.Mute(context.visit(), player, !muted))));
        }
        return items;
    }

    private Text results(String game) {
        Text line = standings.stream()
                .filter(standing -> standing.game().equals(game))
                .findFirst()
                .map(standing -> LadderPage.rating(standing)
                        .and("  " + Words.count(standing.totals().played(), "game"), Theme.MUTED))
                .orElse(Text.of("not rated", Theme.MUTED));
        Ratings.Totals mine = against.get(game);
        return mine == null
                ? line
                : line.and(" ".repeat(Math.max(1, 18 - line.width()))).and("you: " + mine);
    }

    private boolean isOwn() {
        return player.is(context.me());
    }
}
