package parlor.room.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.game.Outcome;
import parlor.game.RoundRobin;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;
import parlor.store.record.SavedTournament;
import parlor.store.write.Change;

/** One round robin: it calls its players to their matches, and takes the results. */
public final class Tournament {
    /** From the call to a live match to its start. */
    public static final Duration NOTICE = Duration.ofSeconds(10);

    /** How long a player may stay away, once no other game is left to play. */
    public static final Duration AWAY = Duration.ofMinutes(3);

    /** How long a live tournament waits when none of its players is here. */
    private static final Duration DESERTED = Duration.ofDays(1);

    private final Outbox out;
    private final People people;
    private final Tables tables;
    private final Terms terms;
    private SavedTournament state;

    /** When each game that has been called starts, by its index. */
    private final Map<Integer, Duration> calls = new HashMap<>();

    /** Since when each player who cannot be called has been so, by their number. */
    private final Map<Integer, Duration> awaySince = new HashMap<>();

    Tournament(Outbox out, People people, Tables tables, SavedTournament state) {
        this.out = out;
        this.people = people;
        this.tables = tables;
        this.terms = tables.terms(state.terms());
        this.state = state;
    }

    SavedTournament state() {
        return state;
    }

    LobbyView.Tournament view() {
        return new LobbyView.Tournament(state, terms);
    }

    /** The index of the game that this match is, if that has no result yet. */
    OptionalInt gameOf(long match) {
        return unplayed()
                .filter(game -> Objects.equals(state.matches().get(game), match))
                .findFirst();
    }

    /** Those that have begun, and have no result yet. */
    List<Long> matchesInPlay() {
        return unplayed()
                .mapToObj(state.matches()::get)
                .filter(Objects::nonNull)
                .toList();
    }

    void change(SavedTournament changed) {
        boolean ends = changed.phase() == SavedTournament.Phase.OVER && !state.hasEnded();
        state = changed;
        out.save(new Change.OfTournament(changed));
        out.lobbyChanged();
        if (ends) {
            String winners = changed.winners().isEmpty() ? "nobody" : Member.names(changed.winners());
            out.log("tournament " + state.name() + " is won by " + winners);
            announce("The tournament " + state.name() + " is over. It is won by " + winners + ".");
        }
    }

    void announce(String text) {
        for (Person person : people.among(state.players())) {
            out.ring(person);
            out.tell(person, text);
        }
    }

    /** A match without a result is forfeited by those who are to blame. One that both abandoned scores for neither. */
    void takeResult(int game, SavedMatch match) {
        SavedMatch.Side first = match.sides().get(0);
        SavedMatch.Side second = match.sides().get(1);
        if (match.ending() == Ending.ABORTED) {
            score(game, !first.left(), !second.left());
        } else if (first.outcome() == Outcome.DRAW) {
            change(state.withResult(game, RoundRobin.Result.DRAW));
        } else {
            score(game, first.outcome() == Outcome.WON, second.outcome() == Outcome.WON);
        }
    }

    /** A player who withdraws forfeits each of their games that has not begun. */
    void withdraw(int player) {
        for (int game : waiting()) {
            RoundRobin.Pairing pairing = state.games().get(game);
            if (pairing.has(player)) {
                score(game, pairing.first() != player, pairing.second() != player);
            }
        }
    }

    /** Starts what can be started. Those who are called to a match are added to the set, which all tournaments share. */
    void advance(Set<String> called) {
        if (state.phase() == SavedTournament.Phase.OPEN && out.hasPassed(state.lapses())) {
            change(state.with(SavedTournament.Phase.CANCELLED));
        } else if (state.phase() == SavedTournament.Phase.RUNNING && terms.isCorrespondence()) {
            waiting().forEach(this::start);
        } else if (state.phase() == SavedTournament.Phase.RUNNING) {
            callPlayers(called);
            noteAbsences(called);
            if (calls.isEmpty() && matchesInPlay().isEmpty()) {
                forfeitThoseAway();
            }
        }
    }

