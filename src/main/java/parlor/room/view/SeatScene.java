package parlor.room.view;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlor.game.MatchView;
import parlor.game.MoveList;
import parlor.game.grid.Size;
import parlor.play.Game;
import parlor.play.offer.MatchType;
import parlor.room.Accounts;
import parlor.room.rules.Challenge;
import parlor.room.rules.Referee;
import parlor.room.rules.RoomEvent;
import parlor.room.rules.TableView;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;
import parlor.ui.Alarm;
import parlor.ui.ResultPanel;
import parlor.ui.Scene;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** A player's seat at a table: the game's own scene, and then the result, the review and a rematch. */
final class SeatScene extends ChatScene {
    static final int SHARES_FROM = 100;

    private final int own;
    private final RoomSession<?, ?> session;
    private final Scene scene;
    private TableView table;
    private @Nullable Past past;

    /** An earlier position that the player looks at, while the game stands at these moves. */
    private record Past(int length, MoveList<?> present, Scene scene) {}

    SeatScene(RoomContext context, TableView table) {
        super(context, SHARES_FROM);
        this.table = table;
        this.own = table.seatOf(context.me()).orElseThrow();
        this.session =
                RoomSession.atTable(context.stage(), context.visitor(), table, own, true, () -> newest().boardOf(own));
        this.scene = session.scene(context.stage());
    }

    long match() {
        return table.id();
    }

    /** A guest has no rating, and is shown their way back in its place. */
    Text terms() {
        Text terms = TableText.terms(context.room(), table);
        return context.me().isGuest() && !table.over()
                ? terms.and(" · ", Theme.MUTED).and("rejoin " + Accounts.codeOfGuest(context.me()))
                : terms;
    }

    /** What there is to say of a rematch, if anything. */
    String afterwards() {
        Challenge rematch = rematch().orElse(null);
        if (table.phase() != TableView.Phase.ENDED) {
            return "";
        } else if (rematch == null) {
            List<Member> gone = table.places().stream()
                    .filter(place -> !place.present())
                    .map(TableView.Place::member)
                    .toList();
            return gone.isEmpty() || table.terms().isCorrespondence() ? "" : Member.names(gone) + " left.";
        } else if (!context.me().isAmong(rematch.joined())) {
            return Member.names(rematch.joined()) + " would play again.";
        } else if (rematch.joined().size() > 1) {
            return "The next match starts within " + Referee.GATHERING.toSeconds() + " seconds.";
        }
        return "Waiting for " + (rematch.invited().isEmpty() ? "anyone" : Member.names(rematch.invited())) + ".";
    }

    @Override
    protected Scene inner() {
        return past == null ? scene : past.scene();
    }

    @Override
    public Text title() {
        return Text.title(
                table.terms().type().title(),
                "with " + table.rivalsOf(own),
                table.tournament().orElse(""));
    }

    @Override
    public List<Text> status() {
        return TableText.status(table, scene.status());
    }

    @Override
    public Optional<Alarm> alarm() {
        return scene.alarm();
    }

    @Override
    Optional<ResultPanel> ownResult() {
        return TableText.result(table, OptionalInt.of(own), scene.result());
    }

    @Override
    public List<String> about() {
        String leaving = "To leave it is to resign. If your line drops, come back within a minute";
        if (table.terms().isCorrespondence()) {
            leaving = "You can leave at any time, and find it again in the lobby";
        } else if (context.me().isGuest()) {
            leaving += ", with ssh -t HOST rejoin " + Accounts.codeOfGuest(context.me());
        }
        String rules = table.terms().describe(table.members()) + ". A match has no pause or hint. " + leaving + ".";
        return Stream.concat(Stream.of(rules), scene.about().stream()).toList();
    }

    @Override
    public Size layOut(Size room) {
        session.catchUp();
        if (past != null
                && (table.over() || !past.present().equals(session.match().moves()))) {
            past = null;
        }
        return super.layOut(room);
    }

    @Override
    public Optional<String> leavingQuestion() {
        return newest().holds(context.me()) ? Optional.of(givingUp()) : Optional.empty();
    }

    @Override
    public void left() {
        context.opener().attempt(() -> context.room().send(new RoomEvent.Stand(context.visit(), match())));
    }

    @Override
    Optional<Conversation> chat() {
        return Optional.of(Conversation.at(table, context.me()));
    }

    @Override
    Text ownMessage() {
        if (past != null) {
            return Text.of(
                    "After move " + past.length() + " of " + session.match().length() + ". The game goes on meanwhile.",
                    Theme.NOTICE);
        }
        return TableText.message(table, OptionalInt.of(own), scene.message());
    }

