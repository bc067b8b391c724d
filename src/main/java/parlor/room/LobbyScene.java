package parlor.room;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import parlor.game.grid.Size;
import parlor.ui.Alarm;
import parlor.ui.ResultPanel;
import parlor.ui.Scene;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.widget.ListScene;

/** A player's challenges and matches, who is here, and the room's conversation. */
final class LobbyScene extends ChatScene {
    private static final int SHARES_FROM = 70;
    private static final Size LEAST = new Size(60, 28);

    private final Room room;
    private final Person me;
    private final Predicate<Challenge> prompted;
    private final ListScene list;
    private LobbyRows rows;

    /** What the rows were made from. With many people here they are too costly to make for each frame. */
    private List<Object> source = List.of();

    /** The test tells which challenge stands under the message already. */
    LobbyScene(RoomContext context, Predicate<Challenge> prompted) {
        super(context, SHARES_FROM);
        this.prompted = prompted;
        this.room = context.room();
        this.me = context.me();
        this.rows = new LobbyRows(context);
        this.list = new ListScene(Text.title("Parlor", "lobby"), "", () -> rows.items()).atLeast(LEAST);
    }

    @Override
    protected Scene inner() {
        return list;
    }

    @Override
    public List<Text> status() {
        return List.of(Text.figure("Here", Integer.toString(room.roster().here().size())));
    }

    @Override
    public List<String> about() {
        return List.of(
                "Enter on a name opens that player's page, to challenge, watch or mute them. A name with ~ is a guest's.",
                "A live challenge stands for as long as you stay, and its match opens over your game, which is paused."
                        + " With a clock of days the challenge and the match wait while you are away.",
                "The lobby's chat is hidden while you are in a live match.");
    }

    @Override
    public Size layOut(Size space) {
        List<Object> now = List.of(
                room.roster().presence(),
                room.roster().absent(),
                room.challenges().all(),
                Map.copyOf(me.matches),
                Set.copyOf(me.muted),
                me.isPlaying(),
                room.uptime().now().dividedBy(step()));
        if (!now.equals(source)) {
            source = now;
            rows = new LobbyRows(context);
        }
        // A row is left for a challenge, under the message.
        return super.layOut(new Size(space.width(), Math.max(0, space.height() - 1)));
    }

    @Override
    public Optional<Alarm> alarm() {
        Duration untilNext = step().minusMillis(room.uptime().now().toMillis() % step().toMillis());
        return Optional.of(new Alarm(context.stage().clock().now().plus(untilNext), () -> {}));
    }

    /** Otherwise a watcher could tell a player their moves here. */
    @Override
    Optional<Chat> chat() {
        return me.isPlaying() ? Optional.empty() : Optional.of(room.lobbyChat());
    }

    @Override
    Optional<ResultPanel> ownResult() {
        return Optional.empty();
    }

    @Override
    String chatHeading() {
        return "Chat";
    }

    @Override
    void say(String text) {
        room.lobbyChat().add(me, text);
        room.roster().redrawLobbies();
    }

    @Override
    Text ownMessage() {
        String usual = !room.messageOfTheDay().isEmpty()
                ? room.messageOfTheDay()
                : room.roster().here().size() > 1
                        ? "Choose someone, to watch or challenge them."
                        : "Nobody else is here yet. A challenge with a clock of days can wait for them.";
        return list.selection()
                .filter(item -> rows.challenge(item).filter(prompted).isEmpty())
                .flatMap(rows::detail)
                .or(() -> rows.items().stream()
                        .filter(item -> rows.challenge(item)
                                .filter(own -> own.isLive() && me.member().isAmong(own.joined()))
                                .isPresent())
                        .findFirst()
                        .flatMap(rows::detail))
                .orElse(Text.of(usual, Theme.MUTED));
    }

    @Override
    void bindOwn(KeyMap keys) {
        Optional<Challenge> chosen = list.selection().flatMap(rows::challenge);
        Optional<Challenge> own = chosen.filter(challenge -> me.member().isAmong(challenge.joined()))
                .or(this::liveChallenge);
        Optional<Challenge> offered = chosen.filter(challenge -> me.member().isAmong(challenge.invited()));
        list.bind(keys);
        keys.on(
                        Keys.of("g"),
                        "start with those who have joined",
                        () -> own.ifPresent(challenge -> room.challenges().startNow(me, challenge.id())))
                .footer("start")
                .when(own.filter(challenge -> challenge.joined().size() > 1).isPresent());
        keys.on(
                        Keys.of("x"),
                        "decline the chosen challenge",
                        () -> offered.ifPresent(challenge -> room.challenges().decline(me.member(), challenge.id())))
                .footer("decline")
                .when(offered.isPresent());
        keys.on(
                        Keys.of("x"),
                        "withdraw your own",
                        () -> own.ifPresent(challenge -> room.challenges().withdraw(me.member(), challenge.id())))
                .footer("withdraw")
                .when(own.isPresent() && offered.isEmpty());
        keys.on(Keys.of("c"), "make a challenge that anyone may accept", () -> ChallengeForm.openToAll(context))
                .footer("challenge");
        keys.on(Keys.of("r"), "the ladder of ratings", () -> LadderPage.open(context))
                .footer("ladder");
    }

    /** Moves the selection to a challenge that has just been made. */
    void select(Challenge challenge) {
        rows = new LobbyRows(context);
        list.select(item -> rows.challenge(item)
                .filter(shown -> shown.id() == challenge.id())
                .isPresent());
    }

    private Optional<Challenge> liveChallenge() {
        return Optional.ofNullable(me.screen).flatMap(VisitorScreen::liveChallenge);
    }

    /** How often the times that are shown change. */
    private Duration step() {
        return Duration.ofSeconds(
                liveChallenge()
                                .filter(challenge -> challenge.joined().size() > 1)
                                .isPresent()
                        ? 1
                        : 60);
    }
}
