package parlor.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlor.testing.Run;

class CompletionsTest {
    /** Numbers, places and free text, for which there is nothing to offer. */
    private static final String OPEN_ENDED =
            "[A-Z]|[A-Z],[A-Z]|MS|SECONDS|MINUTES|MIN.SEC|PORT|ADDRESS|NAME|HOST|SEED|CELL|POSITION|A-B|MM|MIN-MAX|MEASURE|TIME|A.,B.";

    @Test
    void everyOptionOffersItsValuesUnlessTheyAreOpenEnded() {
        assertThat(new CommandDoc(Run.commands().getCommandSpec(), List.of())
                        .all()
                        .flatMap(command -> command.options().stream())
                        .filter(option -> CommandDoc.takesValue(option)
                                && !CommandDoc.namesFile(option)
                                && !option.paramLabel().matches(OPEN_ENDED))
                        .filter(option -> CommandDoc.values(option).isEmpty())
                        .map(option -> option.longestName() + " " + option.paramLabel()))
                .isEmpty();
    }
}
