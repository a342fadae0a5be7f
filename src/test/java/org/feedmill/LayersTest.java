package org.feedmill;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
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
                    ".camel",
                    ".deliver",
                    ".engine",
                    ".template",
                    ".write",
                    ".convert",
                    ".parse",
                    ".tree",
                    ".expression",
                    ".analyze",
                    ".tokenize",
                    ".spill",
                    ".value",
                    ".config",
                    ".spi",
                    "")
            .map(name -> "org.feedmill" + name)
            .toList();

    @Test
    void importsPointDown() {
        classes()
                .should()
                .resideInAnyPackage(FROM_THE_TOP.toArray(String[]::new))
                .check(SOURCE);
        for (int layer = 1; layer < FROM_THE_TOP.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAPackage(FROM_THE_TOP.get(layer))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(FROM_THE_TOP.subList(0, layer).toArray(String[]::new))
                    .check(SOURCE);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "org.apache.camel..,camel",
        "picocli..,cli",
        "com.ezylang..,expression",
        "org.snakeyaml..,config",
        "com.fasterxml..,write"
    })
    void eachLibraryStaysInOnePackage(String library, String owner) {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.feedmill." + owner)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(SOURCE);
    }
}
