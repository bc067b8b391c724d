package parlor.room;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.game.grid.Size;
import parlor.play.Game;
import parlor.play.offer.MatchType;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;
import parlor.ui.ResultPanel;
import parlor.ui.Scene;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** A player's seat at a table: the game's own scene, and then the result, the review and a rematch. */
final class SeatScene extends ChatScene {
    static final int SHARES_FROM = 100;

    private final Person me;
    private final Table table;
    private final int own;
    private final RoomSession<?, ?> session;
    private final Scene scene;
    private TableView view;

    SeatScene(RoomContext context, Table table) {
        super(context, SHARES_FROM);
        this.me = context.me();
        this.table = table;
        table.refresh();
        this.view = table.view();
        this.own = view.seatOf(me.member());
        this.session = table.boards().session(context.stage(), table, own, false);
        this.scene = session.scene(context.stage());
    }

    Table table() {
        return table;
    }

    @Override
    protected Scene inner() {
        return scene;
    }

    @Override
    public Text title() {
        return Text.title(view.terms().type().title(), "with " + view.rivalsOf(own));
    }

    @Override
    public List<Text> status() {
        List<Text> game = scene.status();
        return switch (view.terms().type().form()) {
            case RACE ->
                Stream.concat(TableText.progress(view).stream(), game.stream().limit(2))
                        .toList();
            case TURNS -> view.rounds() == 0 ? game.subList(0, 2) : game;
            case TICKED -> game;
        };
    }

    @Override
    Optional<ResultPanel> ownResult() {
        return TableText.result(view, own, scene.result())
                .map(panel -> panel.note(Text.of(afterwards(), Theme.NOTICE)));
    }

    @Override
    public List<String> about() {
        String leaving = view.terms().isCorrespondence()
                ? "You can leave at any time, and find it again in the lobby."
                : "To leave it is to resign. If your line drops, come back within a minute.";
        return Stream.concat(
                        Stream.of(view.terms().describe() + ". A match has no pause, undo or hint. " + leaving),
                        scene.about().stream())
                .toList();
    }

    @Override
    public Size layOut(Size room) {
        view = table.view();
        session.catchUp();
        return super.layOut(room);
    }

    @Override
    public Optional<String> leavingQuestion() {
        return table.view().holds(me.member()) ? Optional.of(givingUp()) : Optional.empty();
    }

    @Override
    public void left() {
        context.room().tables().stand(me, table);
    }

    @Override
    Optional<Chat> chat() {
        return Optional.of(table.chatOf(me.member()));
    }

    @Override
    String chatHeading() {
        return table.chatOf(me.member()).equals(table.watchersChat()) ? "Watchers" : "Chat";
    }

    @Override
    void say(String text) {
        table.say(me, text);
    }

    @Override
    Text ownMessage() {
        return TableText.message(view, own, scene.message());
    }

    @Override
    void bindOwn(KeyMap keys) {
        TableView.Place place = view.places().get(own);
        boolean playing = !view.over() && !place.side().left();
        if (playing) {
            scene.bind(keys);
        }
        if (view.terms().type().form() == MatchType.Form.TURNS) {
            boolean offered = view.places().get(1 - own).side().offersDraw();
            keys.on(Keys.of("="), "offer a draw, or agree to one", () -> table.offerDraw(me.member()))
                    .footer(offered ? "agree" : "draw")
                    .when(view.mayOfferDraw() && !place.side().offersDraw());
        }
        keys.on(
                        Keys.of("!"),
                        "resign or, before your first move, abort",
                        () -> context.stage()
                                .ask(givingUp(), () -> !table.view().over(), () -> table.giveUp(me.member())))
                .footer(place.mayAbort() ? "abort" : "resign")
                .when(playing);
        Optional<SavedMatch> next = view.over() || !view.terms().isCorrespondence() || view.turn() == own
                ? Optional.empty()
                : nextToMoveIn();
        keys.on(
                        Keys.NEW,
                        "by correspondence, the next match in which it is your move",
                        () -> next.ifPresent(match -> context.openMatch(match.id())))
                .footer("next")
                .always()
                .when(next.isPresent());
        bindAfterwards(keys);
    }

    private Optional<SavedMatch> nextToMoveIn() {
        return me.matches.values().stream()
                .filter(match -> match.turn() == match.seatOf(me.member()))
                .min(LobbyRows.urgentFirst(me.member()));
    }

    private void bindAfterwards(KeyMap keys) {
        boolean ended = view.ending() != Ending.NONE && !view.closed();
        Optional<Challenge> rematch = rematch();
        boolean joined =
                rematch.filter(asked -> me.member().isAmong(asked.joined())).isPresent();
        boolean hasRivals = view.places().size() == 2
                || view.places().stream().filter(TableView.Place::present).count() > 1;
        Runnable again = () -> context.act(() -> context.room().challenges().rematch(me, table));
        keys.on(Keys.NEW, "after a match, play again with the first move changed over", again)
                .footer("rematch")
                .inPanel()
                .when(ended && !joined && hasRivals);
        keys.on(Keys.of("y"), "", again).when(rematch.isPresent() && !joined);
        Game<?, ?> game = table.boards().game();
        keys.on(
                        Keys.REVIEW,
                        "after a match, review it with a verdict on each move",
                        () -> context.opener().review(game, table.savedGame(own)))
                .footer(game.reviewer().isPresent() ? "review" : "")
                .inPanel()
                .when(view.ending().hasResult());
        keys.on(
                        Keys.REPLAY,
                        "after a match, play it back",
                        () -> context.opener().replay(game, table.savedGame(own)))
                .footer("replay")
                .inPanel()
                .when(view.ending().hasResult());
    }

    private String givingUp() {
        return view.places().get(own).mayAbort() ? "Abort this match?" : "Resign this match?";
    }

    private Optional<Challenge> rematch() {
        return view.over() ? context.room().challenges().rematchAfter(table.id(), me.member()) : Optional.empty();
    }

    private String afterwards() {
        Challenge rematch = rematch().orElse(null);
        if (rematch == null) {
            List<Member> gone = view.places().stream()
                    .filter(place -> !place.present())
                    .map(TableView.Place::member)
                    .toList();
            return gone.isEmpty() || view.terms().isCorrespondence() ? "" : Member.names(gone) + " left.";
        } else if (!me.member().isAmong(rematch.joined())) {
            return Member.names(rematch.joined()) + " would play again.";
        }
        return rematch.joined().size() > 1
                ? "The next match starts within " + Challenges.GATHERING.toSeconds() + " seconds."
                : "Waiting for " + (rematch.invited().isEmpty() ? "anyone" : Member.names(rematch.invited())) + ".";
    }
}
