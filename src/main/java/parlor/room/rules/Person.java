package parlor.room.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.TokenBucket;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;

/** Someone who is visiting the room, or for whom a seat is held. */
final class Person {
    /** A line is called slow from this round trip on. */
    static final Duration SLOW = Duration.ofMillis(250);

    final Set<Long> visits = new LinkedHashSet<>();
    final Set<Person> watchers = new LinkedHashSet<>();
    final TokenBucket chatAllowance;

    Member member;

    /** The visit that has their one screen. */
    OptionalLong screen = OptionalLong.empty();

    /** The one that their screen shows, or that holds their seat. */
    @Nullable
    TableView table;

    @Nullable
    Person watched;

    List<SavedMatch> matches = List.of();
    List<Challenge> challenges = List.of();
    Set<String> muted = Set.of();
    String activity = "";
    boolean hidden = true;
    boolean inDaily;
    boolean silent;
    Duration lag = Duration.ZERO;

    Person(Member member, TokenBucket chatAllowance) {
        this.member = member;
        this.chatAllowance = chatAllowance;
    }

    boolean hasMuted(Member other) {
        return muted.contains(other.id());
    }

    boolean isAt(long match) {
        return table != null && table.id() == match;
    }

    /** Whether a live match is running with them in it. */
    boolean isPlaying() {
        return table != null && table.holds(member);
    }

    void requireFree() {
        if (isPlaying()) {
            throw new BadInputException("you are in a match: finish it first");
        }
    }

    boolean isHere() {
        return screen.isPresent() || table != null;
    }

    /** Whether they have a screen, and its line answers. */
    boolean isReachable() {
        return screen.isPresent() && !silent;
    }

    boolean hasSlowLine() {
        return lag.compareTo(SLOW) >= 0;
    }

    /** A match whose result they have seen is no longer listed. */
    void list(SavedMatch header) {
        unlist(header.id());
        if (!header.sideOf(member).seen()) {
            matches = Stream.concat(matches.stream(), Stream.of(header)).toList();
        }
    }

    void unlist(long match) {
        matches = matches.stream().filter(other -> other.id() != match).toList();
    }

    /** What the lobby says of them. */
    String doing() {
        List<String> parts = new ArrayList<>(List.of(isReachable() ? activity : "lost the line"));
        if (table != null
                && table.over()
                && activity.startsWith(table.terms().type().title())) {
            parts.add("finished");
        }
        if (isReachable() && hasSlowLine()) {
            parts.add("slow line");
        }
        if (hidden) {
            parts.add("private");
        } else if (!watchers.isEmpty()) {
            parts.add(watchers.size() + " watching");
        }
        return String.join(", ", parts);
    }

    PersonView view() {
        List<Long> watching = watchers.stream()
                .flatMapToLong(watcher -> watcher.screen.stream())
                .boxed()
                .toList();
        return new PersonView(
                member,
                hidden,
                Optional.ofNullable(table),
                matches,
                challenges,
                muted,
                watching,
                Optional.ofNullable(watched).map(Person::asWatched));
    }

    PersonView.Sight sight() {
        if (!isHere()) {
            return PersonView.Sight.GONE;
        } else if (inDaily && table == null) {
            return PersonView.Sight.IN_DAILY;
        }
        return hidden || (table != null && table.isPrivate()) ? PersonView.Sight.PRIVATE : PersonView.Sight.SHOWN;
    }

    private PersonView.Watched asWatched() {
        PersonView.Sight sight = sight();
        if (sight != PersonView.Sight.SHOWN) {
            return new PersonView.Watched(member, sight, Optional.empty(), OptionalLong.empty());
        }
        return new PersonView.Watched(member, sight, Optional.ofNullable(table), screen);
    }
}
