package parlor.room.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.game.RoundRobin;
import parlor.play.offer.MatchType;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;
import parlor.store.record.SavedTournament;
import parlor.store.tables.StoredTournaments;

/** A room's tournaments, and what their players may do to them. */
public final class Tournaments {
    public static final int FEWEST_PLAYERS = 3;
    public static final int MOST_PLAYERS = 16;
    private static final int MOST_A_PLAYER = 3;
    private static final int MOST_IN_ALL = 20;
    private static final Duration LIFETIME = Duration.ofDays(14);

    private final Outbox out;
    private final People people;
    private final Tables tables;
    private final List<Tournament> all = new ArrayList<>();

    Tournaments(Outbox out, People people, Tables tables) {
        this.out = out;
        this.people = people;
        this.tables = tables;
    }

    List<LobbyView.Tournament> views() {
        return all.stream()
                .filter(one -> one.state().phase() != SavedTournament.Phase.CANCELLED)
                .map(Tournament::view)
                .toList();
    }

    /** Its matches are read, since one may have ended just before the last server did. */
    void restore(SavedTournament saved) {
        try {
            Tournament tournament = new Tournament(out, people, tables, saved);
            all.add(tournament);
            tournament.matchesInPlay().forEach(tables::need);
        } catch (BadInputException garbled) {
            out.log("tournament " + saved.id() + " is damaged, and is left out");
        }
    }

    void make(Person maker, RoomEvent.NewTournament wanted) {
        requireKey(maker);
        List<SavedTournament> open = all.stream()
                .map(Tournament::state)
                .filter(state -> !state.hasEnded())
                .toList();
        if (wanted.terms().type().form() == MatchType.Form.TICKED) {
            throw new BadInputException(
                    "a " + wanted.terms().type().title() + " has no tournaments: choose a game of turns, or a race");
        } else if (open.stream().anyMatch(state -> state.name().equalsIgnoreCase(wanted.name()))) {
            throw new BadInputException(
                    "there is a tournament called " + wanted.name() + " already: join it, or choose another name");
        } else if (open.size() >= MOST_IN_ALL
                || open.stream()
                                .filter(state -> state.players().get(0).is(maker.member))
                                .count()
                        >= MOST_A_PLAYER) {
            throw new BadInputException("a player may organise " + MOST_A_PLAYER
                    + " tournaments at once, and a room hold " + MOST_IN_ALL + ": cancel one, or wait");
        }
        SavedTournament state = new SavedTournament(
                tables.nextId(),
                wanted.name(),
                wanted.terms().withStarts(Terms.Starts.ME).words(),
                wanted.twice(),
                SavedTournament.Phase.OPEN,
                List.of(maker.member),
                List.of(),
                Map.of(),
                out.now().plus(LIFETIME));
        Tournament made = new Tournament(out, people, tables, state);
        all.add(made);
        made.change(state);
    }

    void change(Person person, RoomEvent.ChangeTournament order) {
        requireKey(person);
        Tournament tournament = all.stream()
                .filter(one -> !one.state().hasEnded() && one.state().name().equalsIgnoreCase(order.name()))
                .findFirst()
                .orElseThrow(() -> new BadInputException("no tournament called " + BadInputException.quote(order.name())
                        + " is open or running: see 'tournament show'"));
        switch (order.verb()) {
            case JOIN -> join(person.member, tournament);
            case LEAVE -> leave(person.member, tournament);
            case START -> start(person.member, tournament);
            case CANCEL -> {
                requireOrganiser(person.member, tournament.state());
                tournament.change(tournament.state().with(SavedTournament.Phase.CANCELLED));
                tournament.announce(person.member.name() + " has cancelled the tournament "
                        + tournament.state().name() + ".");
            }
        }
        advance();
    }

    Optional<String> nameFor(long match) {
        return all.stream()
                .filter(one -> one.gameOf(match).isPresent())
                .map(one -> one.state().name())
                .findFirst();
    }

