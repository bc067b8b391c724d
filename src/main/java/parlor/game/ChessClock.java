package parlor.game;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import parlor.base.Words;

/**
 * The time that each of two seats has for a game of turns. It keeps nothing: what is left follows from the match's log,
 * and a loss on time is an award to the rival of a seat that has none left.
 *
 * @param increment what a seat gains by each of its moves
 * @param perMove whether each move has the whole base to itself, as in correspondence play
 */
public record ChessClock(Duration base, Duration increment, boolean perMove) {
    /** The computer plans to leave this much, for the work around its search and for a busy machine. */
    private static final Duration RESERVE = Duration.ofSeconds(1);

    /** The computer shares out its time as if it always had so many moves to make. */
    private static final int MOVES_AHEAD = 20;

    public ChessClock(Duration base, Duration increment) {
        this(base, increment, false);
    }

    public static ChessClock ofDays(int days) {
        return new ChessClock(Duration.ofDays(days), Duration.ZERO, true);
    }

    public Duration left(MatchView<?, ?> match, int seat) {
        Duration left = perMove ? base : base.minus(match.turnTimes().spent(seat, increment));
        boolean onTheMove =
                match.turn() == seat && (!match.over() || match.awardedTo().isPresent());
        return notBelowZero(onTheMove ? left.minus(match.turnTimes().current(match.elapsed())) : left);
    }

    /** Ends the match if the seat to move has run out. Returns whether it did so just now. */
    public boolean enforce(Match<?, ?> match) {
        MatchView<?, ?> now = match.view();
        boolean out = !now.over() && left(now, now.turn()).isZero();
        if (out) {
            match.award(winnerOnTime(now));
        }
        return out;
    }

    public boolean ranOut(MatchView<?, ?> match) {
        return match.awardedTo().isPresent()
                && left(match, match.turn()).isZero()
                && match.awardedTo().getAsInt() == winnerOnTime(match);
    }

    /** The rival of the seat to move or, if they could no longer win on the board, {@link Entry.Awarded#NOBODY}. */
    public static <S> int winnerOnTime(MatchView<S, ?> match) {
        int rival = 1 - match.turn();
        return match.rules().canStillWin(match.state(), rival) ? rival : Entry.Awarded.NOBODY;
    }

    /** The most that the computer should spend on the move in play. */
    public Duration budget(MatchView<?, ?> match) {
        Duration spare = notBelowZero(left(match, match.turn()).minus(RESERVE));
        return Collections.min(List.of(spare.dividedBy(MOVES_AHEAD).plus(increment), spare.dividedBy(2)));
    }

    /** Minutes and seconds, as in "5+3" or "0.5+0", or days a move, as in "3d". */
    @Override
    public String toString() {
        return perMove ? base.toDays() + "d" : inUnits(base, 60_000) + "+" + inUnits(increment, 1_000);
    }

    private static String inUnits(Duration time, int millis) {
        if (time.toMillis() % millis == 0) {
            return Long.toString(time.toMillis() / millis);
        }
        return new BigDecimal(Words.decimal((double) time.toMillis() / millis, 3))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static Duration notBelowZero(Duration time) {
        return time.isNegative() ? Duration.ZERO : time;
    }
}
