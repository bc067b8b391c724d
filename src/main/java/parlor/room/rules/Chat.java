package parlor.room.rules;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.base.Clock;
import parlor.base.TokenBucket;
import parlor.store.record.ChatLine;
import parlor.store.record.Member;

/** The last lines of one conversation. */
public final class Chat {
    public static final int LONGEST_LINE = 200;
    public static final int MOST_LINES = 50;
    private static final int BURST = 5;
    private static final int SECONDS_A_LINE = 3;

    private final Outbox out;
    private List<ChatLine> lines;

    Chat(Outbox out, List<ChatLine> earlier) {
        this.out = out;
        this.lines = earlier;
    }

    /** One person's, over all conversations. */
    static TokenBucket allowance(Clock clock) {
        return new TokenBucket(clock, 1.0 / SECONDS_A_LINE, BURST);
    }

    /** Oldest first. */
    List<ChatLine> lines() {
        return lines;
    }

    /** Any of the readers whose name is in the line is called. */
    void add(Person from, RoomEvent.Say said, Collection<Person> readers) {
        if (said.text().matches("/\\p{L}.*")) {
            throw new BadInputException(
                    "the chat has no commands, and everyone would read that: take the / away to say it");
        } else if (!from.chatAllowance.tryTake()) {
            throw new BadInputException(
                    "after " + BURST + " quick lines you may say one every " + SECONDS_A_LINE + " seconds");
        }
        ChatLine line = new ChatLine(from.member, said.text(), Optional.of(said.time()));
        lines = Stream.concat(lines.stream().skip(Math.max(0, lines.size() + 1 - MOST_LINES)), Stream.of(line))
                .toList();
        Set<String> words = new HashSet<>();
        for (String word : said.text().toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{M}\\p{Nd}\\p{Cf}._-]+", -1)) {
            words.add(word);
            words.add(word.replaceAll("[.-]+$", ""));
        }
        for (Person reader : readers) {
            String name = reader.member.name().replace(Member.GUEST_MARK, "").toLowerCase(Locale.ROOT);
            if (words.contains(name) && !reader.equals(from) && !reader.hasMuted(from.member)) {
                out.ring(reader);
                out.tell(reader, from.member.name() + ": " + said.text());
            }
        }
    }

    void removeAllOf(Member member) {
        lines = lines.stream().filter(line -> !line.from().is(member)).toList();
    }
}
