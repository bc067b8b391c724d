package parlor.ui;

import java.util.List;
import parlor.ui.input.KeyMap;

/**
 * A scene's keys and rules. The help screen and the man pages are both made from it.
 *
 * @param rules a paragraph each
 */
public record Help(List<Entry> keys, List<String> rules) {
    public record Entry(String keys, String meaning) {}

    static Help of(Scene scene, KeyMap map) {
        // A binding with no description is a second key for something that is already listed.
        return new Help(
                map.bindings().stream()
                        .filter(binding -> !binding.description().isEmpty())
                        .map(binding -> new Entry(binding.keys().full(), binding.description()))
                        .toList(),
                scene.about());
    }
}
