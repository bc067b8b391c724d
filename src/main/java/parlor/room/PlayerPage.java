package parlor.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.Words;
import parlor.store.record.Member;
import parlor.store.tables.Ratings;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.widget.ListScene;

/** One player's ratings and their results against the reader, with the ways to challenge, watch and mute them. */
record PlayerPage(
        RoomContext context, Member player, List<Ratings.Standing> standings, Map<String, Ratings.Totals> against) {
    static void open(RoomContext context, Member player) {
        Member me = context.me().member();
        context.opener()
                .read(
                        stop -> context.room()
                                .storeThread()
                                .read(store -> new PlayerPage(
                                        context,
                                        player,
                                        store.ratings().of(player),
                                        store.ratings().between(me, player))),
                        page -> context.stage()
                                .open(new ListScene(
                                        Text.title("Parlor", "page of " + player.name()), page.prompt(), page::items)));
    }

    private String prompt() {
        if (isOwn()) {
            return "Your ratings. Choose a game, to challenge anyone to it.";
        }
        return player.isGuest() || context.me().member().isGuest()
                ? "A match with a guest is not rated."
                : "Enter on a game challenges " + player.name() + " to it.";
    }

    private List<ListScene.Item> items() {
        List<ListScene.Item> items = new ArrayList<>();
        Optional<Person> here = context.room().roster().find(player).filter(person -> !person.gone() && !isOwn());
        here.ifPresent(person -> items.add(new ListScene.Item(
                "Watch",
                WatchScene.isPrivate(person) ? "They are playing in private." : "Follow them from game to game.",
                () -> watch(person))));
        context.room()
                .matchTypes()
                .forEach((game, type) -> items.add(new ListScene.Item(
                        "Ratings and challenges",
                        game,
                        type.title(),
                        results(game),
                        () -> ChallengeForm.open(context, game, isOwn() ? List.of() : List.of(player)))));
        if (!isOwn()) {
            boolean muted = context.me().hasMuted(player);
            Text detail = Text.of((muted ? "Show" : "Hide") + " their chat and challenges.", Theme.MUTED);
            Runnable toggle =
                    () -> context.opener().attempt(() -> context.room().setMuted(context.me(), player, !muted));
            items.add(new ListScene.Item("Chat", "mute", muted ? "Unmute" : "Mute", detail, toggle));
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

    private void watch(Person person) {
        context.opener().attempt(() -> {
            context.me().requireFree();
            context.backToLobby();
            context.stage().open(new WatchScene(context, person));
        });
    }

    private boolean isOwn() {
        return player.is(context.me().member());
    }
}
