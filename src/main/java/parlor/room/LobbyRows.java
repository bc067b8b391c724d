package parlor.room;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.Words;
import parlor.game.Outcome;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.widget.ListScene;

/** The lobby's list: what waits for this player first, and then who else there is. */
final class LobbyRows {
    private static final int MOST_OPEN = 100;

    private final RoomContext context;
    private final Room room;
    private final Member me;
    private final List<ListScene.Item> items = new ArrayList<>();
    private final Map<String, Text> details = new HashMap<>();
    private final Map<String, Challenge> challenges = new HashMap<>();

    LobbyRows(RoomContext context) {
        this.context = context;
        this.room = context.room();
        this.me = context.me().member();
        room.challenges().to(context.me()).forEach(challenge -> addOffer("Challenges to you", challenge));
        context.me().matches.values().stream()
                .filter(match ->
                        match.over() || !match.sides().get(match.seatOf(me)).left())
                .sorted(urgentFirst(me))
                .forEach(this::addMatch);
        room.challenges().of(context.me()).forEach(this::addOwn);
        room.challenges().all().stream()
                .filter(challenge -> challenge.canBeJoinedBy(me)
                        && !me.isAmong(challenge.invited())
                        && !context.me().hasMuted(challenge.challenger()))
                .limit(MOST_OPEN)
                .forEach(challenge -> addOffer("Open challenges", challenge));
        room.roster().presence().stream()
                .filter(other -> !other.member().is(me))
                .forEach(other -> addPlayer("Here", other.member(), other.doing()));
        addPlayer("Here", me, "you" + (context.me().hidden ? ", private" : ""));
        room.roster().absent().forEach(other -> addPlayer("Away", other, ""));
    }

    /** Those in which it is the player's move, the one with least time first; then results; then the rest. */
    static Comparator<SavedMatch> urgentFirst(Member player) {
        return Comparator.<SavedMatch>comparingInt(
                        match -> match.turn() == match.seatOf(player) ? 0 : match.over() ? 1 : 2)
                .thenComparing(SavedMatch::due)
                .thenComparingLong(SavedMatch::id);
    }

    List<ListScene.Item> items() {
        return items;
    }

    /** A sentence about a row, if there is more to say than it shows. */
    Optional<Text> detail(ListScene.Item item) {
        return Optional.ofNullable(details.get(item.id()));
    }

    Optional<Challenge> challenge(ListScene.Item item) {
        return Optional.ofNullable(challenges.get(item.id()));
    }

    private void addOffer(String section, Challenge challenge) {
        addChallenge(
                section,
                challenge.challenger().name(),
                challenge,
                Text.of(Member.names(challenge.joined()) + ": " + challenge.offer(context.me()) + ".")
                        .and(" Enter accepts.", Theme.MUTED),
                () -> context.accept(challenge));
    }

    private void addOwn(Challenge challenge) {
        String awaited = challenge.invited().isEmpty()
                ? "anyone"
                : Member.names(challenge
                        .invited()
                        .subList(0, Math.min(3, challenge.invited().size())));
        String state;
        if (challenge.joined().size() > 1) {
            long seconds =
                    challenge.due().minus(room.uptime().now()).plusMillis(999).toSeconds();
            state = Member.names(challenge.joined()) + ", of up to "
                    + challenge.terms().type().mostSeats() + ". It starts in " + Math.max(0, seconds) + " s.";
        } else {
            state = "Waiting for " + awaited
                    + (challenge.isLive() ? ", for as long as you stay." : ". You need not stay.");
        }
        Text detail = Text.of(challenge.terms().describe() + ". ").and(state, Theme.MUTED);
        addChallenge(
                "Your challenges", challenge.invited().size() == 1 ? awaited : "anyone", challenge, detail, () -> {});
    }

    private void addChallenge(String section, String label, Challenge challenge, Text detail, Runnable action) {
        String id = "challenge " + challenge.id();
        String clock = challenge
                .terms()
                .clock()
                .filter(any -> !context.me().isPlaying())
                .map(time -> " " + time)
                .orElse(
                        challenge.joined().size() > 1
                                ? ", " + challenge.joined().size() + " players"
                                : "");
        items.add(new ListScene.Item(
                section, id, label, Text.of(challenge.terms().type().title() + clock, Theme.MUTED), action));
        details.put(id, detail);
        challenges.put(id, challenge);
    }

    private void addMatch(SavedMatch match) {
        Terms terms = room.terms(match.terms());
        int seat = match.seatOf(me);
        List<Member> rivals =
                match.members().stream().filter(member -> !member.is(me)).toList();
        boolean running = Optional.ofNullable(context.me().table)
                .filter(table -> table.id() == match.id() && table.view().isRunning())
                .isPresent();
        Text state;
        String more = "";
        if (match.over()) {
            Outcome outcome = match.sides().get(seat).outcome();
            state = Text.of(
                    match.ending().hasResult() ? Words.of(outcome) : Words.of(match.ending()),
                    MatchNews.style(match.sides(), seat));
            more = MatchNews.verdict(match.ending(), match.sides(), seat);
        } else if (!terms.isCorrespondence()) {
            state = Text.of(running ? "in play" : "adjourned", Theme.NOTICE);
            more = running ? "The match is running." : "It goes on when you are all at the board.";
        } else {
            String left = Words.roughly(match.due().minus(room.uptime().now()));
            state = match.turn() == seat ? Text.of("your move", Theme.NOTICE) : Text.of("their move", Theme.MUTED);
            state = state.and(", " + left, Theme.MUTED);
            more = (match.turn() == seat ? "You have " : rivals.get(0).name() + " has ") + left + " left.";
        }
        String id = "match " + match.id();
        String label = rivals.get(0).name() + (rivals.size() > 1 ? " +" + (rivals.size() - 1) : "");
        items.add(new ListScene.Item(
                "Your matches",
                id,
                label,
                state.and(" · " + terms.type().title(), Theme.MUTED),
                () -> openMatch(match.id())));
        details.put(id, Text.of(terms.describe() + ". ").and(more, Theme.MUTED));
    }

    /** The lobby may lie over that very match. */
    private void openMatch(long id) {
        if (context.stage().scenes().stream()
                .anyMatch(
                        scene -> scene instanceof SeatScene seat && seat.table().id() == id)) {
            while (!(context.stage().top() instanceof SeatScene)) {
                context.stage().leave();
            }
        } else {
            context.openMatch(id);
        }
    }

    private void addPlayer(String section, Member member, String doing) {
        String note = doing + (!context.me().hasMuted(member) ? "" : doing.isEmpty() ? "muted" : ", muted");
        items.add(new ListScene.Item(
                section,
                member.id(),
                member.name(),
                Text.of(note, Theme.MUTED),
                () -> PlayerPage.open(context, member)));
    }
}
