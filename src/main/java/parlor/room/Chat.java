package parlor.room;

import java.util.List;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.base.Clock;
import parlor.base.TokenBucket;
import parlor.store.record.ChatLine;
import parlor.store.record.Member;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Graphemes;

/** The last lines of one conversation. Any thread may read them. */
final class Chat {
    static final int LONGEST_LINE = 200;
    static final int MOST_LINES = 50;

    private static final int BURST = 5;
    private static final int SECONDS_A_LINE = 3;

    private volatile List<ChatLine> lines;

    Chat(List<ChatLine> earlier) {
        this.lines = earlier;
    }

    /** One person's allowance, over all conversations. */
    static TokenBucket rateLimit(Clock clock) {
        return new TokenBucket(clock, 1.0 / SECONDS_A_LINE, BURST);
    }

    /** Oldest first. It is another list whenever it has changed. */
    List<ChatLine> lines() {
        return lines;
    }

    synchronized void add(Person from, String text) {
        if (Graphemes.count(text) > LONGEST_LINE) {
            throw new BadInputException("a line is at most " + LONGEST_LINE + " characters: shorten it");
        } else if (!from.chatAllowance.tryTake()) {
            throw new BadInputException(
                    "after " + BURST + " quick lines you may say one every " + SECONDS_A_LINE + " seconds");
        }
        ChatLine line = new ChatLine(from.member(), Columns.harmless(text));
        lines = Stream.concat(lines.stream().skip(Math.max(0, lines.size() + 1 - MOST_LINES)), Stream.of(line))
                .toList();
    }

    synchronized void removeAllOf(Member member) {
        lines = lines.stream().filter(line -> !line.from().is(member)).toList();
    }
}
