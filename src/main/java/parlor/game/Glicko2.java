package parlor.game;

import java.time.Duration;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * A player's rating by Mark Glickman's Glicko-2 system.
 *
 * @param deviation how uncertain the rating is: the true strength lies within two of these
 * @param volatility how much the player's strength is expected to change
 */
public record Glicko2(double rating, double deviation, double volatility) {
    public static final Glicko2 NEW = new Glicko2(1500, 350, 0.06);

    private static final double SCALE = 173.7178;

    /** Limits how fast the volatility changes. */
    private static final double TAU = 0.5;

    private static final double TOLERANCE = 1e-6;
    private static final double SURE_BELOW = 110;

    /** A well-known rating becomes provisional again after about a year away. */
    private static final double DAYS_A_PERIOD = 5;

    /** The score is 1 for a win, 0.5 for a draw and 0 for a loss. */
    public record Against(Glicko2 rival, double score) {}

    public int rounded() {
        return (int) Math.round(rating);
    }

    public boolean isProvisional() {
        return deviation > SURE_BELOW;
    }

    /** A rating grows less sure while its player is away. */
    public Glicko2 afterRest(Duration away) {
        double periods = Math.max(0, away.toDays()) / DAYS_A_PERIOD;
        double widened = Math.sqrt(square(deviation) + periods * square(SCALE * volatility));
        return new Glicko2(rating, Math.min(NEW.deviation, widened), volatility);
    }

    /** Such as "1662", or "1662?" if it is provisional. */
    public String label() {
        return rounded() + (isProvisional() ? "?" : "");
    }

    /** After a rating period with these results, of which there must be at least one. */
    public Glicko2 after(List<Against> results) {
        double information = 0;
        double surprise = 0;
        for (Against result : results) {
            double rivalDeviation = result.rival().deviation() / SCALE;
            double weight = 1 / Math.sqrt(1 + 3 * square(rivalDeviation / Math.PI));
            double expected =
                    1 / (1 + Math.exp(-weight * (rating - result.rival().rating()) / SCALE));
            information += square(weight) * expected * (1 - expected);
            surprise += weight * (result.score() - expected);
        }
        double variance = square(deviation / SCALE);
        double newVolatility = nextVolatility(variance + 1 / information, surprise / information);
        double newVariance = 1 / (1 / (variance + square(newVolatility)) + information);
        return new Glicko2(
                rating + SCALE * newVariance * surprise,
                Math.min(NEW.deviation, SCALE * Math.sqrt(newVariance)),
                newVolatility);
    }

    /** Finds, by bisection, the logarithm of the squared volatility that best explains the improvement. */
    private double nextVolatility(double variance, double improvement) {
        double old = Math.log(square(volatility));
        DoubleUnaryOperator slope =
                x -> Math.exp(x) * (square(improvement) - variance - Math.exp(x)) / (2 * square(variance + Math.exp(x)))
                        - (x - old) / square(TAU);
        // The first term of the slope is over -1/2, and is negative once e^x passes the squared improvement.
        double low = old - square(TAU);
        double high = Math.max(old, Math.log(square(improvement)));
        while (high - low > TOLERANCE) {
            double middle = (low + high) / 2;
            if (slope.applyAsDouble(middle) > 0) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return Math.exp(low / 2);
    }

    private static double square(double value) {
        return value * value;
    }
}
