package parlor.option;

import java.util.Optional;

/**
 * One choice in an option's row of the menu.
 *
 * @param value nothing if the option is left out
 * @param others what the choice sets beside its own option
 */
public record Preset<T>(String label, Optional<T> value, Options others) {
    public static <T> Preset<T> of(String label, T value) {
        return of(label, value, Options.NONE);
    }

    public static <T> Preset<T> of(String label, T value, Options others) {
        return new Preset<>(label, Optional.of(value), others);
    }

    public static <T> Preset<T> unset(String label) {
        return unset(label, Options.NONE);
    }

    public static <T> Preset<T> unset(String label, Options others) {
        return new Preset<>(label, Optional.empty(), others);
    }
}
