package parlor.room;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NameShapeTest {
    @ParameterizedTest
    @CsvSource({
        "ada, аda, true",
        "ADA, ΑDΑ, true",
        "coco, сосо, true",
        "bill, BiII, true",
        "bob, b0b, true",
        "tom, torn, true",
        "zoé, zоé, true",
        "zoé, zoe\u0301, true",
        "zoé, zoе\u0301, true",
        "zoé, zoé\u0301, true",
        "zoé, zoe\u0954, true",
        "zoé, zoe\udb40\udd00\u0301, true",
        "ada, ada\u0332, true",
        "ada, a\u0336d\u0336a\u0336, true",
        "ada, ada\u20dd, true",
        "ada, ada\u0323, true",
        "ada, ada\u05c4, true",
        "ada, ada\u17b4, true",
        "ada, ada\u180b, true",
        "ada, ada\udb40\udd00, true",
        "jim, ji\u0307m, true",
        "jim, JİM, true",
        "tom, tor\u0332n, true",
        "søren, so\u0338ren, true",
        "नमस्ते, नमस्ते\u0947, true",
        "नमस्ते, नमस्\u200dते, true",
        "ก\u0e35\u0e48, ก\u0e48\u0e35, true",
        "علی\u200cرضا, عليرضا, true",
        "محمد, مح\u0640مد, true",
        "नमस्ते, नमसत, false",
        "राम, रमा, false",
        "ก\u0e48, ก\u0e49, false",
        "か, が, false",
        "zoé, zoè, false",
        "ada, adb, false",
        "ada, adam, false",
        "ada1, ada2, false",
        "иван, ivan, false",
        "zoe, zoé, false"
    })
    void namesThatLookAlikeResemble(String one, String other, boolean alike) {
        assertThat(NameShape.of(one).resembles(NameShape.of(other))).isEqualTo(alike);
        assertThat(NameShape.of(Identity.fold(other)).resembles(NameShape.of(one)))
                .isEqualTo(alike);
    }

    @ParameterizedTest
    @ValueSource(strings = {"नमस्ते", "ज\u093cिंदगी", "cafe\u0301", "น้ำใจ", "علی\u200cرضا", "ශ්\u200dරී"})
    void aNameMayHaveTheMarksAndJoinersOfItsScript(String name) {
        assertThat(Identity.isName(name)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ada\u200c",
                "a\u200dda",
                "ada\u0332\u200d",
                "ada\ufe0f",
                "ada\u2060",
                "ad\u00ada",
                "ada\u200f",
                "علی\u200c\u200cرضا",
                "x\u0301\u0302\u0303\u0304\u0306\u0308"
            })
    void aNameHidesNothingElse(String name) {
        assertThat(Identity.isName(name)).isFalse();
    }

    /** Version 0.1 let these in, and stored them so. */
    @ParameterizedTest
    @CsvSource({
        "Ada\u0332, ada\u0332",
        "ada\udb40\udd00, ada\udb40\udd00",
        "Zoe\u0301\u0301, zoé\u0301",
        "İ, i\u0307",
        "太太太太太太太太太太\u1161, 太太太太太太太太太太\u1161"
    })
    void aStoredNameIsStillFound(String name, String stored) {
        assertThat(Identity.isName(name)).isTrue();
        assertThat(Identity.fold(name)).isEqualTo(stored);
    }
}
