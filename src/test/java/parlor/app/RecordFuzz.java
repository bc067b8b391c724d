package parlor.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlor.base.Rng;
import parlor.base.Words;
import parlor.testing.Run;

/** Gives the record reader costly and garbled records. {@link RecordCostTest} runs it in a small heap. */
final class RecordFuzz {
    /** Bytes allocated stand in for time: they do not depend on the machine, nor on the rules' own count of their work. */
    private static final long MOST_ALLOCATED = 8L << 30;

    /** A replay is built before it is refused for want of a terminal. */
    private static final String OPENS = "needs a terminal";

    private static final String BIG = "mines --width 255 --height 255 --mines 1";
    private static final String LAY = "0 * lay 8" + "0".repeat(16_256) + "\n";
    private static final String FOOD = "0 * food 0 z12\n";
    private static final List<String> SOUND = List.of(
            record(
                    "mines --level beginner",
                    "0 1 open e5\n0 * lay 050130080024000008400\n4 1 flag a9\n1 waste\n8 undo\n"),
            record("snake --snakes 2", FOOD + "9 1 turn 2 uu\n5 pause\n0 resume\n7 1 on 9\n"),
            record("tictactoe", "0 1 mark a1\n0 aid hint\n1 2 mark b2\n1 undo\n3 award 1\n"),
            record("katamino play --ladder easy", "0 * deal l,y,t,p\n5 1 place l 0 a1\n5 1 lift l\n"));
    private static final List<String> WORDS = Words.split(
            "0 1 2 5 * -1 255 999999999 undo waste award on turn food lay open deal place climb zz999 a0 uuuu game file seat seed end % --no-guess --board --maze --help @x");

    private RecordFuzz() {}

    public static void main(String[] args) {
        check(record("snake", FOOD + lines(30, n -> "1 1 on " + n * 1_000_000)), "too long");
        check(record("snake", FOOD + "1 1 on 999999999\n"), "too long");
        check(record("snake --snakes 4 --width 100 --height 99", FOOD + "1 1 on 999999999\n"), "too long");
        check(record("snake", FOOD + "1 1 on 2000000\n"), OPENS);
        check(record("snake", FOOD + lines(499_000, n -> "1 1 turn " + n + " r")), "too long");
        check(record("tictactoe", "0 1 mark a1\n0 undo\n".repeat(10_000)), OPENS);
        check(record("tictactoe --width 20 --height 20", "0 1 mark a1\n0 undo\n".repeat(249_000)), "too long");
        check(record("tictactoe", "\n".repeat(15_000_000) + "0 1 mark a1\n"), OPENS);
        check(record("tictactoe", "\u2014\n" + ">\n".repeat(7_000_000)), "500,000 lines");
        check(record("tictactoe", "0 ".repeat(7_000_000) + "\n"), "100,000 characters");
        check(record("tictactoe" + " -h".repeat(30_000), ""), "100 words");
        check(record("tictactoe", "999999999 pause\n".repeat(20_000) + "0 1 mark a1\n"), "100 years");
        check(record("snake --maze m", ("file m " + "IyMj".repeat(15) + "\n").repeat(200_000)), "bytes");
        check(record(BIG, ("0 1 open z99\n" + LAY + "0 undo\n").repeat(900)), "too long");
        check(record(BIG, "0 1 open b1\n" + LAY + "0 1 open z99\n0 undo\n".repeat(10_000)), "too long");
        check(record(BIG, "0 1 open b1\n" + LAY + "0 1 flag a1\n".repeat(65_000)), OPENS);
        check(record(BIG, "0 1 flag a1\n".repeat(499_000)), "too long");
        check(record("mines", "0 1 flag a1\n".repeat(240_000)), OPENS);
        check(record("mines --width 255 --height 255 --mines 30000 --no-guess", "0 1 open z99\n"), OPENS);
        check(record("katamino play --ladder hard", ""), OPENS);
        check(record("katamino play --width 10 --height 6", "0 1 place l 0 a1\n0 undo\n".repeat(249_000)), "too long");
        check(record("katamino duel", "0 1 place l 0 d3\n" + "0 2 place i 0 a2\n0 undo\n".repeat(249_000)), "too long");
        Rng rng = new Rng(1);
        for (int run = 0; run < 150; run++) {
            answerTo(garble(rng.pick(SOUND), rng), rng.pick(List.of("replay -", "replay --json -")));
        }
    }

    private static String garble(String record, Rng rng) {
        List<String> lines = new ArrayList<>(record.lines().toList());
        for (int left = rng.below(3); left >= 0; left--) {
            int at = 1 + rng.below(lines.size() - 1);
            List<String> words = Words.between(lines.get(at));
            switch (rng.below(4)) {
                case 0 -> words.add(rng.pick(WORDS));
                case 1 -> lines.addAll(at, Collections.nCopies(1 << rng.below(15), lines.get(at)));
                default -> words.set(rng.below(words.size()), rng.pick(WORDS));
            }
            lines.set(at, String.join(" ", words));
        }
        return String.join("\n", lines);
    }

    private static void check(String record, String expected) {
        assertThat(answerTo(record, "replay -"))
                .as(record.substring(0, Math.min(200, record.length())))
                .contains(expected);
    }

    /** Whatever the record, the answer is one line and comes without much work. */
    private static String answerTo(String record, String command) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        Run run = Run.withInput(record, command);
        String name = record.substring(0, Math.min(200, record.length()));
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).as(name).isLessThan(MOST_ALLOCATED);
        assertThat(run.exit()).as(name + run.err()).isIn(0, 2);
        assertThat(run.out() + run.err()).as(name).hasLineCount(1);
        return run.out() + run.err();
    }

    private static String record(String game, String log) {
        return "Parlor record 2\ngame " + game + "\nseat 1\n" + log + "end\n";
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.rangeClosed(1, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }
}
