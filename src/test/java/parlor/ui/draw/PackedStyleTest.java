package parlor.ui.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PackedStyleTest {
    @Test
    void everyStyleComesBackAsItWas() {
        List<Color> colors = new ArrayList<>();
        colors.add(null);
        for (Color.Basic basic : Color.Basic.values()) {
            List.of(0, 0x123456, 0xffffff).forEach(rgb -> colors.add(new Color(rgb, basic)));
        }
        for (Color ink : colors) {
            for (Color paper : colors) {
                Style style = Style.PLAIN.inked(ink).on(paper);
                for (Style each : List.of(
                        style, style.bold(), style.reversed(), style.bold().reversed())) {
                    assertThat(PackedStyle.unpack(PackedStyle.pack(each))).isEqualTo(each);
                }
            }
        }
        assertThat(PackedStyle.unpack(PackedStyle.PLAIN)).isEqualTo(Style.PLAIN);
    }
}
