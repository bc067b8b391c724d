package parlor.game;

import java.util.Optional;

/** What the rules made of a move. An illegal move is a value, not an exception. */
public sealed interface Result<S> {
    record Accepted<S>(S state) implements Result<S> {}

    /** The reason is a sentence for the player. */
    record Refused<S>(String reason) implements Result<S> {}

    static <S> Result<S> accept(S state) {
        return new Accepted<>(state);
    }

    static <S> Result<S> refuse(String reason) {
        return new Refused<>(reason);
    }

    /** The next state, for a caller that knows the move to be legal. */
    default S orThrow() {
        if (this instanceof Accepted<S> accepted) {
            return accepted.state();
        }
        throw new IllegalStateException(toString());
    }

    default Optional<String> refusal() {
        return this instanceof Refused<S> refused ? Optional.of(refused.reason()) : Optional.empty();
    }
}
