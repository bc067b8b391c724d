package parlor.katamino;

import java.util.List;
import parlor.base.Resources;
import parlor.katamino.engine.Challenge;

/** The challenges that `make book` wrote. They are read at their first use. */
final class Challenges {
    static final List<Challenge> ALL = Resources.lines(Challenges.class, "book.tsv").stream()
            .map(Challenge::read)
            .toList();

    private Challenges() {}
}
