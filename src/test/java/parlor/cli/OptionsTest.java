package parlor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlor.base.BadInputException;
import parlor.base.Rng;
import parlor.base.Words;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import parlor.testing.Run;

/** Seeded tests over the declarations of every command. */
class OptionsTest {
    private static final List<String> TEXTS =
            List.of("7", "x y", "", "-", "-1", "-h,Ada", "a=b", "é", "@file", "5+3", "3d", "5-9");

    private final CommandParser parser = new CommandParser(Run.root(), false);

    static Stream<List<String>> commands() {
        Command root = Run.root();
        return root.subcommands().keySet().stream()
                .flatMap(name -> Stream.concat(
                        Stream.of(List.of(name)),
                        root.at(List.of(name)).subcommands().keySet().stream().map(below -> List.of(name, below))));
    }

    /** A few of the values that an option takes. */
    private static <T> List<T> values(Option<T> option) {
        List<String> texts = new ArrayList<>(option.suggestions());
        texts.addAll(option.kind() == Option.Kind.FLAG ? List.of("true", "false") : TEXTS);
        option.range().ifPresent(range -> texts.addAll(List.of("" + range.min(), "" + range.max())));
        List<T> values = new ArrayList<>();
        for (String text : texts) {
            try {
                if (!option.isOperand() || !text.startsWith("-")) {
                    values.add(option.read(text));
                }
            } catch (BadInputException notOneOfItsValues) {
                // Each option takes only some of the texts.
            }
        }
        return values;
    }

    private static <T> Options any(Option<T> option, Rng rng, Map<Option<?>, Object> chosen) {
        T value = rng.pick(values(option));
        chosen.put(option, value);
        return option.is(value);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void anyValuesComeBackFromTheirWords(List<String> path) {
        Rng rng = new Rng(1);
        for (int run = 0; run < 60; run++) {
            Map<Option<?>, Object> chosen = new HashMap<>();
            Invocation given = new Invocation(path, Options.NONE);
            for (Option<?> option : parser.root().at(path).options()) {
                if (option.isRequired() || rng.below(2) == 0) {
                    given = given.with(any(option, rng, chosen));
                }
            }
            Invocation read = parser.parseStored(given.words());
            assertThat(read).isEqualTo(given);
            chosen.forEach((option, value) ->
                    assertThat((Object) read.options().get(option)).isEqualTo(value));
        }
    }

    @ParameterizedTest
    @MethodSource("commands")
    void whatTheDecoderReadsIsWhatPicocliReads(List<String> path) {
        Command command = parser.root().at(path);
        List<String> pool = new ArrayList<>(TEXTS);
        pool.addAll(List.of("--", "--Walls", "--seed=1", "--seed", "--ascii", "--help"));
        pool.addAll(command.subcommands().keySet());
        command.options().stream()
                .filter(option -> !option.isOperand())
                .forEach(option -> pool.addAll(List.of(option.name(), option + "=7", option + "=false", option + "=")));
        Rng rng = new Rng(1);
        int decoded = 0;
        for (int run = 0; run < 1000 && decoded < 60; run++) {
            List<String> line = Stream.concat(
                            path.stream(), Stream.generate(() -> rng.pick(pool)).limit(rng.below(5)))
                    .toList();
            Optional<CommandParser.Parsed> plain = parser.decode(line);
            if (plain.isPresent()) {
                decoded++;
                CommandParser.Parsed byPicocli = new PicocliParser(parser.root(), false).parse(line);
                assertThat(plain.get()).as("%s", line).isEqualTo(byPicocli);
                assertThat(plain.get().invocation().words())
                        .isEqualTo(byPicocli.invocation().words());
            }
        }
        assertThat(decoded).isPositive();
    }

    @Test
    void aValueAfterAnEqualsSignNeedsNoPicocliEither() {
        assertThat(parser.decode(Words.split("mines --width=20")))
                .isPresent()
                .isEqualTo(parser.decode(Words.split("mines --width 20")));
    }
}
