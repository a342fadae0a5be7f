package org.feedmill;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayersTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.feedmill");

    private static final List<String> FROM_THE_TOP = Stream.of(
                    ".cli",
                    ".console",
                    ".camel",
                    ".source",
                    ".target",
                    ".deliver",
                    ".sink",
                    ".ledger",
                    ".store",
                    ".infer",
                    ".engine",
                    ".given",
                    ".template",
                    ".shape",
                    ".markup",
                    ".write",
                    ".convert",
                    ".parse",
                    ".tree",
                    ".expression",
                    ".analyze",
                    ".tokenize",
                    ".workbook",
                    ".unpack",
                    ".spill",
                    ".value",
                    ".config",
                    ".spi",
                    "")
            .map(name -> "org.feedmill" + name)
            .toList();

    /** The root package has the results that every layer uses, and these classes, which stand just below {@code camel}. */
    private static final DescribedPredicate<JavaClass> FACADE = belongToAnyOf(
            ImportProcess.class,
            Template.class,
            Datasets.class,
            RawRows.class,
            Row.class,
            Workspace.class,
            ProcessInput.class,
            StageRunner.class);

    @Test
    void thePublicApiShowsNoOtherPackage() {
        List<String> shown = SOURCE.stream()
                .filter(type -> isApi(type) && type.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                .filter(type -> type.getPackageName().startsWith("org.feedmill") && !isApi(type))
                .map(JavaClass::getName)
                .toList();

        assertThat(shown).isEmpty();
    }

    private static boolean isApi(JavaClass type) {
        return List.of("org.feedmill", "org.feedmill.spi").contains(type.getPackageName());
    }

    @Test
    void importsPointDown() {
        classes()
                .should()
                .resideInAnyPackage(FROM_THE_TOP.toArray(String[]::new))
                .check(SOURCE);
        for (int layer = 1; layer < FROM_THE_TOP.size(); layer++) {
            DescribedPredicate<JavaClass> above =
                    resideInAnyPackage(FROM_THE_TOP.subList(0, layer).toArray(String[]::new));
            noClasses()
                    .that()
                    .resideInAPackage(FROM_THE_TOP.get(layer))
                    .and(not(FACADE))
                    .should()
                    .dependOnClassesThat(layer <= FROM_THE_TOP.indexOf("org.feedmill.camel") ? above : above.or(FACADE))
                    .check(SOURCE);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "org.apache.camel..,(camel|console)",
        "io.vertx..,console",
        "io.micrometer..,console",
        "picocli..,cli",
        "net.sf.saxon..,markup",
        "com.ezylang..,expression",
        "org.snakeyaml..,config",
        "tools.jackson.core,write",
        "com.fasterxml.aalto..,workbook",
        "org.apache.poi..,workbook",
        "com.google.i18n..,analyze",
        "org.apache.commons.validator..,analyze"
    })
    void eachLibraryStaysWithItsOwner(String library, String owner) {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.feedmill." + owner)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(SOURCE);
    }
}
