package parlor.room;

import java.util.ArrayList;
import java.util.List;
import parlor.store.tables.Ratings;
import parlor.ui.PageScene;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.widget.ListScene;

/** The best at each game, and the reader's own place. */
final class LadderPage {
    private static final int PLACES = 20;

    private LadderPage() {}

    static void open(RoomContext context) {
        context.opener()
                .read(
                        stop -> items(
                                context,
                                context.room()
                                        .storeThread()
                                        .read(store -> store.ratings().ladder())),
                        items -> {
                            Text title = Text.title("Parlor", "ladder");
                            context.stage()
                                    .open(
                                            items.isEmpty()
                                                    ? new PageScene(
                                                            title,
                                                            List.of(
                                                                    Text.of(
                                                                            "Nobody is rated yet. One match between two players with keys does it.")))
                                                    : new ListScene(
                                                            title,
                                                            "A rating with ? rests on few games. Enter opens a player's page.",
                                                            () -> items));
                        });
    }

    static Text rating(Ratings.Standing standing) {
        return Text.of(Columns.padLeft(Integer.toString(standing.rating().rounded()), 4), Theme.STRONG)
                .and(standing.rating().isProvisional() ? "?" : " ", Theme.MUTED);
    }

    private static List<ListScene.Item> items(RoomContext context, List<Ratings.Standing> ladder) {
        List<ListScene.Item> items = new ArrayList<>();
        context.room().matchTypes().forEach((game, type) -> {
            List<Ratings.Standing> ranked = ladder.stream()
                    .filter(standing -> standing.game().equals(game))
                    .toList();
            for (int place = 1; place <= ranked.size(); place++) {
                Ratings.Standing standing = ranked.get(place - 1);
                boolean own = standing.member().is(context.me().member());
                if (place <= PLACES || own) {
                    items.add(new ListScene.Item(
                            type.title(),
                            game + place,
                            Columns.padLeft(place + ". ", 4) + standing.member().name(),
                            rating(standing)
                                    .and("  " + standing.totals(), Theme.MUTED)
                                    .and(own ? "  you" : "", Theme.NOTICE),
                            () -> PlayerPage.open(context, standing.member())));
                }
            }
        });
        return items;
    }
}