    void takeResult(SavedMatch match) {
        all.forEach(one -> one.gameOf(match.id()).ifPresent(game -> one.takeResult(game, match)));
    }

    /** A game whose match was never stored, or cannot go on, is played afresh. */
    void playAgain(long match) {
        all.forEach(one ->
                one.gameOf(match).ifPresent(game -> one.change(one.state().withMatch(game, OptionalLong.empty()))));
    }

    void advance() {
        Set<String> called = new HashSet<>();
        all.forEach(one -> one.advance(called));
        all.removeIf(one -> one.state().phase() == SavedTournament.Phase.CANCELLED);
        List<Tournament> over =
                all.stream().filter(one -> one.state().hasEnded()).toList();
        all.removeAll(over.subList(0, Math.max(0, over.size() - StoredTournaments.MOST_OVER)));
    }

    void rename(Member member) {
        changeThoseOf(
                member,
                state -> state.withPlayers(state.players().stream()
                        .map(player -> player.is(member) ? member : player)
                        .toList()));
    }

    /** A banned player is taken out only of those that have not started. */
    void remove(Member member, boolean forGood) {
        changeThoseOf(
                member,
                state -> forGood || state.phase() == SavedTournament.Phase.OPEN ? state.without(member.id()) : state);
    }

    private void changeThoseOf(Member member, UnaryOperator<SavedTournament> change) {
        for (Tournament tournament : all) {
            SavedTournament changed = member.isAmong(tournament.state().players())
                    ? change.apply(tournament.state())
                    : tournament.state();
            if (!changed.equals(tournament.state())) {
                tournament.change(changed);
            }
        }
    }

    private void join(Member member, Tournament tournament) {
        SavedTournament state = tournament.state();
        requireOpen(state);
        if (member.isAmong(state.players())) {
            throw new BadInputException("you are in " + state.name() + " already: wait for its start");
        } else if (state.players().size() == MOST_PLAYERS) {
            throw new BadInputException(state.name() + " is full, at " + MOST_PLAYERS + " players: make another");
        }
        tournament.change(state.withPlayers(
                Stream.concat(state.players().stream(), Stream.of(member)).toList()));
        people.find(state.players().get(0))
                .ifPresent(organiser -> out.tell(organiser, member.name() + " has joined " + state.name() + "."));
    }

    private static void leave(Member member, Tournament tournament) {
        SavedTournament state = tournament.state();
        int player = member.indexIn(state.players())
                .orElseThrow(() -> new BadInputException("you are not in " + state.name() + ": see 'tournament show'"));
        if (state.phase() == SavedTournament.Phase.OPEN) {
            tournament.change(state.without(member.id()));
        } else if (tournament.view().terms().isCorrespondence()) {
            throw new BadInputException("all the matches of " + state.name() + " have begun: resign yours instead");
        } else {
            tournament.withdraw(player);
        }
    }

    private static void start(Member member, Tournament tournament) {
        SavedTournament state = tournament.state();
        requireOpen(state);
        requireOrganiser(member, state);
        if (state.players().size() < FEWEST_PLAYERS) {
            throw new BadInputException("a tournament needs " + FEWEST_PLAYERS + " players: wait for more to join");
        }
        tournament.change(state.withGames(RoundRobin.pairings(state.players().size(), state.twice())));
        tournament.announce("The tournament " + state.name() + " has started.");
    }

    private static void requireOpen(SavedTournament state) {
        if (state.phase() != SavedTournament.Phase.OPEN) {
            throw new BadInputException(state.name() + " has started already: follow it with 'tournament show'");
        }
    }

    private static void requireOrganiser(Member member, SavedTournament state) {
        if (!state.players().get(0).is(member)) {
            throw new BadInputException("only its organiser can do that: ask "
                    + state.players().get(0).name());
        }
    }

    private static void requireKey(Person person) {
        if (person.member.isGuest()) {
            throw new BadInputException(
                    "a guest cannot play in a tournament: make a key with ssh-keygen, and come again");
        }
    }
}
