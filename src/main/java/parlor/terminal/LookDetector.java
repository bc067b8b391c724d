package parlor.terminal;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Look;

/** Works out what a terminal can show from its player's environment. */
public final class LookDetector {
    /** Windows Terminal sets this. The older console, whose fonts have fewer signs, does not. */
    private static final String WINDOWS_TERMINAL = "WT_SESSION";

    private LookDetector() {}

    public static Look of(Map<String, String> environment, boolean ascii) {
        return new Look(depth(environment), ascii ? Glyphs.ASCII : glyphs(environment));
    }

    /** Whether the terminal can move its cursor. */
    public static boolean hasScreen(Map<String, String> environment) {
        return !term(environment).equals("dumb");
    }

    static boolean hasMouse(Map<String, String> environment) {
        return !isHardware(term(environment));
    }

    /** The Linux console would print the question. */
    static boolean tellsBackground(Map<String, String> environment) {
        return !isHardware(term(environment))
                && !term(environment).startsWith("linux")
                && !term(environment).isEmpty();
    }

    private static Look.Depth depth(Map<String, String> environment) {
        String term = term(environment);
        String colorTerm = environment.getOrDefault("COLORTERM", "");
        if (!environment.getOrDefault("NO_COLOR", "").isEmpty() || isHardware(term) || term.endsWith("-mono")) {
            return Look.Depth.NONE;
        }

        if (isWindowsConsole(environment)) {
            return Look.Depth.TRUE_COLOR;
        }
        // COLORTERM is often inherited from an outer terminal by one that cannot honour it.
        boolean limited = term.equals("linux") || term.startsWith("screen");
        if (!limited && (colorTerm.equals("truecolor") || colorTerm.equals("24bit") || term.endsWith("-direct"))) {
            return Look.Depth.TRUE_COLOR;
        }
        // xterm has 256 colours, though its usual TERM does not say so.
        boolean indexed = term.contains("256color")
                || (term.equals("xterm") && environment.containsKey("XTERM_VERSION"))
                || List.of("alacritty", "foot", "wezterm", "xterm-kitty", "xterm-ghostty")
                        .contains(term);
        return indexed ? Look.Depth.INDEXED : Look.Depth.BASIC;
    }

    private static Glyphs glyphs(Map<String, String> environment) {
        String term = term(environment);
        if (isHardware(term) || !isUtf8(environment)) {
            return Glyphs.ASCII;
        }
        boolean oldConsole = isWindowsConsole(environment) && !environment.containsKey(WINDOWS_TERMINAL);
        return term.equals("linux") || oldConsole ? Glyphs.CONSOLE : Glyphs.UNICODE;
    }

    /** The first of the locale's variables that is set decides. */
    private static boolean isUtf8(Map<String, String> environment) {
        for (String name : List.of("LC_ALL", "LC_CTYPE", "LANG")) {
            String locale = environment.getOrDefault(name, "");
            if (!locale.isEmpty()) {
                return locale.toLowerCase(Locale.ROOT).replace("-", "").contains("utf8");
            }
        }
        return isWindowsConsole(environment) || environment.containsKey(WINDOWS_TERMINAL);
    }

    /** From Windows 10 on, it has true colour and Unicode, but sets neither TERM nor a locale. */
    private static boolean isWindowsConsole(Map<String, String> environment) {
        return term(environment).isEmpty()
                && (environment.containsKey(WINDOWS_TERMINAL) || "Windows_NT".equals(environment.get("OS")));
    }

    /** The DEC terminals have no colour, mouse or Unicode. */
    private static boolean isHardware(String term) {
        return term.equals("dumb") || (term.length() > 2 && term.startsWith("vt") && Character.isDigit(term.charAt(2)));
    }

    private static String term(Map<String, String> environment) {
        return environment.getOrDefault("TERM", "");
    }
}
