package parlor.cli;

import java.util.List;
import parlor.base.BadInputException;

/** Several inputs were refused, each with a line as in a {@link BadInputException}. */
public final class RefusalsException extends RuntimeException {
    private final List<String> refusals;

    public RefusalsException(List<String> refusals) {
        super(String.join("; ", refusals));
        this.refusals = List.copyOf(refusals);
    }

    public List<String> refusals() {
        return refusals;
    }
}
