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
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlor.cli.GameCommand;
import parlor.game.Clock;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .importPackages("parlor");
    private static final String[] PURE = {"parlor.game..", "parlor.*.engine..", "parlor.*.solver.."};

    @Test
    void packagesHaveNoCycles() {
        slices().matching("parlor.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void onlyTheRootCommandKnowsAGame() {
        List<String> games = PRODUCT.stream()
                .filter(type -> type.getRawSuperclass()
                        .filter(parent -> parent.isEquivalentTo(GameCommand.class))
                        .isPresent())
                .map(type -> type.getPackageName() + "..")
                .toList();
        assertThat(games).isNotEmpty();
        for (String game : games) {
            noClasses()
                    .that()
                    .resideOutsideOfPackages(game, "parlor")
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
                                "parlor.terminal..",
                                "..view..",
                                "picocli..")
                        .or(belongToAnyOf(
                                Thread.class,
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
        // WCWidth is a table of character widths, and touches no terminal.
        noClasses()
                .that()
                .resideOutsideOfPackage("parlor.terminal..")
                .should()
                .dependOnClassesThat(resideInAnyPackage("org.jline..", "com.googlecode.lanterna..")
                        .and(not(simpleName("WCWidth"))))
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
