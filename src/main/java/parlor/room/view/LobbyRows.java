package parlor.room.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import parlor.base.Words;
import parlor.game.Outcome;
import parlor.room.Room;
import parlor.room.rules.Challenge;
import parlor.room.rules.LobbyView;
import parlor.room.rules.MatchNews;
import parlor.room.rules.PersonView;
import parlor.room.rules.Terms;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;
import parlor.store.record.SavedTournament;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.widget.ListScene;

/** The lobby's list: what waits for this player first, and then what else there is. */
final class LobbyRows {
    private static final int MOST_OPEN = 100;
    private static final int MOST_LIVE = 20;

    private final RoomContext context;
    private final Room room;
    private final PersonView view;
    private final Member me;
    private final List<ListScene.Item> items = new ArrayList<>();
    private final Map<String, Text> details = new HashMap<>();
    private final Map<String, Challenge> challenges = new HashMap<>();

    LobbyRows(RoomContext context) {
        this.context = context;
        this.room = context.room();
        this.view = context.view();
        this.me = view.me();
        LobbyView lobby = room.lobby();
        view.invitations().forEach(challenge -> addOffer("Challenges to you", challenge));
        view.matchesByUrgency().forEach(this::addMatch);
        view.ownChallenges().forEach(this::addOwn);
        lobby.challenges().stream()
                .filter(view::isOffered)
                .limit(MOST_OPEN)
                .forEach(challenge -> addOffer("Open challenges", challenge));
        lobby.tournaments().stream()
                .filter(one -> !one.state().hasEnded())
                .forEach(one -> addTournament("Tournaments", one));
        lobby.live().stream()
                .filter(match -> !me.isAmong(match.players()))
                .limit(MOST_LIVE)
                .forEach(this::addLive);
        lobby.here().stream()
                .filter(other -> !other.member().is(me))
                .forEach(other -> addPlayer("Here", other.member(), other.doing()));
        addPlayer("Here", me, "you" + (view.hidden() ? ", private" : ""));
        lobby.tournaments().stream()
                .filter(one -> one.state().hasEnded())
                .forEach(one -> addTournament("Past tournaments", one));
        lobby.absent().forEach(other -> addPlayer("Away", other, ""));
    }

    List<ListScene.Item> items() {
        return items;
    }

    /** A sentence about a row, if there is more to say than it shows. */
    Optional<Text> detail(ListScene.Item item) {
        return Optional.ofNullable(details.get(item.id()));
    }

    Optional<Text> detail(Challenge challenge) {
        return Optional.ofNullable(details.get(idOf(challenge)));
    }

    Optional<Challenge> challenge(ListScene.Item item) {
        return Optional.ofNullable(challenges.get(item.id()));
    }

    private void addOffer(String section, Challenge challenge) {
        String who = Member.names(challenge.joined()) + (me.isAmong(challenge.invited()) ? " challenges you: " : ": ");
        addChallenge(
                section,
                challenge.challenger().name(),
                challenge,
                Text.of(who + context.offers().sentence(challenge)),
                () -> context.accept(challenge));
    }

    private void addOwn(Challenge challenge) {
        List<Member> invited = challenge.invited();
        String awaited = invited.isEmpty() ? "anyone" : Member.names(invited.subList(0, Math.min(3, invited.size())));
        String state =
                "Waiting for " + awaited + (challenge.isLive() ? ", for as long as you stay." : ". You need not stay.");
        if (challenge.joined().size() > 1) {
            long seconds =
                    challenge.due().minus(room.uptime().now()).plusMillis(999).toSeconds();
            state = challenge.joined().size() + " players of up to "
                    + challenge.terms().type().mostSeats() + ": " + Member.names(challenge.joined()) + ". It starts in "
                    + Math.max(0, seconds) + " s.";
        }
        Text detail = Text.of(context.offers().row(challenge) + ". ").and(state, Theme.MUTED);
        addChallenge("Your challenges", invited.size() == 1 ? awaited : "anyone", challenge, detail, () -> {});
    }