    /** Games that have been called keep their place. The others follow in Berger's order, passing over players who are away. */
    private void callPlayers(Set<String> called) {
        List<Integer> games = new ArrayList<>(waiting());
        calls.keySet().retainAll(games);
        games.sort(Comparator.comparing(game -> !calls.containsKey(game)));
        for (int game : games) {
            List<Member> pair = pair(game);
            if (!pair.stream().allMatch(member -> isFree(member) && !called.contains(member.id()))) {
                calls.remove(game);
                continue;
            }
            pair.forEach(member -> called.add(member.id()));
            Duration start = calls.get(game);
            if (start == null) {
                calls.put(game, out.now().plus(NOTICE));
                for (Person person : people.among(pair)) {
                    Member rival = pair.get(person.member.is(pair.get(0)) ? 1 : 0);
                    out.ring(person);
                    out.tell(
                            person,
                            state.name() + ": your match with " + rival.name() + " starts in " + NOTICE.toSeconds()
                                    + " seconds.");
                }
            } else if (out.hasPassed(start)) {
                calls.remove(game);
                start(game);
            }
        }
    }

    private void noteAbsences(Set<String> called) {
        for (int player = 0; player < state.players().size(); player++) {
            Member member = state.players().get(player);
            if (isFree(member) || called.contains(member.id()) || isInOwnMatch(member)) {
                awaySince.remove(player);
            } else {
                awaySince.putIfAbsent(player, out.now());
            }
        }
    }

    private void forfeitThoseAway() {
        Duration patience = awaySince.size() == state.players().size() ? DESERTED : AWAY;
        for (int game : waiting()) {
            Duration first = awaySince.get(state.games().get(game).first());
            Duration second = awaySince.get(state.games().get(game).second());
            List<Duration> absences = Stream.concat(Stream.ofNullable(first), Stream.ofNullable(second))
                    .toList();
            if (!absences.isEmpty() && absences.stream().allMatch(since -> out.hasPassed(since.plus(patience)))) {
                score(game, first == null, second == null);
            }
        }
    }

    /** The tournament is saved before the match, so that no match can be stored without its tournament knowing of it. */
    private void start(int game) {
        List<Member> pair = pair(game);
        if (pair.stream().anyMatch(Member::isGuest)) {
            // A guest stands in the place of a player who has been forgotten.
            score(game, !pair.get(0).isGuest(), !pair.get(1).isGuest());
            return;
        }
        long id = tables.nextId();
        change(state.withMatch(game, OptionalLong.of(id)));
        tables.start(id, terms, pair, Series.NONE, Optional.of(state.name()), person -> !terms.isCorrespondence());
    }

    private void score(int game, boolean firstWins, boolean secondWins) {
        RoundRobin.Result result = RoundRobin.Result.BOTH_FORFEIT;
        if (firstWins != secondWins) {
            result = firstWins ? RoundRobin.Result.FIRST_WINS : RoundRobin.Result.SECOND_WINS;
        }
        change(state.withResult(game, result));
    }

    /** One who is still in an adjourned match of this tournament, or waits for its result, is not free for the next. */
    private boolean isFree(Member member) {
        return people.find(member)
                        .filter(person -> person.isReachable() && !person.isPlaying())
                        .isPresent()
                && !isInOwnMatch(member);
    }

    private boolean isInOwnMatch(Member member) {
        return unplayed().anyMatch(game -> state.matches().containsKey(game) && member.isAmong(pair(game)));
    }

    private List<Member> pair(int game) {
        RoundRobin.Pairing pairing = state.games().get(game);
        return List.of(state.players().get(pairing.first()), state.players().get(pairing.second()));
    }

    private IntStream unplayed() {
        int games = state.hasEnded() ? 0 : state.games().size();
        return IntStream.range(0, games).filter(game -> !state.games().get(game).isPlayed());
    }

    private List<Integer> waiting() {
        return unplayed()
                .filter(game -> !state.matches().containsKey(game))
                .boxed()
                .toList();
    }
}
