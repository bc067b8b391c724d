package parlor;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlor.app.GameList;
import parlor.base.Clock;
import parlor.base.Threads;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.GameType;
import parlor.cli.Workers;
import parlor.option.Option;
import parlor.play.offer.ClockOption;
import parlor.play.offer.Names;
import parlor.store.sql.Database;
import parlor.store.tables.Store;
import parlor.store.write.StoreThread;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .importPackages("parlor");
    private static final List<String> GAMES = GameList.all().keySet().stream()
            .filter(name -> PRODUCT.containPackage("parlor." + name))
            .map(name -> "parlor." + name + "..")
            .toList();
    private static final String[] PURE = {"parlor.game..", "parlor.*.engine..", "parlor.*.solver.."};

    @Test
    void packagesHaveNoCycles() {
        slices().matching("parlor.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void aPackageUsesOnlyThoseBelowIt() {
        List<String> downwards = new ArrayList<>(List.of("start", "app", "ssh", "room"));
        downwards.addAll(GAMES.stream().map(game -> game.split("\\.", -1)[1]).toList());
        downwards.addAll(List.of("manual", "cli", "store", "play", "terminal", "ui", "option", "game", "base"));
        assertThat(PRODUCT.getPackage("parlor").getSubpackages())
                .map(com.tngtech.archunit.core.domain.JavaPackage::getRelativeName)
                .containsExactlyInAnyOrderElementsOf(downwards);
        for (int level = 1; level < downwards.size(); level++) {
            String[] above = downwards.subList(0, level).stream()
                    .map(name -> "parlor." + name + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("parlor." + downwards.get(level) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(above)
                    .check(PRODUCT);
        }
    }

    /** An option that a shared class declares, such as --clock, is no game's own. */
    @Test
    void noSharedCodeNamesAGamesOptionOrMeasure() throws IOException {
        Map<Path, String> shared = new HashMap<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/parlor"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (GAMES.stream().noneMatch(game -> file.toString().contains("/" + game.split("\\.", -1)[1] + "/"))) {
                    // The examples in a command's help are command lines, which need a game to be of any use.
                    shared.put(file, Files.readString(file).replaceAll("(?s)\\.withExamples\\(.*?\"\\)", ""));
                }
            }
        }
        Set<String> words = new TreeSet<>();
        for (Supplier<GameType> game : GameList.all().values()) {
            Command command = game.get().command();
            Stream.concat(
                            Stream.of(command),
                            command.subcommands().values().stream().map(Supplier::get))
                    .flatMap(each -> each.options().stream())
                    .filter(option -> !option.isOperand())
                    .forEach(option -> words.add(option.name()));
            game.get()
                    .measures()
                    .forEach(measure -> words.addAll(List.of('"' + measure.key() + '"', '"' + measure.label() + '"')));
        }
        Stream.of(ClockOption.CLOCK, CommonOptions.JSON, Workers.THREADS)
                .map(Option::name)
                .forEach(words::remove);
        words.remove(Names.OPTION);
        // Shared code has these words for things of its own.
        words.removeAll(List.of("--all", "\"left\"", "\"right\""));
        assertThat(words).contains("--width", "\"rate\"");
        List<String> named = new ArrayList<>();
        for (String word : words) {
            Pattern whole = Pattern.compile(Pattern.quote(word) + "(?![\\w-])");
            shared.forEach((file, text) -> {
                if (whole.matcher(text).find()) {
                    named.add(file + " " + word);
                }
            });
        }
        assertThat(named).isEmpty();
    }

    @Test
    void noTwoClassesOfOneGameOrOfTheSharedPackagesHaveOneName() {
        assertThat(PRODUCT.stream()
                        .filter(type -> !type.getName().contains("$")
                                && !type.getSimpleName().equals("package-info"))
                        .map(type -> GAMES.stream()
                                        .filter(game ->
                                                (type.getPackageName() + ".").startsWith(game.replace("..", ".")))
                                        .findFirst()
                                        .orElse("")
                                + type.getSimpleName()))
                .doesNotHaveDuplicates();
    }

    @Test
    void onlyTheListOfGamesKnowsAGame() {
        assertThat(GAMES).isNotEmpty();
        for (String game : GAMES) {
            noClasses()
                    .that()
                    .resideOutsideOfPackage(game)
                    .and()
                    .doNotBelongToAnyOf(GameList.class)
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(game)
                    .check(PRODUCT);
        }
    }

    @Test
    void enginesAndSolversArePure() {
        noClasses()
                .that()
                .resideInAnyPackage(PURE)
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                                "java.io..",
                                "java.nio.file..",
                                "java.net..",
                                "java.util.concurrent..",
                                "parlor.ui..",
                                "parlor.cli..",
                                "parlor.play..",
                                "parlor.terminal..",
                                "..view..",
                                "picocli..")
                        .or(belongToAnyOf(
                                Thread.class,
                                Threads.class,
                                Runtime.class,
                                java.util.Random.class,
                                Instant.class,
                                java.time.Clock.class)))
                .orShould()
                .callMethod(Math.class, "random")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideInAnyPackage("..engine..", "..solver..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Clock.class)
                .check(PRODUCT);
    }

    @Test
    void theRoomsRulesHaveNoThreadLockStoreClockOrScreen() {
        noClasses()
                .that()
                .resideInAPackage("parlor.room.rules")
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                                "java.io..",
                                "java.nio..",
                                "java.net..",
                                "java.sql..",
                                "java.util.concurrent..",
                                "parlor.ui..",
                                "parlor.room",
                                "parlor.room.view")
                        .or(belongToAnyOf(Thread.class, Threads.class, StoreThread.class, Store.class)))
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .check(PRODUCT);
        assertThat(PRODUCT.getPackage("parlor.room.rules").getClasses().stream()
                        .flatMap(type -> type.getMembers().stream())
                        .flatMap(member -> member.getModifiers().stream()))
                .doesNotContain(JavaModifier.SYNCHRONIZED, JavaModifier.VOLATILE);
    }

    @Test
    void enginesDoNotUseSolvers() {
        noClasses()
                .that()
                .resideInAPackage("..engine..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..solver..")
                .check(PRODUCT);
    }

    @Test
    void terminalLibrariesStayInTheirFolder() {
        // WCWidth is a table of character widths, and Levenshtein compares words. Neither touches a terminal.
        noClasses()
                .that()
                .resideOutsideOfPackage("parlor.terminal..")
                .should()
                .dependOnClassesThat(resideInAnyPackage("org.jline..", "com.googlecode.lanterna..")
                        .and(not(simpleName("WCWidth").or(simpleName("Levenshtein")))))
                .check(PRODUCT);
    }

    @Test
    void sqlStaysInTheStore() {
        noClasses()
                .that()
                .resideOutsideOfPackage("parlor.store..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "org.sqlite..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Database.class)
                .check(PRODUCT);
    }

    @Test
    void sshStaysInItsFolder() {
        noClasses()
                .that()
                .resideOutsideOfPackage("parlor.ssh..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.sshd..")
                .check(PRODUCT);
    }

    /** SQLite's driver can be told where its library is only by system properties. */
    @Test
    void onlyMainTouchesTheProcess() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Main.class)
                .and()
                .doNotHaveSimpleName("NativeSqlite")
                .should()
                .accessTargetWhere(com.tngtech.archunit.base.DescribedPredicate.describe(
                        "is System's, but for arraycopy",
                        access -> access.getTargetOwner().isEquivalentTo(System.class)
                                && !access.getName().equals("arraycopy")))
                .check(PRODUCT);
    }

    @Test
    void thereIsNoMutableStaticState() {
        fields().that().areStatic().should().beFinal().check(PRODUCT);
    }
}
