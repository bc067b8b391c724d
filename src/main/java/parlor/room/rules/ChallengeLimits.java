package parlor.room.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlor.base.BadInputException;
import parlor.store.record.Member;

/** Keeps one player from pestering another with challenges. */
final class ChallengeLimits {
    static final int MOST_A_PAIR = 3;
    static final Duration WAIT = Duration.ofMinutes(2);

    private final Outbox out;

    /** When each challenge that was not accepted stops counting. One that was withdrawn has rung the bell all the same. */
    private final Map<Pair, List<Duration>> recent = new HashMap<>();

    private final Map<Pair, Duration> declinedUntil = new HashMap<>();

    private record Pair(String from, String to) {
        Pair(Member from, Member to) {
            this(from.id(), to.id());
        }
    }

    ChallengeLimits(Outbox out) {
        this.out = out;
    }

    void check(Person from, Member to, Terms terms) {
        cleanUp();
        Pair pair = new Pair(from.member, to);
        List<Challenge> waiting = from.challenges.stream()
                .filter(challenge -> challenge.challenger().is(from.member) && to.isAmong(challenge.invited()))
                .toList();
        if (waiting.stream().anyMatch(challenge -> challenge.terms().equals(terms))) {
            throw new BadInputException(to.name() + " has that challenge already: wait for the answer");
        } else if (declinedUntil.containsKey(pair)) {
            throw new BadInputException(to.name() + " has just declined: wait " + WAIT.toMinutes() + " minutes");
        } else if (Math.max(waiting.size(), recent.getOrDefault(pair, List.of()).size()) >= MOST_A_PAIR) {
            throw new BadInputException(
                    to.name() + " has had " + MOST_A_PAIR + " challenges from you: wait for an answer");
        }
    }

    void made(Member from, Member to) {
        recent.computeIfAbsent(new Pair(from, to), any -> new ArrayList<>())
                .add(out.now().plus(WAIT));
    }

    void accepted(Member from, Member to) {
        recent.remove(new Pair(from, to));
    }

    void declined(Member from, Member to) {
        declinedUntil.put(new Pair(from, to), out.now().plus(WAIT));
    }

    private void cleanUp() {
        declinedUntil.values().removeIf(out::hasPassed);
        recent.values().forEach(times -> times.removeIf(out::hasPassed));
        recent.values().removeIf(List::isEmpty);
    }
}
