package parlor.room.view;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import parlor.game.grid.Size;
import parlor.room.rules.Challenge;
import parlor.room.rules.LobbyView;
import parlor.room.rules.RoomEvent;
import parlor.room.rules.Terms;
import parlor.store.record.Member;
import parlor.ui.Alarm;
import parlor.ui.ResultPanel;
import parlor.ui.Scene;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.widget.ListScene;

/** A player's challenges and matches, who is here, and the room's conversation. */
final class LobbyScene extends ChatScene {
    private static final int SHARES_FROM = 70;
    private static final Size LEAST = new Size(60, 28);

    private final ListScene list;
    private LobbyRows rows;

    /** What the rows were made from. With many people here they are too costly to make for each frame. */
    private List<Object> source = List.of();

    LobbyScene(RoomContext context) {
        super(context, SHARES_FROM);
        this.rows = new LobbyRows(context);
        this.list = new ListScene(Text.title("Parlor", LobbyView.ACTIVITY), "", () -> rows.items()).atLeast(LEAST);
    }

    @Override
    protected Scene inner() {
        return list;
    }

    @Override
    public List<Text> status() {
        return List.of(Text.figure(
                "Here", Integer.toString(context.room().lobby().here().size())));
    }

    @Override
    public List<String> about() {
        return List.of(
                "Enter on a name opens that player's page, to challenge, watch or mute them. Your own page has your keys and your name. A name with ~ is a guest's.",
                "A live challenge stands for as long as you stay, and its match opens over your game, which is paused."
                        + " With a clock of days the challenge and the match wait while you are away.",
                "The lobby's chat is hidden while you are in a live match.");
    }

    @Override
    public Size layOut(Size space) {
        List<Object> now = List.of(
                context.room().lobby(),
                context.view(),
                context.room().uptime().now().dividedBy(step()));
        if (!now.equals(source)) {
            source = now;
            rows = new LobbyRows(context);
        }
        // A row is left for the second line of the message.
        return super.layOut(new Size(space.width(), Math.max(0, space.height() - 1)));
    }

    @Override
    public Optional<Alarm> alarm() {
        Duration untilNext = step().minusMillis(context.room().uptime().now().toMillis() % step().toMillis());
        return Optional.of(new Alarm(context.stage().clock().now().plus(untilNext), () -> {}));
    }

    /** Otherwise a watcher could tell a player their moves here. */
    @Override
    Optional<Conversation> chat() {
        if (context.view().isPlaying()) {
            return Optional.empty();
        }
        return Optional.of(new Conversation("Chat", context.room().lobby().chat(), OptionalLong.empty()));
    }

    @Override
    Optional<ResultPanel> ownResult() {
        return Optional.empty();
    }

    @Override
    Text ownMessage() {
        Optional<Text> detail = list.selection()
                .flatMap(rows::detail)
                .or(() -> context.view().ownLiveChallenge().flatMap(rows::detail));
        if (detail.isPresent()) {
            return detail.get();
        } else if (!context.room().messageOfTheDay().isEmpty()) {
            return Text.of(context.room().messageOfTheDay(), Theme.MUTED);
        } else if (context.room().lobby().here().size() > 1) {
            return Text.of("Choose someone, to watch or challenge them.", Theme.MUTED);
        }
        return Text.of("Nobody else is here yet. A challenge with a clock of days can wait for them.", Theme.MUTED);
    }

    @Override
    void bindOwn(KeyMap keys) {
        Member me = context.me();
        long visit = context.visit();
        Optional<Challenge> lit = list.selection().flatMap(rows::challenge);
        Optional<Challenge> own =
                lit.filter(challenge -> me.isAmong(challenge.joined())).or(context.view()::ownLiveChallenge);
        Optional<Challenge> invitation = lit.filter(challenge -> me.isAmong(challenge.invited()));
        list.bind(keys);
        keys.on(Keys.of("y"), "accept the chosen challenge", () -> lit.ifPresent(context::accept))
                .footer("accept")
                .when(lit.filter(challenge -> challenge.canBeJoinedBy(me)).isPresent());
        keys.on(
                        Keys.of("g"),
                        "start with those who have joined",
                        () -> own.ifPresent(challenge -> context.send(new RoomEvent.StartNow(visit, challenge.id()))))
                .footer("start")
                .when(own.filter(challenge -> challenge.joined().size() > 1).isPresent());
        keys.on(
                        Keys.of(Key.of('x'), Key.of('n')),
                        "decline the chosen challenge",
                        () -> invitation.ifPresent(context::decline))
                .footer("decline")
                .when(invitation.isPresent());
        keys.on(
                        Keys.of("x"),
                        "withdraw your own",
                        () -> own.ifPresent(challenge -> context.send(new RoomEvent.Withdraw(visit, challenge.id()))))
                .footer("withdraw")
                .when(own.isPresent() && invitation.isEmpty());
        keys.on(Keys.of("c"), "make a challenge that anyone may accept", () -> ChallengeForm.openToAll(context))
                .footer("challenge");
        keys.on(Keys.of("r"), "the ladder of ratings", () -> LadderPage.open(context))
                .footer("ladder");
        keys.on(Keys.of("o"), "organise a tournament", () -> ChallengeForm.openTournament(context))
                .footer("tournament")
                .when(!me.isGuest());
    }

    /** Moves the selection to the player's newest challenge on these terms. */
    void select(Terms terms) {
        Optional<Long> made = context.view().ownChallenges().stream()
                .filter(own -> own.terms().equals(terms))
                .map(Challenge::id)
                .max(Long::compare);
        rows = new LobbyRows(context);
        list.select(item ->
                made.isPresent() && rows.challenge(item).map(Challenge::id).equals(made));
    }

    /** How often the times that are shown change. */
    private Duration step() {
        boolean countsDown = context.view()
                .ownLiveChallenge()
                .filter(challenge -> challenge.joined().size() > 1)
                .isPresent();
        return Duration.ofSeconds(countsDown ? 1 : 60);
    }
}
