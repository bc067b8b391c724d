package parlor.terminal;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TextColor;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;
import parlor.ui.Color;
import parlor.ui.Look;
import parlor.ui.Style;

/** Steps colours down to what a terminal can show. Lanterna writes them as given. */
record Palette(Look.Depth depth) {
    private static final int CUBE_START = 16;
    private static final int GREYS_START = 232;

    TextColor ink(Style style) {
        return convert(style.ink());
    }

    TextColor paper(Style style) {
        return convert(style.paper());
    }

    EnumSet<SGR> effects(Style style) {
        EnumSet<SGR> effects = EnumSet.noneOf(SGR.class);
        // With sixteen colours, bold often means bright, which is unreadable on a coloured background.
        if (style.isBold() && (depth != Look.Depth.BASIC || style.paper() == null)) {
            effects.add(SGR.BOLD);
        }
        if (style.isReversed()) {
            effects.add(SGR.REVERSE);
        }
        return effects;
    }

    private TextColor convert(@Nullable Color color) {
        if (color == null || depth == Look.Depth.NONE) {
            return TextColor.ANSI.DEFAULT;
        }
        if (depth == Look.Depth.BASIC) {
            return TextColor.ANSI.valueOf(color.basic().name());
        }
        int rgb = color.rgb();
        int index = nearestIndex(rgb);
        // An exact match goes by its index even in true colour: that is fewer bytes.
        return depth == Look.Depth.INDEXED || rgbOf(index) == rgb
                ? new TextColor.Indexed(index)
                : new TextColor.RGB(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff);
    }

    /** Lanterna's own rounding takes the cube's levels to be evenly spaced, and they are not. */
    private static int nearestIndex(int rgb) {
        int inCube = 0;
        int sum = 0;
        for (int shift = 16; shift >= 0; shift -= 8) {
            int value = rgb >> shift & 0xff;
            inCube = 6 * inCube + (value < 48 ? 0 : Math.max(1, (value - 36) / 40));
            sum += value;
        }
        int grey = GREYS_START + Math.max(0, Math.min(23, (sum - 10) / 30));
        return distance(rgb, grey) < distance(rgb, CUBE_START + inCube) ? grey : CUBE_START + inCube;
    }

    private static int distance(int rgb, int index) {
        int distance = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = (rgb >> shift & 0xff) - (rgbOf(index) >> shift & 0xff);
            distance += difference * difference;
        }
        return distance;
    }

    private static int rgbOf(int index) {
        if (index >= GREYS_START) {
            return (8 + 10 * (index - GREYS_START)) * 0x010101;
        }
        int cube = index - CUBE_START;
        return level(cube / 36) << 16 | level(cube / 6 % 6) << 8 | level(cube % 6);
    }

    private static int level(int step) {
        return step == 0 ? 0 : 55 + 40 * step;
    }
}