    private void addChallenge(String section, String label, Challenge challenge, Text detail, Runnable action) {
        String players = challenge.joined().size() > 1 ? challenge.joined().size() + " players, " : "";
        add(
                new ListScene.Item(
                        section,
                        idOf(challenge),
                        label,
                        Text.of(players + context.offers().row(challenge), Theme.MUTED),
                        action),
                detail);
        challenges.put(idOf(challenge), challenge);
    }

    private void addMatch(SavedMatch match) {
        Terms terms = room.terms(match.terms());
        List<Member> rivals =
                match.members().stream().filter(member -> !member.is(me)).toList();
        Text state;
        String more;
        if (match.over()) {
            Outcome outcome = match.sideOf(me).outcome();
            state = Text.of(
                    match.ending().hasResult() ? Words.of(outcome) : Words.of(match.ending()),
                    TableText.style(outcome));
            more = MatchNews.verdict(match.ending(), match.sides(), OptionalInt.of(match.seatOf(me)));
        } else if (!terms.isCorrespondence()) {
            boolean running = view.table()
                    .filter(table -> table.id() == match.id() && table.isRunning())
                    .isPresent();
            state = Text.of(running ? "in play" : "adjourned", Theme.NOTICE);
            more = running ? "The match is running." : "It goes on when you are all at the board.";
        } else {
            String left = Words.roughly(match.due().minus(room.uptime().now()));
            state = match.isTurnOf(me) ? Text.of("your move", Theme.NOTICE) : Text.of("their move", Theme.MUTED);
            state = state.and(", " + left, Theme.MUTED);
            more = (match.isTurnOf(me) ? "You have " : rivals.get(0).name() + " has ") + left + " left.";
        }
        String label = rivals.get(0).name() + (rivals.size() > 1 ? " +" + (rivals.size() - 1) : "");
        String words = terms.describe(match.members());
        add(
                new ListScene.Item(
                        "Your matches",
                        "match " + match.id(),
                        label,
                        state.and(" · " + words, Theme.MUTED),
                        () -> openMatch(match.id())),
                Text.of(words + ". ").and(more, Theme.MUTED));
    }

    private void addLive(LobbyView.LiveMatch match) {
        Member first = match.players().get(0);
        String rivals = Member.names(match.players().subList(1, match.players().size()));
        String watchers = match.watchers() == 0 ? "" : ", " + match.watchers() + " watching";
        Text row = Text.of("with " + rivals + " · " + match.terms().type().title() + watchers, Theme.MUTED);
        add(
                new ListScene.Item(
                        "Matches to watch", "live " + match.id(), first.name(), row, () -> context.watch(first)),
                Text.of(match.terms().describe(match.players()) + ".").and(" Enter watches.", Theme.MUTED));
    }

    private void addTournament(String section, LobbyView.Tournament tournament) {
        SavedTournament state = tournament.state();
        Text row = Text.of(
                Crosstable.progress(state) + " · " + tournament.terms().type().title(), Theme.MUTED);
        add(
                new ListScene.Item(
                        section,
                        "tournament " + state.id(),
                        state.name(),
                        row,
                        () -> context.stage().open(new TournamentPage(context, tournament))),
                Text.of(Crosstable.terms(tournament) + "."));
    }

    /** The lobby may lie over that very match. */
    private void openMatch(long id) {
        if (context.stage().scenes().stream()
                .anyMatch(scene -> scene instanceof SeatScene seat && seat.match() == id)) {
            while (!(context.stage().top() instanceof SeatScene)) {
                context.stage().leave();
            }
        } else {
            context.openMatch(id);
        }
    }

    private void addPlayer(String section, Member member, String doing) {
        String note = doing;
        if (view.hasMuted(member)) {
            note = doing.isEmpty() ? "muted" : doing + ", muted";
        }
        items.add(new ListScene.Item(
                section,
                member.id(),
                member.name(),
                Text.of(note, Theme.MUTED),
                () -> PlayerPage.open(context, member)));
    }

    private void add(ListScene.Item item, Text detail) {
        items.add(item);
        details.put(item.id(), detail);
    }

    private static String idOf(Challenge challenge) {
        return "challenge " + challenge.id();
    }
}
