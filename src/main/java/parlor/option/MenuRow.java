package parlor.option;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A row of a form, as an {@link Option} declares it.
 *
 * @param choices at least one
 * @param typed the option that takes what the player types in the row, if any does
 * @param shownIf is given the options of the mode and of the rows above
 */
public record MenuRow(String label, List<Choice> choices, Optional<Option<?>> typed, Predicate<Options> shownIf) {

    public record Choice(String label, Options options) {}

    static <T> MenuRow of(String label, Option<T> option, List<Preset<T>> presets) {
        List<Choice> choices = new ArrayList<>();
        for (Preset<T> preset : presets) {
            Options own = preset.value().isPresent() ? option.is(preset.value().get()) : Options.NONE;
            choices.add(new Choice(preset.label(), own.and(preset.others())));
        }
        return new MenuRow(label, choices, Optional.empty(), any -> true);
    }

    static MenuRow typed(String label, Option<?> option, String prompt) {
        return new MenuRow(label, List.of(new Choice(prompt, Options.NONE)), Optional.of(option), any -> true);
    }

    MenuRow shownIf(Predicate<Options> test) {
        return new MenuRow(label, choices, typed, test);
    }
}
