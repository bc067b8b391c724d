package parlor.ui.draw;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A style as one number. A canvas holds these, which are quick to compare and give the collector nothing to follow. */
final class PackedStyle {
    static final long PLAIN = 0;

    private static final int RGB_BITS = 24;
    private static final int COLOR_BITS = RGB_BITS + 6;
    private static final long BOLD = 1L << (2 * COLOR_BITS);
    private static final long REVERSED = BOLD << 1;
    private static final List<Color.Basic> BASICS = List.of(Color.Basic.values());

    private PackedStyle() {}

    static long pack(Style style) {
        long packed = pack(style.ink()) | pack(style.paper()) << COLOR_BITS;
        if (style.isBold()) {
            packed |= BOLD;
        }
        if (style.isReversed()) {
            packed |= REVERSED;
        }
        return packed;
    }

    static Style unpack(long packed) {
        return new Style(color(packed), color(packed >> COLOR_BITS), (packed & BOLD) != 0, (packed & REVERSED) != 0);
    }

    @SuppressWarnings("EnumOrdinal") // The number is never stored.
    private static long pack(@Nullable Color color) {
        return color == null ? 0 : (color.basic().ordinal() + 1L) << RGB_BITS | (color.rgb() & 0xffffff);
    }

    private static @Nullable Color color(long packed) {
        int basic = (int) (packed & ((1L << COLOR_BITS) - 1)) >> RGB_BITS;
        return basic == 0 ? null : new Color((int) packed & 0xffffff, BASICS.get(basic - 1));
    }
}
