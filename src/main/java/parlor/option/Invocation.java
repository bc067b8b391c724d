package parlor.option;

import java.util.ArrayList;
import java.util.List;

/**
 * A command with its options.
 *
 * @param path the words that name it, such as "katamino" and "play"; none for the program itself
 */
public record Invocation(List<String> path, Options options) {
    public static Invocation of(String... path) {
        return new Invocation(List.of(path), Options.NONE);
    }

    public Invocation with(Options more) {
        return new Invocation(path, options.and(more));
    }

    /** The command line, after the program's name. */
    public List<String> words() {
        List<String> words = new ArrayList<>(path);
        words.addAll(options.words());
        return List.copyOf(words);
    }
}
