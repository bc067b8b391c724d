package parlor.room.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import parlor.base.Clock;
import parlor.store.write.Change;

/** Collects what one event leads to. It is also the rules' clock, which shows that event's time. */
final class Outbox implements Clock {
    private final List<Effect> effects = new ArrayList<>();
    private final Set<Person> changed = new LinkedHashSet<>();
    private Duration now = Duration.ZERO;
    private boolean lobbyIsStale;

    @Override
    public Duration now() {
        return now;
    }

    boolean hasPassed(Duration time) {
        return now.compareTo(time) >= 0;
    }

    void begin(Duration time) {
        now = time;
        effects.clear();
    }

    void add(Effect effect) {
        effects.add(effect);
    }

    void save(Change change) {
        add(new Effect.Save(change));
    }

    void log(String line) {
        add(new Effect.Log(line));
    }

    void tell(Person person, String text) {
        person.screen.ifPresent(visit -> add(new Effect.Tell(visit, text, OptionalLong.empty())));
    }

    void ring(Person person) {
        person.screen.ifPresent(visit -> add(new Effect.Ring(visit)));
    }

    /** Rings, and shows the text unless they are looking at that match. */
    void alert(Person person, String text, long match) {
        ring(person);
        person.screen.ifPresent(visit -> add(new Effect.Tell(visit, text, OptionalLong.of(match))));
    }

    /** They and their watchers get new snapshots. */
    void changed(Person person) {
        changed.add(person);
        changed.addAll(person.watchers);
    }

    void lobbyChanged() {
        lobbyIsStale = true;
    }

    /** Returns whether the lobby has changed since this was last called. */
    boolean takeLobbyChange() {
        boolean stale = lobbyIsStale;
        lobbyIsStale = false;
        return stale;
    }

    /** The snapshots come first, so that a screen which is told something already shows what it is about. */
    List<Effect> finish() {
        List<Effect> all = new ArrayList<>();
        for (Person person : changed) {
            PersonView view = person.view();
            person.visits.forEach(visit -> all.add(new Effect.Show(visit, view)));
        }
        changed.clear();
        all.addAll(effects);
        return all;
    }
}
