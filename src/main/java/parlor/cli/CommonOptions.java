package parlor.cli;

import java.util.List;
import parlor.option.Option;
import parlor.option.Options;
import parlor.option.Range;

/** The options that every command has, and some that several do. */
public final class CommonOptions {
    public static final Option<Long> SEED = Option.<Long>of(
                    "--seed",
                    "N",
                    text -> new Range("--seed", Long.MIN_VALUE, Long.MAX_VALUE).read(text, ""),
                    Object::toString)
            .about("Make chance repeat exactly.")
            .forVisitors();
    public static final Option<Boolean> ASCII =
            Option.flag("--ascii").about("Draw with ASCII only.").forVisitors();
    public static final Option<Boolean> PLAIN =
            Option.flag("--plain").about("Play by lines of text, for a screen reader or a script.");

    /** These may stand anywhere on a command line, and are no part of a stored game. */
    static final List<Option<?>> EVERYWHERE = List.of(SEED, ASCII, PLAIN);

    public static final Option<Boolean> JSON =
            Option.flag("--json").about("Print JSON, one object a line.").forVisitors();

    private CommonOptions() {}

    /** The record as JSON if --json was given, or else the text for a person. */
    public static String jsonOr(Options options, Record record, String text) {
        return options.get(JSON) ? Json.of(record) : text;
    }

    static boolean isEverywhere(String name) {
        for (Option<?> option : EVERYWHERE) {
            if (option.name().equals(name)) {
                return true;
            }
        }
        return false;
    }
}