    @Override
    void bindOwn(KeyMap keys) {
        TableView.Place place = table.places().get(own);
        boolean playing = !table.over() && !place.side().left();
        if (playing && past == null) {
            scene.bind(keys);
        }
        if (table.terms().type().form() == MatchType.Form.TURNS) {
            bindOffers(keys);
            bindLookingBack(keys);
        }
        Runnable giveUp = () -> context.send(new RoomEvent.GiveUp(context.visit(), match()));
        keys.on(
                        Keys.of("!"),
                        "resign or, before both have moved, abort",
                        () -> context.stage().ask(givingUp(), () -> !newest().over(), giveUp))
                .footer(place.mayAbort() ? "abort" : "resign")
                .when(playing);
        Optional<SavedMatch> next = Optional.empty();
        if (!table.over() && table.terms().isCorrespondence() && !table.isTurnOf(own)) {
            next = context.view().matchesByUrgency().stream()
                    .filter(match -> match.isTurnOf(context.me()))
                    .findFirst();
        }
        Optional<Long> nextId = next.map(SavedMatch::id);
        keys.on(
                        Keys.NEW,
                        "by correspondence, the next match in which it is your move",
                        () -> nextId.ifPresent(context::openMatch))
                .footer("next")
                .always()
                .when(nextId.isPresent());
        bindAfterwards(keys);
    }

    private void bindOffers(KeyMap keys) {
        SavedMatch.Offer mine = table.places().get(own).side().offer();
        SavedMatch.Offer theirs = table.places().get(1 - own).side().offer();
        BiFunction<Keys, SavedMatch.Offer, KeyMap.Binding> bind = (key, offer) -> keys.on(
                        key,
                        describe(offer),
                        () -> context.send(new RoomEvent.MakeOffer(context.visit(), match(), offer)))
                .when(table.mayOffer(own, offer) && (offer == SavedMatch.Offer.NONE ? theirs : mine) != offer);
        bind.apply(Keys.of("="), SavedMatch.Offer.DRAW).footer(theirs == SavedMatch.Offer.DRAW ? "agree" : "draw");
        if (table.terms().casual()) {
            bind.apply(Keys.UNDO, SavedMatch.Offer.TAKEBACK)
                    .footer(theirs == SavedMatch.Offer.TAKEBACK ? "allow" : "take back");
        }
        bind.apply(Keys.of("-"), SavedMatch.Offer.NONE).footer("decline").always();
    }

    private static String describe(SavedMatch.Offer offer) {
        return switch (offer) {
            case DRAW -> "offer a draw, or agree to one";
            case TAKEBACK -> "ask to take back your last move, or let your rival take back theirs";
            case NONE -> "decline your rival's offer";
        };
    }

    private void bindLookingBack(KeyMap keys) {
        int length = session.match().length();
        int shown = past == null ? length : past.length();
        keys.on(Keys.of("<"), "look at the position a move earlier", () -> lookAt(shown - 1))
                .footer(past == null ? "" : "earlier")
                .when(shown > 0 && !table.over());
        keys.on(Keys.of(">"), "a move later", () -> lookAt(shown + 1))
                .footer("later")
                .when(past != null);
        keys.on(Keys.of(Key.ESCAPE, Key.SPACE, Key.ENTER), "back to the game", () -> past = null)
                .footer("to the game")
                .when(past != null);
    }

    private void lookAt(int length) {
        MatchView<?, ?> present = session.match();
        past = null;
        if (length < present.length()) {
            MatchView<?, ?> then = present.after(length);
            Scene shown = RoomSession.atTable(context.stage(), context.visitor(), table, own, false, () -> then)
                    .scene(context.stage());
            past = new Past(length, present.moves(), shown);
        }
    }

    private void bindAfterwards(KeyMap keys) {
        Optional<Challenge> rematch = rematch();
        boolean joined =
                rematch.filter(asked -> context.me().isAmong(asked.joined())).isPresent();
        boolean hasRivals = table.places().size() == 2
                || table.places().stream().filter(TableView.Place::present).count() > 1;
        Runnable again = () -> context.arrange(new RoomEvent.Rematch(context.visit(), match()));
        keys.on(Keys.NEW, "after a match, play again with the first move changed over", again)
                .footer("rematch")
                .inPanel()
                .when(table.phase() == TableView.Phase.ENDED
                        && !joined
                        && hasRivals
                        && table.tournament().isEmpty());
        keys.on(Keys.of("y"), "", again).when(rematch.isPresent() && !joined);
        Game<?, ?> game = table.game();
        keys.on(
                        Keys.REVIEW,
                        "after a match, review it with a verdict on each move",
                        () -> context.opener().review(game, table.games().get(own)))
                .footer(game.reviewer().isPresent() ? "review" : "")
                .inPanel()
                .when(table.ending().hasResult());
        keys.on(
                        Keys.REPLAY,
                        "after a match, play it back",
                        () -> context.opener().replay(game, table.games().get(own)))
                .footer("replay")
                .inPanel()
                .when(table.ending().hasResult());
    }

    private TableView newest() {
        context.view().table().filter(shown -> shown.id() == table.id()).ifPresent(shown -> table = shown);
        return table;
    }

    private String givingUp() {
        if (!table.places().get(own).mayAbort()) {
            return "Resign this match?";
        }
        return table.tournament().isPresent() ? "Forfeit this match?" : "Abort this match?";
    }

    private Optional<Challenge> rematch() {
        return context.view().challenges().stream()
                .filter(challenge -> challenge.series().follows(match()))
                .findFirst();
    }
}
