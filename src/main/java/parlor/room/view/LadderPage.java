package parlor.room.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlor.store.tables.Ratings;
import parlor.ui.PageScene;
import parlor.ui.Scene;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.widget.ListScene;

/** The best at each game, and the reader's own place. Provisional ratings stand apart, and have no places. */
final class LadderPage {
    private static final int PLACES = 20;
    private static final Text TITLE = Text.title("Parlor", "ladder");

    private LadderPage() {}

    static void open(RoomContext context) {
        context.opener()
                .read(
                        stop -> items(
                                context,
                                context.room()
                                        .storeThread()
                                        .read(store -> store.ratings().ladder())),
                        items -> context.stage().open(scene(items)));
    }

    static Text rating(Ratings.Standing standing) {
        return Text.of(Columns.padLeft(Integer.toString(standing.rating().rounded()), 4), Theme.STRONG)
                .and(standing.rating().isProvisional() ? "?" : " ", Theme.MUTED);
    }

    private static Scene scene(List<ListScene.Item> items) {
        if (items.isEmpty()) {
            return new PageScene(
                    TITLE, List.of(Text.of("Nobody is rated yet. One match between two players with keys does it.")));
        }
        return new ListScene(TITLE, "A rating with ? rests on few games. Enter opens a player's page.", () -> items);
    }

    private static List<ListScene.Item> items(RoomContext context, List<Ratings.Standing> ladder) {
        List<ListScene.Item> items = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        context.room().matchTypes().forEach((game, type) -> {
            for (Ratings.Standing standing :
                    ladder.stream().filter(one -> one.game().equals(game)).toList()) {
                boolean provisional = standing.rating().isProvisional();
                boolean own = standing.member().is(context.me());
                String section = type.title() + (provisional ? ", provisional" : "");
                int place = counts.merge(section, 1, Integer::sum);
                if (place <= PLACES || own) {
                    items.add(new ListScene.Item(
                            section,
                            section + place,
                            Columns.padLeft(provisional ? "" : place + ". ", 4)
                                    + standing.member().name(),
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
