package parlor.terminal.output;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TextColor;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlor.ui.draw.Color;
import parlor.ui.draw.Look;
import parlor.ui.draw.Style;

/**
 * Steps colours down to what a terminal can show, and keeps text readable there. Lanterna writes them as given.
 *
 * @param light whether the terminal's own background is taken to be white, and not black
 */
record Palette(Look.Depth depth, boolean light) {
    private static final int CUBE_START = 16;
    private static final int GREYS_START = 232;
    private static final double LEAST_CONTRAST = 3;
    private static final int WHITE = 0xffffff;
    // The basic colours, from black to white, as xterm and the Linux console show them.
    private static final List<Integer> XTERM =
            List.of(0, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5);
    private static final List<Integer> CONSOLE =
            List.of(0, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa);

    /** A style as the terminal is told it. */
    record Pen(TextColor ink, TextColor paper, EnumSet<SGR> effects) {}

    Pen pen(int character, Style style) {
        TextColor ink = convert(style.ink());
        TextColor paper = convert(style.paper());
        EnumSet<SGR> effects = effects(style);
        // The ink of a block fills an area, and is not there to be read.
        boolean text = character != ' ' && (character < '▀' || character > '▟');
        if (!text || depth == Look.Depth.NONE || depth == Look.Depth.TRUE_COLOR) {
            return new Pen(ink, paper, effects);
        }
        return style.isReversed()
                ? new Pen(ink, readable(paper, ink, !light, false), effects)
                : new Pen(readable(ink, paper, light, effects.contains(SGR.BOLD)), paper, effects);
    }

    /** The nearest colour to the text's that stands out from the ground. */
    private TextColor readable(TextColor text, TextColor ground, boolean onWhite, boolean bold) {
        if (contrast(text, ground, onWhite, bold) >= LEAST_CONTRAST) {
            return text;
        }
        boolean lighten = contrast(TextColor.ANSI.WHITE, ground, onWhite, bold)
                > contrast(TextColor.ANSI.BLACK, ground, onWhite, bold);
        if (depth == Look.Depth.BASIC) {
            if (ground == TextColor.ANSI.DEFAULT) {
                return TextColor.ANSI.DEFAULT;
            }
            return lighten ? TextColor.ANSI.WHITE : TextColor.ANSI.BLACK;
        }
        int rgb = shown(text, XTERM, onWhite ? 0 : WHITE);
        TextColor moved = text;
        for (int tenths = 1; tenths <= 10 && contrast(moved, ground, onWhite, bold) < LEAST_CONTRAST; tenths++) {
            int mixed = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                int level = ((rgb >> shift & 0xff) * (10 - tenths) + (lighten ? 0xff * tenths : 0)) / 10;
                mixed |= level << shift;
            }
            moved = new TextColor.Indexed(nearestIndex(mixed));
        }
        return moved;
    }

    /** The lower of the ratios on xterm and on the Linux console. Bold text is brighter on the console, so xterm decides. */
    private static double contrast(TextColor text, TextColor ground, boolean onWhite, boolean bold) {
        int ownGround = onWhite ? WHITE : 0;
        double onXterm = ratio(shown(text, XTERM, WHITE - ownGround), shown(ground, XTERM, ownGround));
        return bold
                ? onXterm
                : Math.min(onXterm, ratio(shown(text, CONSOLE, WHITE - ownGround), shown(ground, CONSOLE, ownGround)));
    }

    private static int shown(TextColor color, List<Integer> basics, int own) {
        if (color instanceof TextColor.ANSI basic) {
            // Their codes are 30 to 37.
            return basic == TextColor.ANSI.DEFAULT ? own : basics.get(basic.getForegroundSGRSequence()[1] - '0');
        }
        return color.getRed() << 16 | color.getGreen() << 8 | color.getBlue();
    }

    /** WCAG's contrast ratio. */
    private static double ratio(int one, int other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(int rgb) {
        return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8 & 0xff) + 0.0722 * linear(rgb & 0xff);
    }

    private static double linear(int level) {
        return level <= 10 ? level / 255.0 / 12.92 : Math.pow((level / 255.0 + 0.055) / 1.055, 2.4);
    }

    private EnumSet<SGR> effects(Style style) {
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
