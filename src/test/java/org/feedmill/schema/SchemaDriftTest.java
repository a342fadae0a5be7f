package org.feedmill.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.feedmill.schema.Schema.Part;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/**
 * Changes every value of {@code KIND.examples.yaml} in turn, and compares what the loader and the schema say. A new key in the
 * loader fails here until the schema has it, and then until an example uses it, which brings its own keys and choices under test.
 */
@ParameterizedClass
@ValueSource(strings = {"template", "feed", "settings"})
class SchemaDriftTest {
    private static final String UNKNOWN_MAP = "{" + Offer.UNKNOWN_KEY + ": x}";

    private static final List<String> ODD_VALUES = List.of(
            "007",
            "'7'",
            "0",
            "1.10",
            "NO",
            "true",
            "tRUE",
            "null",
            "",
            "' '",
            "[]",
            "{}",
            "'{{env:FEEDMILL_UNSET:}}'");

    /** The refusals that a schema can foresee. What the keys named here take depends on what stands around them. */
    private static final Pattern OF_FORM = Pattern.compile(String.join(
            "|",
            "(?<!'set' )takes a single value",
            "takes keys with values",
            "(?<!'header' )takes true or false, not",
            "is for XML",
            "is a key of the \\w+ tokenizer",
            "(?<!'decimalMark' |'locale' )does not apply to this column's type"));

    private final String kind;
    private final Schema schema;
    private final Loaders loaders;
    private final List<JsonNode> examples;
    private final List<Place> places;
    private final List<String> drift = new ArrayList<>();

    SchemaDriftTest(String kind, @TempDir Path folder) throws IOException {
        this.kind = kind;
        this.schema = new Schema(kind);
        this.loaders = new Loaders(folder);
        this.examples =
                EditorYaml.readAll(IOUtils.resourceToString("/org/feedmill/schema/" + kind + ".examples.yaml", UTF_8));
        this.places = examples.stream().flatMap(Place::allIn).toList();
    }

    @Test
    void theExamplesAreRight() {
        assertThat(examples).allSatisfy(example -> {
            assertThat(loaders.refusal(kind, example.toString())).isEmpty();
            assertThat(schema.faults(example)).isEmpty();
        });
    }

    @Test
    void everyKeyIsDescribedAndStandsInAnExample() {
        Set<Part> used =
                places.stream().flatMap(place -> partsAt(place).stream()).collect(Collectors.toSet());
        List<Part> keys = schema.parts().stream()
                .filter(Part::isClosed)
                .flatMap(object -> object.get("properties").children().stream())
                .toList();

        assertThat(keys.stream()
                        .filter(key -> schema.description(key).isEmpty())
                        .map(Part::pointer))
                .as("keys with no description")
                .isEmpty();
        assertThat(schema.parts().stream()
                        .filter(part -> part.node().has("description") && !used.contains(part))
                        .map(Part::pointer))
                .as("keys to add to %s.examples.yaml", kind)
                .isEmpty();
    }

    /** One object stands for all forms of a column or tokenizer, so it has the keys of them all. */
    @Test
    void eachClosedObjectHasJustTheKeysThatTheLoaderOffers() {
        Map<Part, Set<String>> offered = new HashMap<>();
        for (Place place : places) {
            if (place.value().isObject()) {
                noteKeys(place.member(Offer.UNKNOWN_KEY).with("x"), place.pointer(), offered);
            } else {
                noteKeys(place.with(UNKNOWN_MAP), place.pointer(), offered);
                noteKeys(place.with("[" + UNKNOWN_MAP + "]"), place.pointer().appendIndex(0), offered);
            }
        }

        assertThat(drift).isEmpty();
        for (Part object : schema.parts().stream().filter(Part::isClosed).toList()) {
            assertThat(object.keys())
                    .as("the keys of #%s", object.pointer())
                    .containsExactlyInAnyOrderElementsOf(offered.getOrDefault(object, Set.of()));
        }
    }

    private void noteKeys(String yaml, JsonPointer pointer, Map<Part, Set<String>> offered) {
        loaders.refusal(kind, yaml).flatMap(Offer::in).filter(Offer::isOfKeys).ifPresent(offer -> {
            JsonNode document = EditorYaml.read(yaml);
            List<Part> objects =
                    schema.at(document, pointer).stream().filter(Part::isClosed).toList();
            if (objects.isEmpty() || schema.faults(document).isEmpty()) {
                drift.add("the schema lacks the keys " + offer.names() + " at " + pointer + " of " + yaml);
            }
            for (Part object : objects) {
                Set<String> keys = offered.computeIfAbsent(object, absent -> new HashSet<>());
                keys.addAll(offer.names());
                // The loader has taken the example's keys, though it does not offer a shape's $value.
                object.keys().stream().filter(document.at(pointer)::has).forEach(keys::add);
            }
        });
    }

    @Test
    void eachEnumHasJustTheChoicesThatTheLoaderOffers() {
        Set<Part> probed = new HashSet<>();
        for (Place place : places) {
            String yaml = place.with(Offer.UNKNOWN_WORD);
            loaders.refusal(kind, yaml).flatMap(Offer::in).ifPresent(offer -> {
                List<Part> parts = schema.at(EditorYaml.read(yaml), place.pointer());
                assertThat(parts.stream().flatMap(part -> part.choices().stream()))
                        .as("the choices at %s of %s", place.pointer(), yaml)
                        .containsExactlyInAnyOrderElementsOf(offer.names());
                probed.addAll(parts);
            });
        }

        assertThat(schema.parts().stream()
                        .filter(part -> !part.choices().isEmpty() && !probed.contains(part))
                        .map(Part::pointer))
                .as("enums for which the loader offers no choices")
                .isEmpty();
    }

    @Test
    void bothTakeTheSameFormsOfAValue() {
        for (Place place : places) {
            ODD_VALUES.forEach(odd -> compare(place.with(odd)));
            compare(place.with("[" + place.value() + "]"));
            place.value().propertyNames().forEach(key -> compare(place.without(key)));
            if (place.value().isArray()) {
                compare(place.with(place.value().get(0).toString()));
            }
        }

        assertThat(drift).isEmpty();
    }

    @Test
    void bothTakeTheSameKeysTogether() {
        Map<Part, JsonNode> samples = new HashMap<>();
        places.forEach(place -> partsAt(place).stream()
                .filter(part -> part.node().has("description"))
                .forEach(part -> samples.putIfAbsent(part, place.value())));
        for (Place place : places) {
            partsAt(place).stream()
                    .filter(part -> part.isClosed() && place.value().isObject())
                    .flatMap(object -> object.keys().stream())
                    .filter(key -> !place.value().has(key))
                    .map(place::member)
                    .forEach(added -> partsAt(added).stream()
                            .filter(samples::containsKey)
                            .findFirst()
                            .ifPresent(
                                    part -> compare(added.with(samples.get(part).toString()))));
        }

        assertThat(drift).isEmpty();
    }

    private void compare(String yaml) {
        Optional<String> refusal = loaders.refusal(kind, yaml);
        if (refusal.isEmpty()) {
            schema.faults(EditorYaml.read(yaml)).stream()
                    .findFirst()
                    .ifPresent(fault -> drift.add("only the schema refuses " + yaml + ": " + fault));
        } else if (OF_FORM.matcher(refusal.get()).find()
                && schema.faults(EditorYaml.read(yaml)).isEmpty()) {
            drift.add("only the loader refuses " + yaml + ": " + refusal.get());
        }
    }

    private List<Part> partsAt(Place place) {
        return schema.at(place.example(), place.pointer());
    }
}
